#pragma once

#include "mesh/mesh.h"
#include "voxel/tiles.h"

namespace gloam {

/// The meshes of a tile's chunks, by height. A chunk that has none is air, or rock of which nothing shows.
using TileMeshes = std::map<int, Mesh>;

/// Any thread may call these.
Mesh mesh_node(const Neighbourhood& around, const BlockRegistry& blocks);
TileMeshes mesh_tile(Tiles& tiles, TilePos position, const BlockRegistry& blocks);

}  // namespace gloam
