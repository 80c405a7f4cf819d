#include "mesh/tile_mesher.h"

#include <set>

#include "mesh/flats.h"
#include "mesh/mesher.h"
#include "mesh/skirts.h"
#include "mesh/solids.h"

namespace gloam {
namespace {

/// Where full detail ends, its caves run into the rock of the next level, which needs seams this many chunks
/// down.
constexpr int cave_chunks = 3;

}  // namespace

Mesh mesh_node(const Neighbourhood& around, const BlockRegistry& blocks) {
    Mesh mesh = build_mesh(around, blocks);
    merge_flats(mesh, blocks);
    if (around.level == 0 && !mesh.quads.empty())
        mesh.solids = std::make_shared<Solids>(around.chunk({}), blocks);
    if (around.level == 0) add_skirts(mesh, around, blocks);
    return mesh;
}

TileMeshes mesh_tile(Tiles& tiles, TilePos position, const BlockRegistry& blocks) {
    const TileSquare square = tiles.square(position);
    const Tile& own = *square.tiles[4];
    std::set<int> heights;
    for (const auto& [y, chunk] : own.chunks)
        if (!chunk->kinds().empty() || own.solid.contains(y)) heights.insert(y);
    const auto add_rock = [&](int y) {
        if (own.solid.contains(y)) heights.insert(y);
    };
    for (const TileRef& tile : square.tiles)
        for (const int y : tile->edited)
            for (const int beside : {y - 1, y, y + 1}) add_rock(beside);
    for (int i = 0; i < cave_chunks && position.level == 1 && !own.solid.empty(); ++i)
        add_rock(own.solid.high - i);

    TileMeshes meshes;
    for (const int y : heights) {
        Neighbourhood around = square.around(position, y);
        if (position.level == 0 && !own.chunks.contains(y))
            around.chunks[Neighbourhood::index_of(ivec3(0))] = tiles.buried_chunk(around.centre);
        meshes[y] = mesh_node(around, blocks);
    }
    return meshes;
}

}  // namespace gloam
