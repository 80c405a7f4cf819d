#pragma once

#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// Saves rely on what they have not stored being generated again just as it was. Any change to the
/// terrain needs a new version, and the old one must go on working beside it.
inline constexpr int generator_version = 1;

/// The endless default world. It is built of the base pack, which `blocks` must hold.
std::shared_ptr<const ChunkSource> generated_terrain(uint64_t seed, const BlockRegistry& blocks);

}  // namespace gloam
