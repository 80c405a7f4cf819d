#pragma once

#include "voxel/block_registry.h"

namespace gloam {

Block far_block(const FarLook& look, const BlockRegistry& blocks,
                const std::function<FaceId(const Face&)>& number_face);

/// One side of a cube of rock, widened to a square of `cells` a side.
Face rock_face(int side, int cells = 1);

}  // namespace gloam
