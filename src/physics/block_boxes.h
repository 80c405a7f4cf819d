#pragma once

#include "physics/grid_collision.h"

namespace gloam {

/// The solid blocks in `cells`, as boxes that are each as large as they can be and may overlap. So a floor or
/// a wall is one box, with no seam to catch on.
std::vector<Bounds> solid_boxes(World& world, const Box& cells);

}  // namespace gloam
