#pragma once

#include "mesh/mesh.h"
#include "voxel/block_registry.h"
#include "voxel/light.h"

namespace gloam {

/// The faces of the centre chunk that its neighbours do not hide, with light and occlusion at each
/// corner. Without `light`, it is computed here, and only if there is a face. Any thread may call it.
Mesh build_mesh(const Neighbourhood& around, const BlockRegistry& blocks, const LightField* light = nullptr);

}  // namespace gloam
