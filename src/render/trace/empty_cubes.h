#pragma once

#include <span>
#include <vector>

#include "core/math.h"

namespace gloam {

/// For each cell of a grid that is not `filled`, the word that interface.h describes: how far the emptiness
/// goes on towards each octant. What is outside the grid counts as empty. X runs fastest, then z, then y.
void find_empty_cubes(std::span<const uint8_t> filled, ivec3 size, std::vector<uint32_t>& words);

}  // namespace gloam
