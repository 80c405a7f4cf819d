#pragma once

#include "mesh/mesh.h"
#include "voxel/block_registry.h"

namespace gloam {

/// Replaces each square of evenly lit, open water with one quad. These are the only quads that are merged: they are
/// the dearest to shade, and a crack between them shows the bed and not the sky.
void merge_open_water(Mesh& mesh, const BlockRegistry& blocks);

}  // namespace gloam
