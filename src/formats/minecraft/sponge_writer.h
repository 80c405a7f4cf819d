#pragma once

#include "core/files.h"
#include "voxel/block_registry.h"
#include "voxel/column_walk.h"

namespace gloam {

/// A Sponge schematic, version 3, of `box`, which holds all of `source`. Blocks have Minecraft's
/// names; where those are not their own, a second copy under Metadata keeps their own for Gloam.
Bytes write_sponge(const ChunkSource& source, const Box& box, const BlockRegistry& blocks, JobPool& pool,
                   const Progress& progress = {});

}  // namespace gloam
