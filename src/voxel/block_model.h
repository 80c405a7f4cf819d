#pragma once

#include <functional>

#include "voxel/block.h"

namespace gloam {

/// The axes along a side: seen from outside, a face's corners are at -u-v, +u-v, +u+v and -u+v.
struct SideAxes {
    ivec3 u;
    ivec3 v;
};

inline SideAxes axes_of(int side) {
    constexpr std::array<Side, side_count> u{north, south, east, east, east, west};
    constexpr std::array<Side, side_count> v{up, up, north, south, up, up};
    return {normal_of(u[side]), normal_of(v[side])};
}

/// Takes a face and the name of its texture, and numbers it.
using FaceSink = std::function<FaceId(Face, const std::string& texture)>;

/// Fills in the faces, covers and boxes of `block` from its definition.
void build_model(Block& block, const FaceSink& number_face);

}  // namespace gloam
