#pragma once

#include "assets/texture_library.h"
#include "core/files.h"
#include "voxel/omissions.h"

namespace gloam {

/// Dresses the blocks that are imported from now on in Minecraft resource packs, later packs over
/// earlier ones. Where the packs have a block's model it is used; where they have only textures,
/// those go on the shape that the block would have had. What is broken is named in `omissions`.
void use_resource_packs(const std::vector<Path>& packs, BlockRegistry& blocks, TextureLibrary& textures,
                        std::shared_ptr<Omissions> omissions);

}  // namespace gloam
