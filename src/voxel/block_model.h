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

/// Textures are projected on to the whole block, so that a slab shows half of one.
vec2 project_texture(vec3 corner, int side, int grain_axis);
Face box_face(const ShapeBox& box, int side, int grain_axis);
/// A quad that faces along an axis is lit like the side of a box; any other, like a plant.
Face quad_face(const QuadPart& quad, bool reversed);
ShapeBox bounds_of(const std::array<vec3, 4>& corners);
/// Along the face's normal, and twice its area long.
vec3 area_vector(const Face& face);

/// Takes a face and the name of its texture, and numbers it.
using FaceSink = std::function<FaceId(Face, const std::string& texture)>;

/// Fills in the faces, covers and boxes of `block` from its definition.
void build_model(Block& block, const FaceSink& number_face);

}  // namespace gloam
