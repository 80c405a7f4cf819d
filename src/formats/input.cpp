#include "formats/input.h"

#include <fmt/format.h>

#include "formats/anvil.h"
#include "formats/byte_reader.h"
#include "formats/vox.h"

namespace gloam {
namespace {

constexpr const char* known_inputs =
    "give a Minecraft save, region folder or .mca file, or a MagicaVoxel .vox";
constexpr const char* restore_it = "copy or export it again from the program that made it";
constexpr uint64_t max_model_bytes = uint64_t{1} << 30;

Bytes read_model(const Path& path) {
    if (std::filesystem::file_size(path) > max_model_bytes)
        throw Damaged("it is larger than the limit of 1 GiB");
    return read_file(path);
}

Input open_by_kind(const Path& path, BlockRegistry& blocks, const InputOptions& options) {
    if (std::filesystem::is_directory(path)) {
        if (const std::optional<Path> regions = find_region_folder(path))
            return open_anvil(*regions, blocks, options);
        throw BadInput(fmt::format("there is no world in {}", path.string()), known_inputs);
    }
    if (std::filesystem::file_size(path) == 0) throw Damaged("it is empty");
    const std::string extension = lowercase_extension(path);
    if (extension == ".mca") return open_anvil(path, blocks, options);
    if (extension == ".vox") return read_vox(read_model(path), blocks);
    throw BadInput(fmt::format("{} is not of a kind that Gloam reads", path.string()), known_inputs);
}

}  // namespace

void Omissions::add_damaged(std::string what) {
    const std::lock_guard lock(mutex_);
    damaged_.insert(std::move(what));
}

void Omissions::add_unfinished(ivec2 chunk) {
    const std::lock_guard lock(mutex_);
    unfinished_.emplace(chunk.x, chunk.y);
}

std::vector<std::string> Omissions::damaged() const {
    const std::lock_guard lock(mutex_);
    return {damaged_.begin(), damaged_.end()};
}

size_t Omissions::unfinished_count() const {
    const std::lock_guard lock(mutex_);
    return unfinished_.size();
}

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
