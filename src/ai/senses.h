#pragma once

#include "voxel/world.h"

namespace gloam {

/// Whether no block hides one point from the other. Glass, water and plants do not; leaves do.
bool is_in_sight(World& world, dvec3 from, dvec3 to);

/// How far apart two points sound: their distance, and more for each solid block on the line between them.
double hearing_distance(World& world, dvec3 from, dvec3 to);

}  // namespace gloam
