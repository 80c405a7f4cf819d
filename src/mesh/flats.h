#pragma once

#include "mesh/mesh.h"
#include "voxel/block_registry.h"

namespace gloam {

/// Replaces each square of 4×4 or 2×2 like and evenly lit tops, of ground or of water, with one quad. These
/// meet their neighbours in T-junctions, which would crack if quad.glsl did not widen them.
void merge_flats(Mesh& mesh, const BlockRegistry& blocks);

}  // namespace gloam
