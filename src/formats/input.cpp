#include "formats/input.h"

#include <fmt/format.h>

#include "core/bytes.h"
#include "formats/luanti/map.h"
#include "formats/luanti/mts.h"
#include "formats/minecraft/anvil.h"
#include "formats/minecraft/region_file.h"
#include "formats/minecraft/schematic.h"
#include "formats/vox/scene.h"

namespace gloam {
namespace {

namespace fs = std::filesystem;

constexpr const char* known_inputs = "give a .gloam, a Minecraft save or .mca, a Luanti world, or a .schem, "
                                     ".schematic, .litematic, .nbt, .mts or .vox";
constexpr const char* restore_it = "copy or export it again from the program that made it";
constexpr uint64_t max_model_bytes = uint64_t{1} << 30;

Bytes read_model(const Path& path) {
    if (fs::file_size(path) > max_model_bytes) throw Damaged("it is larger than the limit of 1 GiB");
    return read_file(path);
}

bool is_world_folder(const Path& folder) {
    return fs::is_regular_file(folder / "map.sqlite") || is_minecraft_folder(folder);
}

/// `folder`, or the one world inside it, as when an archive has been unpacked.
Path world_in(const Path& folder) {
    if (is_world_folder(folder)) return folder;
    if (fs::exists(folder / "world.mt"))
        throw BadInput(fmt::format("the Luanti world {} has no map.sqlite", folder.string()),
                       "move its map with `luanti --server --migrate sqlite3`");
    std::set<std::string> worlds;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder))
        if (entry.is_directory() && is_world_folder(entry.path()))
            worlds.insert(entry.path().filename().string());
    if (worlds.empty()) throw BadInput(fmt::format("there is no world in {}", folder.string()), known_inputs);
    if (worlds.size() > 1)
        throw BadInput(fmt::format("{} holds several worlds", folder.string()),
                       fmt::format("give one of them: {}", fmt::join(worlds, ", ")));
    return folder / *worlds.begin();
}

Input open_by_kind(const Path& path, BlockRegistry& blocks, const InputOptions& options) {
    const bool names_its_world = path.filename() == "level.dat" || path.filename() == "world.mt";
    if (fs::is_directory(path) || (names_its_world && fs::exists(path))) {
        const Path world = world_in(names_its_world ? fs::absolute(path).parent_path() : path);
        return is_minecraft_folder(world) ? open_anvil(world, blocks, options)
                                          : open_luanti_map(world / "map.sqlite", blocks);
    }
    if (fs::file_size(path) == 0) throw Damaged("it is empty");
    const std::string extension = lowercase_extension(path);
    if (RegionFile::has_extension(path)) return open_anvil(path, blocks, options);
    if (extension == ".sqlite") return open_luanti_map(path, blocks);
    if (extension == ".vox") return read_vox(read_model(path), blocks);
    if (extension == ".mts") return read_mts(read_model(path), blocks);
    if (extension == ".schem" || extension == ".schematic" || extension == ".litematic" ||
        extension == ".nbt")
        return read_schematic(read_model(path), blocks);
    throw BadInput(fmt::format("{} is not of a kind that Gloam reads", path.string()), known_inputs);
}

}  // namespace

void reject_empty(const Path& path, const Input& input) {
    if (const std::vector<std::string> damaged = input.omissions->damaged(); !damaged.empty())
        throw BadInput(fmt::format("no part of {} can be read, such as {}", path.string(), damaged[0]),
                       restore_it);
    if (input.omissions->unfinished_count() > 0)
        throw BadInput(fmt::format("Minecraft has not finished generating any chunk of {}", path.string()),
                       "visit the place in the game, and save");
    throw BadInput(fmt::format("{} has no blocks", path.string()),
                   "check that it is the world or the model that you meant");
}

Input open_input(const Path& path, BlockRegistry& blocks, const InputOptions& options) {
    try {
        return open_by_kind(path, blocks, options);
    } catch (const Damaged& damage) {
        throw BadInput(fmt::format("cannot read {}: {}", path.string(), damage.what()), restore_it);
    } catch (const std::filesystem::filesystem_error& error) {
        throw BadInput(fmt::format("cannot read {}: {}", path.string(), error.code().message()),
                       "check the path and its permissions");
    }
}

}  // namespace gloam
