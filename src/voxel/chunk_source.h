#pragma once

#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "voxel/chunk.h"

namespace gloam {

/// A range of chunk heights, both ends included. It starts empty.
struct ChunkSpan {
    int low = INT_MAX;
    int high = INT_MIN;

    bool empty() const { return low > high; }
    bool contains(int y) const { return y >= low && y <= high; }
    void include(int y) { *this = {std::min(low, y), std::max(high, y)}; }
    ChunkSpan intersection(ChunkSpan other) const {
        return {std::max(low, other.low), std::min(high, other.high)};
    }
};

/// Where direct sky light ends in each of a column's 32×32 stacks of blocks.
struct SkyFloor {
    /// The sky reaches all the way down.
    static constexpr int32_t open = INT32_MIN;

    SkyFloor() { heights.fill(open); }

    /// The y just above the highest block that stops sky light, by layer_cell_of.
    std::array<int32_t, chunk_area> heights;
    /// No height is below this.
    int32_t lowest = open;
};

/// The colours that a column's climate gives to blocks, for each 4×4 stacks.
struct Tints {
    static constexpr int spacing = 4;
    static constexpr int side = chunk_side / spacing;
    /// A tint is 0xRRGGBB and multiplies a colour, with 128 as one.
    static constexpr uint32_t neutral = 0x808080;

    Tints() { samples.fill({neutral, neutral, neutral}); }

    /// For grass, foliage and water; x runs fastest.
    std::array<std::array<uint32_t, 3>, size_t{side} * side> samples;
};

/// The chunks of one column, made on request by one thread.
class ColumnReader {
public:
    virtual ~ColumnReader() = default;
    /// Everything outside this is air.
    virtual ChunkSpan span() const = 0;
    virtual ChunkRef chunk(int y) = 0;
    /// The highest chunk from `y` down that may hold blocks; below the span if there is none.
    virtual int filled_from(int y) const { return y < span().low ? INT_MIN : std::min(y, span().high); }
    /// Chunks in which, as they were generated, no face shows; or if `but_for_caves`, none shows from
    /// outside.
    virtual ChunkSpan solid(bool /*but_for_caves*/) const { return {}; }
    /// The heights of chunks that have been saved over what was generated.
    virtual std::vector<int> edited() const { return {}; }
    /// Null if it has to be found from the chunks.
    virtual std::shared_ptr<const SkyFloor> sky() const { return nullptr; }
    /// Null where every block keeps its own colour.
    virtual std::shared_ptr<const Tints> tints() const = 0;
};

/// The highest key from `y` down, or INT_MIN.
template <class Map>
int highest_key_from(const Map& by_height, int y) {
    const auto above = by_height.upper_bound(y);
    return above == by_height.begin() ? INT_MIN : std::prev(above)->first;
}

/// A column whose chunks are all at hand.
class StoredColumn : public ColumnReader {
public:
    explicit StoredColumn(std::map<int, ChunkRef> chunks = {}, std::shared_ptr<const Tints> tints = {})
        : chunks_(std::move(chunks)), tints_(std::move(tints)) {}
    ChunkSpan span() const override;
    ChunkRef chunk(int y) override;
    int filled_from(int y) const override;
    std::shared_ptr<const Tints> tints() const override { return tints_; }

private:
    std::map<int, ChunkRef> chunks_;
    std::shared_ptr<const Tints> tints_;
};

struct Tile;
struct TilePos;

/// Where a world's blocks come from: a generator or a file. Any thread may read it, and the same
/// position always gives the same blocks.
class ChunkSource {
public:
    virtual ~ChunkSource() = default;
    virtual std::unique_ptr<ColumnReader> open(ColumnPos column) const = 0;
    /// The columns that may hold blocks, or nullopt if they have no end.
    virtual std::optional<std::vector<ColumnPos>> columns() const = 0;
    /// The same, but none for an endless source.
    std::vector<ColumnPos> finite_columns() const { return columns().value_or(std::vector<ColumnPos>()); }
    /// The columns that sketch() knows nothing of.
    virtual std::vector<ColumnPos> stored_columns() const { return finite_columns(); }

    /// A tile of generated terrain, made without visiting its blocks, and with no sky floor. Null if it is
    /// air.
    virtual std::shared_ptr<Tile> sketch(const TilePos& /*position*/) const { return nullptr; }
    /// A tile that keep_tile() was given, if none of its blocks has been saved since. It has no sky floor.
    virtual std::shared_ptr<Tile> kept_tile(const TilePos& /*position*/) const { return nullptr; }
    virtual void keep_tile(const TilePos& /*position*/, const std::shared_ptr<const Tile>& /*tile*/) const {}
    /// What keep_light() was last given for a chunk, or nothing. Its reader must check that it still holds.
    virtual std::vector<uint8_t> kept_light(ChunkPos /*position*/) const { return {}; }
    virtual void keep_light(ChunkPos /*position*/, const std::vector<uint8_t>& /*baked*/) const {}
};

/// Puts columns in a fixed order and removes repeats.
void sort_columns(std::vector<ColumnPos>& columns);

template <class Map>
std::vector<ColumnPos> sorted_columns(const Map& by_column) {
    std::vector<ColumnPos> columns;
    columns.reserve(by_column.size());
    for (const auto& entry : by_column) columns.push_back(entry.first);
    sort_columns(columns);
    return columns;
}

std::shared_ptr<const SkyFloor> sky_floor_of(std::map<int, ChunkRef> chunks);

/// What a job reads of a column for the world to take in.
struct ColumnLoad {
    ColumnPos position{0};
    ChunkSpan span;
    std::shared_ptr<const SkyFloor> sky;  ///< Null unless asked for.
    std::shared_ptr<const Tints> tints;
    std::vector<std::pair<int, ChunkRef>> chunks;
};

/// Reads the chunks at `heights` that lie in the column's span and, if asked, finds its sky floor.
ColumnLoad load_column(const ChunkSource& source, ColumnPos column, std::span<const int> heights,
                       bool with_sky);
/// Every chunk of a column within `heights`, or of one that has a bottom.
ColumnLoad load_whole_column(const ChunkSource& source, ColumnPos column, bool with_sky,
                             ChunkSpan heights = {INT_MIN + 1, INT_MAX});

}  // namespace gloam
