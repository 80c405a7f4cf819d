#pragma once

#include "formats/input.h"

namespace gloam {

/// The visible scene of a MagicaVoxel file at its first frame, with the lowest corner of its models
/// at the origin. Blocks are named for their colour and material, like `#ff8000[glow=15]`.
Input read_vox(ByteView bytes, BlockRegistry& blocks);

}  // namespace gloam
