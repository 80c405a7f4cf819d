#pragma once

#include "assets/pack/pack_files.h"
#include "voxel/block.h"
#include "voxel/block_name.h"

namespace gloam {

/// A face of a JSON model. Its texture is named as the pack names it.
struct ModelQuad : QuadPart {
    bool takes_tint = false;
};

/// The faces that a pack's block states and models give to `name`; none if they have nothing for it.
/// Throws Damaged.
std::vector<ModelQuad> read_block_model(const PackFiles& files, const BlockName& name);

}  // namespace gloam
