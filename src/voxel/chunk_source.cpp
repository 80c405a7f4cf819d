#include "voxel/chunk_source.h"

#include <algorithm>
#include <bit>

namespace gloam {
namespace {

/// For each z, the bits of the stacks that the sky still shines down.
using OpenStacks = std::array<uint32_t, chunk_side>;

void land_sky_on(const Chunk& chunk, int chunk_y, OpenStacks& open, SkyFloor& sky) {
    CellMask scratch;
    const CellMask* stops =
        chunk.cells_where([](const Chunk::Kind& kind) { return kind.stops_sky; }, scratch);
    if (!stops) return;
    for (int row = chunk_area - 1; row >= 0; --row) {
        const int z = row % chunk_side;
        for (uint32_t hit = open[z] & (*stops)[row]; hit != 0; hit &= hit - 1)
            sky.heights[z * chunk_side + std::countr_zero(hit)] = chunk_y * chunk_side + row / chunk_side + 1;
        open[z] &= ~(*stops)[row];
    }
}

ColumnLoad read_column(ColumnReader& reader, ColumnPos column, std::span<const int> heights, bool with_sky) {
    ColumnLoad load{.position = column, .span = reader.span(), .tints = reader.tints()};
    for (const int y : heights)
        if (load.span.contains(y)) load.chunks.emplace_back(y, reader.chunk(y));
    if (with_sky) load.sky = reader.sky();
    if (!with_sky || load.sky) return load;

    const auto sky = std::make_shared<SkyFloor>();
    OpenStacks open;
    open.fill(UINT32_MAX);
    for (int y = load.span.high; y >= load.span.low && open != OpenStacks{}; y = reader.filled_from(y - 1)) {
        const auto loaded = std::ranges::find(load.chunks, y, &std::pair<int, ChunkRef>::first);
        land_sky_on(loaded == load.chunks.end() ? *reader.chunk(y) : *loaded->second, y, open, *sky);
    }
    sky->lowest = std::ranges::min(sky->heights);
    load.sky = sky;
    return load;
}

}  // namespace

ChunkSpan StoredColumn::span() const {
    return chunks_.empty() ? ChunkSpan{} : ChunkSpan{chunks_.begin()->first, chunks_.rbegin()->first};
}

ChunkRef StoredColumn::chunk(int y) {
    const auto found = chunks_.find(y);
    return found == chunks_.end() ? empty_chunk() : found->second;
}

int StoredColumn::filled_from(int y) const {
    return highest_key_from(chunks_, y);
}

void sort_columns(std::vector<ColumnPos>& columns) {
    std::ranges::sort(columns, {}, [](ColumnPos column) { return std::pair(column.y, column.x); });
    columns.erase(std::ranges::unique(columns).begin(), columns.end());
}

std::shared_ptr<const SkyFloor> sky_floor_of(std::map<int, ChunkRef> chunks) {
    StoredColumn column(std::move(chunks));
    return read_column(column, {}, {}, true).sky;
}

ColumnLoad load_column(const ChunkSource& source, ColumnPos column, std::span<const int> heights,
                       bool with_sky) {
    return read_column(*source.open(column), column, heights, with_sky);
}

ColumnLoad load_whole_column(const ChunkSource& source, ColumnPos column, bool with_sky, ChunkSpan heights) {
    const std::unique_ptr<ColumnReader> reader = source.open(column);
    const ChunkSpan span = reader->span().intersection(heights);
    std::vector<int> filled;
    for (int y = reader->filled_from(span.high); y >= span.low; y = reader->filled_from(y - 1))
        filled.push_back(y);
    return read_column(*reader, column, filled, with_sky);
}

}  // namespace gloam
