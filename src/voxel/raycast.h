#pragma once

#include <optional>

#include "voxel/world.h"

namespace gloam {

struct RayHit {
    BlockPos block{0};
    BlockState state = BlockState::air;
    Side side = up;  ///< The side that the ray came in by.
    double distance = 0;
};

/// The first block whose boxes the ray meets within `reach`. It passes through fluids, unless asked not to.
/// `direction` has length one.
std::optional<RayHit> raycast(World& world, dvec3 origin, dvec3 direction, double reach, bool fluids = false);

/// The same, but `stops` is asked about each block that it meets.
std::optional<RayHit> raycast(World& world, dvec3 origin, dvec3 direction, double reach,
                              const std::function<bool(const Block&)>& stops);

/// The side and the distance at which a ray enters a box.
std::optional<RayHit> enter_box(const ShapeBox& box, dvec3 origin, dvec3 direction);

}  // namespace gloam
