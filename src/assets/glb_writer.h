#pragma once

#include "assets/texture_library.h"
#include "core/files.h"
#include "voxel/column_walk.h"

namespace gloam {

/// A binary glTF of the faces of a finite source that can be seen, with `origin` moved to zero. It
/// has one textured material for each texture, and tints as vertex colours.
Bytes write_glb(const std::shared_ptr<const ChunkSource>& source, BlockPos origin,
                const BlockRegistry& blocks, const TextureLibrary& textures, const Progress& progress = {});

}  // namespace gloam
