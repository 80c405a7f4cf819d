#pragma once

#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// The endless default world. It is built of the base pack, which `blocks` must hold.
std::shared_ptr<const ChunkSource> generated_terrain(uint64_t seed, const BlockRegistry& blocks);

}  // namespace gloam
