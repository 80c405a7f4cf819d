#include "formats/minecraft/anvil.h"

#include <algorithm>

#include <fmt/format.h>

#include <ranges>

#include "formats/minecraft/anvil_chunk.h"
#include "formats/minecraft/region_file.h"

namespace gloam {
namespace {

namespace fs = std::filesystem;

/// A renamed file's position, from the first of its chunks that can be read.
ivec2 position_in_chunks(const Path& path) {
    const RegionFile region(path, {0, 0});
    Bytes buffer;
    for (const ivec2 chunk : region.chunks()) {
        try {
            return glm::clamp(AnvilChunk(region.read(InputFile(path), chunk, buffer)).position() >> 5,
                              -100'000, 100'000);
        } catch (const Damaged&) {
            continue;
        }
    }
    throw Damaged("it is not a Minecraft region");
}

class AnvilSource : public ChunkSource {
public:
    AnvilSource(BlockRegistry& blocks, InputOptions options, std::shared_ptr<Omissions> omissions)
        : names_(blocks), options_(std::move(options)), omissions_(std::move(omissions)) {}

    void add_region(const Path& path, ivec2 position) {
        regions_.try_emplace(position, RegionFile(path, position));
    }

    std::unique_ptr<ColumnReader> open(ColumnPos column) const override {
        const auto region = regions_.find(column >> 4);
        if (region == regions_.end()) return std::make_unique<StoredColumn>();
        const InputFile file(region->second.path());
        ColumnBuilder builder;
        const auto tints = std::make_shared<Tints>();
        for (const ivec2 quarter : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)})
            read_chunk(region->second, file, column * 2 + quarter, builder, *tints);
        return builder.finish(names_.blocks(), tints);
    }

    std::optional<std::vector<ColumnPos>> columns() const override {
        std::vector<ColumnPos> columns;
        for (const auto& [position, region] : regions_)
            for (const ivec2 chunk : region.chunks()) columns.push_back(chunk >> 1);
        sort_columns(columns);
        return columns;
    }

private:
    void read_chunk(const RegionFile& region, const InputFile& file, ivec2 position, ColumnBuilder& builder,
                    Tints& tints) const {
        static thread_local Bytes buffer;
        try {
            const ByteView bytes = region.read(file, position, buffer);
            if (bytes.empty()) return;
            const AnvilChunk chunk(bytes);
            if (options_.include_unfinished || chunk.finished())
                chunk.read(names_, position, builder, tints);
            else
                omissions_->add_unfinished(position);
        } catch (const Damaged& damage) {
            omissions_->add_damaged(fmt::format("chunk {},{} of {}: {}", position.x, position.y,
                                                region.path().string(), damage.what()));
            builder.clear_quarter(position);
        }
    }

    mutable MinecraftNames names_;
    InputOptions options_;
    std::shared_ptr<Omissions> omissions_;
    PositionMap<ivec2, RegionFile> regions_;
};

bool holds_regions(const Path& folder) {
    return fs::is_directory(folder) &&
           std::ranges::any_of(fs::directory_iterator(folder), [](const auto& entry) {
               return RegionFile::position_in_name(entry.path()).has_value();
           });
}

/// The region folder of each dimension that a save has. Since Minecraft 26.1 all lie under `dimensions`.
std::map<std::string, Path> dimensions_of(const Path& save) {
    std::map<std::string, Path> found;
    for (const auto& [name, folder] : {std::pair("overworld", "."),
                                       {"overworld", "region"},
                                       {"the_nether", "DIM-1/region"},
                                       {"the_end", "DIM1/region"}})
        if (holds_regions(save / folder))
            found[std::string("minecraft:") + name] = (save / folder).lexically_normal();
    if (!fs::is_directory(save / "dimensions")) return found;
    for (const fs::directory_entry& space : fs::directory_iterator(save / "dimensions"))
        for (const fs::directory_entry& dimension :
             space.is_directory() ? fs::directory_iterator(space) : fs::directory_iterator())
            if (holds_regions(dimension.path() / "region"))
                found[space.path().filename().string() + ":" + dimension.path().filename().string()] =
                    dimension.path() / "region";
    return found;
}

std::pair<std::string, Path> choose_dimension(const Path& save, const std::string& wanted) {
    const std::map<std::string, Path> dimensions = dimensions_of(save);
    if (wanted.empty() && dimensions.size() == 1) return *dimensions.begin();
    for (const char* prefix : {"", "minecraft:", "minecraft:the_"})
        if (const auto found = dimensions.find(prefix + (wanted.empty() ? "overworld" : wanted));
            found != dimensions.end())
            return *found;
    throw BadInput(
        fmt::format("{} has no dimension '{}'", save.string(), wanted.empty() ? "overworld" : wanted),
        fmt::format("give --dimension one of {}", fmt::join(std::views::keys(dimensions), ", ")));
}

/// The spawn point is a convenience, so a level.dat that cannot be read is only named.
std::optional<BlockPos> read_spawn(const Path& level_file, Omissions& omissions) {
    if (!fs::is_regular_file(level_file)) return std::nullopt;
    try {
        const nbt::File file(read_file(level_file, size_t{64} << 20));
        const nbt::Compound data = file.root["Data"].compound();
        const BlockPos at = data["spawn"] ? nbt::read_position(data["spawn"].compound()["pos"])
                                          : BlockPos(data["SpawnX"].integer(), data["SpawnY"].integer(),
                                                     data["SpawnZ"].integer());
        return glm::clamp(at, -world_limit, world_limit);
    } catch (const Damaged& damage) {
        omissions.add_damaged(fmt::format("{}: {}", level_file.string(), damage.what()));
        return std::nullopt;
    }
}

}  // namespace

bool is_minecraft_folder(const Path& folder) {
    return !dimensions_of(folder).empty();
}

Input open_anvil(const Path& path, BlockRegistry& blocks, const InputOptions& options) {
    Input input{.format = "anvil"};
    const auto source = std::make_shared<AnvilSource>(blocks, options, input.omissions);
    input.source = source;
    if (!fs::is_directory(path)) {
        const std::optional<ivec2> named = RegionFile::position_in_name(path);
        source->add_region(path, named ? *named : position_in_chunks(path));
        return input;
    }
    const auto [dimension, folder] = choose_dimension(path, options.dimension);
    if (dimension == "minecraft:overworld") input.spawn = read_spawn(path / "level.dat", *input.omissions);
    for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
        const std::optional<ivec2> position = RegionFile::position_in_name(entry.path());
        // Minecraft leaves empty files where it has looked and saved nothing.
        if (!position || entry.file_size() == 0) continue;
        // It also leaves the old files when it converts a world to Anvil.
        if (lowercase_extension(entry.path()) == ".mcr" &&
            fs::exists(Path(entry.path()).replace_extension(".mca")))
            continue;
        try {
            source->add_region(entry.path(), *position);
        } catch (const Damaged& damage) {
            input.omissions->add_damaged(fmt::format("{}: {}", entry.path().string(), damage.what()));
        }
    }
    return input;
}

}  // namespace gloam
