#pragma once

#include "voxel/world.h"

namespace gloam::bench {

const BlockRegistry& base_blocks();

/// Every chunk that has a face, in patches of generated terrain far apart: land, sea and caves.
const std::vector<Neighbourhood>& chunks_with_faces();

}  // namespace gloam::bench
