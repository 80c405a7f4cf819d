#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "voxel/block.h"

namespace gloam {

/// One face of one block, as the vertex shader pulls it (render/blocks/quad.glsl).
///
/// Byte i of a light word belongs to corner i. It holds the sum over the four cells that touch that
/// corner in front of the face; the shader divides by the number of them that are open.
struct Quad {
    static constexpr int cell_bits = 15;

    uint32_t place;  ///< The cell, then the FaceId.
    uint32_t sky;    ///< Six bits of sky light, then the number of cells that occlude.
    uint32_t red;    ///< The top five bits of red, then the low three of blue's top five.
    uint32_t green;  ///< Six bits of green, then the top two of blue.
    uint32_t tint;   ///< The climate's colour, as in Tints.

    int cell() const { return static_cast<int>(place & (chunk_volume - 1)); }
    FaceId face() const { return place >> cell_bits; }
};

/// Quads are grouped by the way that they face, so that a whole group can be culled.
inline constexpr int plant_facing = side_count;
inline constexpr int facing_count = side_count + 1;
/// The first buckets hold a chunk's seams, by side: faces that its neighbour at the same level hides,
/// and that close the gap when another level is shown in that neighbour's place.
inline constexpr int seam_buckets = side_count;
inline constexpr int bucket_count = seam_buckets + draw_count * facing_count;

constexpr int bucket_of(Draw draw, int facing) {
    return seam_buckets + static_cast<int>(draw) * facing_count + facing;
}

/// A bit for each cube of 4³ cells in a chunk: bit `z * 8 + x` of word y.
using Rooms = std::array<uint64_t, 8>;

struct Solids;

/// The visible faces of one chunk.
struct Mesh {
    std::vector<Quad> quads;
    /// Bucket b is quads[starts[b]] to just before quads[starts[b + 1]].
    std::array<uint32_t, bucket_count + 1> starts{};
    /// The cells that have faces, within the chunk.
    Box cells;
    /// Those that sight may pass through: all but the ones that are full of opaque cubes.
    Rooms open{};
    /// At full detail, unless it has no faces.
    std::shared_ptr<const Solids> solids;

    std::span<const Quad> bucket(int index) const {
        return std::span(quads).subspan(starts[index], starts[index + 1] - starts[index]);
    }
};

}  // namespace gloam
