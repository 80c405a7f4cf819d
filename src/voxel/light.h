#pragma once

#include "voxel/neighbourhood.h"

namespace gloam {

inline constexpr int max_light = 15;
/// How many cells from its source the faintest light falls.
inline constexpr int light_reach = max_light - 1;

/// Each 0 to 15.
struct Light {
    uint8_t sky = 0;
    LightColour block{0};
    friend bool operator==(const Light&, const Light&) = default;
};

/// The light in one chunk and in the layer of cells round it, which smooth shading needs.
struct LightField {
    static constexpr int side = chunk_side + 2;
    static constexpr int volume = side * side * side;
    /// Set in `sky` where a block stops light. Four cells then add up, in one byte, to both their
    /// total light and the number of them that occlude.
    static constexpr uint8_t blocked = 0x40;
    /// With room for the last row to be written as whole vectors.
    using Channel = std::array<uint8_t, volume + 64>;

    /// The distance in a channel between two cells `step` apart.
    static int stride(ivec3 step) { return (step.y * side + step.z) * side + step.x; }
    /// `at` counts from the chunk's origin, and runs from -1 to 32.
    static int index_of(ivec3 at) { return stride(at + 1); }

    Light at(ivec3 local) const {
        const int i = index_of(local);
        return {static_cast<uint8_t>(sky[i] & max_light),
                has_block_light ? LightColour(block[0][i], block[1][i], block[2][i]) : LightColour(0)};
    }

    Channel sky;
    std::array<Channel, 3> block;  ///< Not filled in unless has_block_light.
    bool has_block_light = false;
};

/// Flood-fills light. Cells above the sky floor have sky light 15, a block that shines has its own
/// colour, and each channel loses one level for each step through a cell that does not stop light.
void compute_light(const Neighbourhood& blocks, LightField& field);

}  // namespace gloam
