#pragma once

#include "voxel/block_registry.h"

namespace gloam {

Block far_block(const FarLook& look, const BlockRegistry& blocks,
                const std::function<FaceId(const Face&)>& number_face);

/// One side of a box of rock.
Face rock_face(int side, const ShapeBox& box = {});

}  // namespace gloam
