#pragma once

#include <array>
#include <climits>
#include <cstddef>

#include "core/math.h"

namespace gloam {

/// Block (x, y, z) fills [x, x + 1) on each axis. Y is up and north is -Z.
using BlockPos = ivec3;
/// Counts chunks.
using ChunkPos = ivec3;
/// A chunk's x and z.
using ColumnPos = ivec2;

inline constexpr int chunk_shift = 5;
inline constexpr int chunk_side = 1 << chunk_shift;
inline constexpr int chunk_area = chunk_side * chunk_side;
inline constexpr int chunk_volume = chunk_area * chunk_side;

/// How far from the origin anything may be. The rest of int32 is room for a view distance.
inline constexpr int world_limit = 2'100'000'000;

inline ChunkPos chunk_of(BlockPos at) {
    return at >> chunk_shift;
}
inline ColumnPos column_of(ChunkPos chunk) {
    return {chunk.x, chunk.z};
}
inline ChunkPos chunk_in(ColumnPos column, int y) {
    return {column.x, y, column.y};
}
inline BlockPos origin_of(ChunkPos chunk) {
    return chunk * chunk_side;
}
inline BlockPos block_of(dvec3 point) {
    return {floor_to<int>(point.x), floor_to<int>(point.y), floor_to<int>(point.z)};
}

/// A block's index within its chunk: x runs fastest, then z, then y.
inline int cell_of(BlockPos at) {
    const ivec3 local = at & (chunk_side - 1);
    return (local.y * chunk_side + local.z) * chunk_side + local.x;
}
inline ivec3 cell_position(int cell) {
    return ivec3(cell, cell >> (2 * chunk_shift), cell >> chunk_shift) & (chunk_side - 1);
}
/// A block's index within a horizontal layer of its chunk.
inline int layer_cell_of(BlockPos at) {
    return cell_of(at) % chunk_area;
}

/// The six sides of a block. `side / 2` is its axis, and `side ^ 1` its opposite.
enum Side : uint8_t { east, west, up, down, south, north };
inline constexpr int side_count = 6;

inline ivec3 normal_of(int side) {
    ivec3 normal(0);
    normal[side / 2] = side % 2 == 0 ? 1 : -1;
    return normal;
}

/// A box of whole cells, both corners included. It starts empty.
struct Box {
    ivec3 low{INT_MAX};
    ivec3 high{INT_MIN};

    bool empty() const { return glm::any(glm::greaterThan(low, high)); }
    /// The world is wider than an int can count.
    lvec3 exact_size() const { return empty() ? lvec3(0) : lvec3(high) - lvec3(low) + int64_t{1}; }
    /// At most INT_MAX.
    ivec3 size() const { return glm::min(exact_size(), int64_t{INT_MAX}); }
    bool contains(ivec3 at) const { return !intersection({at, at}).empty(); }
    Box intersection(const Box& other) const {
        return {glm::max(low, other.low), glm::min(high, other.high)};
    }
    Box moved(ivec3 by) const { return {low + by, high + by}; }
    Box grown(int margin) const { return {low - margin, high + margin}; }
    void include(const Box& other) {
        low = glm::min(low, other.low);
        high = glm::max(high, other.high);
    }
    void include(ivec3 at) { include({at, at}); }

    template <class Visit>
    void for_each(Visit visit) const {
        for (int y = low.y; y <= high.y; ++y)
            for (int z = low.z; z <= high.z; ++z)
                for (int x = low.x; x <= high.x; ++x) visit(ivec3(x, y, z));
    }
    friend bool operator==(const Box&, const Box&) = default;
};

inline Box blocks_of(ChunkPos chunk) {
    return {origin_of(chunk), origin_of(chunk) + (chunk_side - 1)};
}
inline Box chunks_of(const Box& blocks) {
    return {chunk_of(blocks.low), chunk_of(blocks.high)};
}

}  // namespace gloam
