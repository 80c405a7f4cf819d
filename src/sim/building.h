#pragma once

#include "sim/player.h"
#include "voxel/raycast.h"

namespace gloam {

/// The block that a player looks at, if it is within arm's reach.
std::optional<RayHit> aimed_block(World& world, dvec3 eye, dvec3 look);

/// The edit that a command's `dig` or `build` makes. It is empty if nothing can be done.
Edit building_edit(World& world, const Player& player, const Command& command);

}  // namespace gloam
