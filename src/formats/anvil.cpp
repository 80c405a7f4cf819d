#include "formats/anvil.h"

#include <algorithm>

#include <fmt/format.h>

#include "formats/anvil_chunk.h"
#include "formats/region_file.h"

namespace gloam {
namespace {

namespace fs = std::filesystem;

/// A renamed file's position, from the first of its chunks that can be read.
ivec2 position_in_chunks(const Path& path) {
    const RegionFile region(path, {0, 0});
    Bytes buffer;
    for (const ivec2 chunk : region.chunks()) {
        try {
            return glm::clamp(AnvilChunk(region.read(chunk, buffer)).position() >> 5, -100'000, 100'000);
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
        const auto region = regions_.find(column * 2 >> 5);
        if (region == regions_.end()) return std::make_unique<StoredColumn>();
        ColumnBuilder builder;
        for (const ivec2 quarter : {ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)})
            read_chunk(region->second, column * 2 + quarter, builder);
        std::map<int, ChunkRef> chunks;
        for (const auto& [y, chunk] : builder) chunks[y] = chunk.finish(names_.blocks());
        return std::make_unique<StoredColumn>(std::move(chunks));
    }

    std::optional<std::vector<ColumnPos>> columns() const override {
        std::vector<ColumnPos> columns;
        for (const auto& [position, region] : regions_)
            for (const ivec2 chunk : region.chunks()) columns.push_back(chunk >> 1);
        sort_columns(columns);
        return columns;
    }

private:
    void read_chunk(const RegionFile& region, ivec2 position, ColumnBuilder& builder) const {
        static thread_local Bytes buffer;
        const ivec2 corner = (position & 1) * AnvilChunk::side;
        try {
            const ByteView bytes = region.read(position, buffer);
            if (bytes.empty()) return;
            const AnvilChunk chunk(bytes);
            if (options_.include_unfinished || chunk.finished())
                chunk.read_blocks(names_, corner, builder);
            else
                omissions_->add_unfinished(position);
        } catch (const Damaged& damage) {
            omissions_->add_damaged(fmt::format("chunk {},{} of {}: {}", position.x, position.y,
                                                region.path().string(), damage.what()));
            const ivec3 low(corner.x, 0, corner.y);
            const Box quarter{low, low + ivec3(AnvilChunk::side - 1, chunk_side - 1, AnvilChunk::side - 1)};
            for (auto& entry : builder)
                quarter.for_each([&](ivec3 at) { entry.second.cells[cell_of(at)] = 0; });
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

}  // namespace

std::optional<Path> find_region_folder(const Path& folder) {
    for (const Path& candidate :
         {folder / "dimensions/minecraft/overworld/region", folder / "region", folder})
        if (holds_regions(candidate)) return candidate;
    return std::nullopt;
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
    for (const fs::directory_entry& entry : fs::directory_iterator(path)) {
        const std::optional<ivec2> position = RegionFile::position_in_name(entry.path());
        // Minecraft leaves empty files where it has looked and saved nothing.
        if (!position || entry.file_size() == 0) continue;
        try {
            source->add_region(entry.path(), *position);
        } catch (const Damaged& damage) {
            input.omissions->add_damaged(fmt::format("{}: {}", entry.path().string(), damage.what()));
        }
    }
    return input;
}

}  // namespace gloam
