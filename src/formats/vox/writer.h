#pragma once

#include "core/files.h"
#include "voxel/block_registry.h"
#include "voxel/column_walk.h"

namespace gloam {

/// A MagicaVoxel scene of `box`, which holds all of `source`. `colour_of` gives a block's 0xRRGGBB.
/// Past 255 colours, the rarest take the nearest of the rest.
Bytes write_vox(const ChunkSource& source, const Box& box, const BlockRegistry& blocks,
                const std::function<uint32_t(const Block&)>& colour_of, JobPool& pool,
                const Progress& progress = {});

}  // namespace gloam
