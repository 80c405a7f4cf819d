#pragma once

#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// The columns that a box touches. Throws BadInput if there are millions.
std::vector<ColumnPos> columns_in(const Box& box);

/// The blocks of `source` inside `box`, where they were, with air all round.
std::shared_ptr<const ChunkSource> crop(std::shared_ptr<const ChunkSource> source, const Box& box,
                                        const BlockRegistry& blocks);

}  // namespace gloam
