#pragma once

#include "sim/entity.h"

namespace gloam {

/// Has an entity walk, swim or fly for the coming tick. It speeds up towards `velocity`, whose y counts
/// only off the ground's pull, and jumps `jump_height` blocks if it has a footing.
void steer(Entity& entity, dvec3 velocity, double jump_height);

/// One tick of falling, sliding and bouncing among the blocks. Returns whether it has moved.
bool move_entity(World& world, Entity& entity, std::span<const Bounds> obstacles = {});

}  // namespace gloam
