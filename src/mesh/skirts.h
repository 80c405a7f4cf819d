#pragma once

#include "mesh/mesh.h"
#include "voxel/block_registry.h"
#include "voxel/neighbourhood.h"

namespace gloam {

/// Gives a mesh of full detail its seams. They show only to a camera that has outrun loading and looks back
/// from coarser land, so they are few, and plain rock.
void add_skirts(Mesh& mesh, const Neighbourhood& around, const BlockRegistry& blocks);

}  // namespace gloam
