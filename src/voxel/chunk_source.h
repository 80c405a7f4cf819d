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
    void update_range();

    /// The y just above the highest block that stops sky light, by layer_cell_of.
    std::array<int32_t, chunk_area> heights;
    int32_t lowest = open;
    int32_t highest = open;
};

/// The colours that a column's climate gives to blocks, for each 4×4 stacks.
struct Tints {
    static constexpr int spacing = 4;
    static constexpr int side = chunk_side / spacing;
    /// A tint is 0xRRGGBB and multiplies a colour, with 128 as one.
    static constexpr uint32_t neutral = 0x808080;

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
    /// Null where every block keeps its own colour.
    virtual std::shared_ptr<const Tints> tints() const = 0;
};

/// A column whose chunks are all at hand.
class StoredColumn : public ColumnReader {
public:
    explicit StoredColumn(std::map<int, ChunkRef> chunks = {}, std::shared_ptr<const Tints> tints = {})
        : chunks_(std::move(chunks)), tints_(std::move(tints)) {}
    ChunkSpan span() const override;
    ChunkRef chunk(int y) override;
    std::shared_ptr<const Tints> tints() const override { return tints_; }

private:
    std::map<int, ChunkRef> chunks_;
    std::shared_ptr<const Tints> tints_;
};

/// Where a world's blocks come from: a generator or a file. Any thread may read it, and the same
/// position always gives the same blocks.
class ChunkSource {
public:
    virtual ~ChunkSource() = default;
    virtual std::unique_ptr<ColumnReader> open(ColumnPos column) const = 0;
    /// The columns that may hold blocks, or nullopt if they have no end.
    virtual std::optional<std::vector<ColumnPos>> columns() const = 0;
};

/// Puts columns in a fixed order and removes repeats.
void sort_columns(std::vector<ColumnPos>& columns);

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
/// Every chunk of a column that has a bottom, and its sky floor.
ColumnLoad load_whole_column(const ChunkSource& source, ColumnPos column);

}  // namespace gloam
