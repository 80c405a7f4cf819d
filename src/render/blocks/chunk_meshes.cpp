#include "render/blocks/chunk_meshes.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <ranges>

namespace gloam {
namespace {

std::vector<uint16_t> cells_to_sort(const Mesh& mesh) {
    const std::span<const Quad> blended = std::span(mesh.quads).subspan(mesh.starts[first_blended_bucket]);
    const auto level_with_first = [&](const Quad& quad) {
        return quad.cell() / chunk_area == blended[0].cell() / chunk_area;
    };
    if (mesh.bucket(bucket_of(Draw::blend, up)).size() == blended.size() &&
        std::ranges::all_of(blended, level_with_first))
        return {};
    std::vector<uint16_t> cells(blended.size());
    std::ranges::transform(blended, cells.begin(), &Quad::cell);
    return cells;
}

void note_change(const ChunkMeshes::Node& node, std::vector<Box>& changed) {
    if (node.cells.empty()) return;
    const Box cells = node.cells.moved(origin_of(node.position.chunk()));
    const int size = 1 << node.position.tile.level;
    changed.push_back({cells.low * size, cells.high * size + (size - 1)});
}

}  // namespace

std::vector<Box> ChunkMeshes::update(gpu::FrameGraph& graph, const std::vector<MeshUpdate>& updates) {
    std::vector<gpu::FrameGraph::Part> copies;
    const auto store = [&](QuadPool& pool, std::span<const Quad> quads) {
        if (quads.empty()) return QuadPool::Range();
        const QuadPool::Range range = pool.allocate(quads.size());
        copies.push_back({graph.upload(quads), &pool.page(range.page), range.first * sizeof(Quad)});
        return range;
    };

    std::vector<Box> changed;
    // Only a node's last update counts; two copies to one place would race.
    absl::flat_hash_set<std::pair<TilePos, int>> seen;
    for (const auto& [position, mesh] : std::views::reverse(updates)) {
        if (!seen.emplace(position.tile, position.y).second) continue;
        ++revision_;
        if (const NodeId old = find(position); old != no_node) {
            note_change(nodes_[old], changed);
            remove(old);
        }
        if (!mesh) continue;
        Node& node = add(position, *mesh);
        node.solid = store(solid_pool_, std::span(mesh->quads).first(node.starts[first_blended_bucket]));
        node.blended =
            store(blended_pool_, std::span(mesh->quads).subspan(node.starts[first_blended_bucket]));
        note_change(node, changed);
    }
    graph.store(std::move(copies));
    return changed;
}

void ChunkMeshes::rewrite(gpu::FrameGraph& graph, NodePos position, std::span<const Quad> quads) {
    const QuadPool::Range& range = nodes_[find(position)].solid;
    if (range.count > 0)
        graph.store({{graph.upload(quads.first(range.count)), &solid_pool_.page(range.page),
                      range.first * sizeof(Quad)}});
}

ChunkMeshes::NodeId ChunkMeshes::find(NodePos position) const {
    const auto stack = stacks_.find(position.tile);
    if (stack == stacks_.end()) return no_node;
    const auto node = stack->second.find(position.y);
    return node == stack->second.end() ? no_node : node->second;
}

std::shared_ptr<const Solids> ChunkMeshes::solids_of(ChunkPos chunk) const {
    const NodeId id = find({{0, column_of(chunk)}, chunk.y});
    return id == no_node ? nullptr : nodes_[id].solids;
}

bool ChunkMeshes::is_solid(dvec3 point) const {
    const ChunkPos chunk = chunk_of(block_of(point));
    const std::shared_ptr<const Solids> solids = solids_of(chunk);
    return solids && solids->fills(point - dvec3(origin_of(chunk)));
}

ChunkMeshes::Node& ChunkMeshes::add(NodePos position, const Mesh& mesh) {
    if (unused_.empty()) {
        unused_.push_back(nodes_.size());
        nodes_.emplace_back();
    }
    const NodeId id = stacks_[position.tile][position.y] = unused_.back();
    unused_.pop_back();
    Node& node =
        nodes_[id] = {.position = position, .cells = mesh.cells, .open = mesh.open, .starts = mesh.starts};
    node.blended_cells = cells_to_sort(mesh);
    node.level_cell = mesh.quads.empty() ? 0 : mesh.quads.back().cell();
    node.solids = mesh.solids;
    stained_nodes_ += node.has_stained() ? 1 : 0;
    for (int side = 0; side < side_count; ++side) {
        const ivec3 step = normal_of(side);
        node.next[side] = find({position.tile.moved(column_of(step)), position.y + step.y});
        if (node.next[side] != no_node) nodes_[node.next[side]].next[side ^ 1] = id;
    }
    return node;
}

void ChunkMeshes::remove(NodeId id) {
    const Node& node = nodes_[id];
    stained_nodes_ -= node.has_stained() ? 1 : 0;
    if (node.solid.count > 0) solid_pool_.release(node.solid);
    if (node.blended.count > 0) blended_pool_.release(node.blended);
    for (int side = 0; side < side_count; ++side)
        if (node.next[side] != no_node) nodes_[node.next[side]].next[side ^ 1] = no_node;
    Stack& stack = stacks_.at(node.position.tile);
    stack.erase(node.position.y);
    if (stack.empty()) stacks_.erase(node.position.tile);
    nodes_[id] = {};
    unused_.push_back(id);
}

}  // namespace gloam
