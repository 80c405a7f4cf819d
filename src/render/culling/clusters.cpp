#include "render/culling/clusters.h"

#include <algorithm>
#include <ranges>

namespace gloam {
namespace {

using Node = ChunkMeshes::Node;

constexpr uint32_t cluster_quads = 32;
/// A node's offset from the camera's has 11, 10 and 11 signed bits, which is past the greatest distance.
constexpr ivec3 max_offset(1023, 511, 1023);

struct Candidate {
    const Node* node;
    /// A line from the eye meets finer levels first, and within one, nodes that are fewer steps away.
    std::pair<int, int> order;
    uint32_t offset;
    uint32_t facings;  ///< A bit for each that may be seen.
    uint32_t seams;    ///< A bit for each side that has no neighbour at its level.
    bool from_above;
};

/// The facings that can be seen of faces between `low` and `high`.
uint32_t facings_seen(const Culling& culling, vec3 low, vec3 high) {
    uint32_t facings = culling.plants ? 1u << plant_facing : 0;
    for (int axis = 0; axis < 3; ++axis) {
        const bool positive = culling.parallel ? (*culling.parallel)[axis] > 0 : low[axis] < 0;
        const bool negative = culling.parallel ? (*culling.parallel)[axis] < 0 : high[axis] > 0;
        if (positive || culling.both_sides) facings |= 1u << (2 * axis);
        if (negative || culling.both_sides) facings |= 2u << (2 * axis);
    }
    return facings;
}

/// On a grid, a cell can only hide those that are more steps from the eye than it is.
int steps(ivec3 offset) {
    return std::abs(offset.x) + std::abs(offset.y) + std::abs(offset.z);
}

/// `cells` counts from the origin of `chunk`.
std::pair<vec3, vec3> from_eye(const Box& cells, ChunkPos chunk, int level, dvec3 eye) {
    const dvec3 origin = dvec3(chunk) * double{chunk_side};
    const double size = 1 << level;
    return {(origin + dvec3(cells.low)) * size - eye, (origin + dvec3(cells.high) + 1.0) * size - eye};
}

uint32_t open_seams(const ChunkMeshes& meshes, TilePos tile) {
    uint32_t seams = 0;
    for (const Side side : {east, west, south, north})
        if (tile.level > 0 && !meshes.stacks().contains(tile.moved(column_of(normal_of(side)))))
            seams |= 1u << side;
    return seams;
}

/// Nearest first.
std::vector<Candidate> candidates(const ChunkMeshes& meshes, const Culling& culling, int first_bucket,
                                  int end_bucket) {
    const auto in_frustum = [&](const std::pair<vec3, vec3>& box) {
        return !culling.frustum || culling.frustum->touches(box.first, box.second);
    };
    const ChunkPos home = chunk_of(block_of(culling.eye));
    std::vector<Candidate> found;
    for (const auto& [tile, stack] : meshes.stacks()) {
        const Box lowest = blocks_of(ChunkPos(0)).grown(1);
        if (!in_frustum(
                {from_eye(lowest, chunk_in(tile.column, stack.begin()->first), tile.level, culling.eye).first,
                 from_eye(lowest, chunk_in(tile.column, stack.rbegin()->first), tile.level, culling.eye)
                     .second}))
            continue;
        const uint32_t seams = open_seams(meshes, tile);
        for (const auto& [y, id] : stack) {
            const Node& node = meshes[id];
            if (node.starts[first_bucket] == node.starts[end_bucket] ||
                (culling.visible && !culling.visible->has(id)))
                continue;
            const ivec3 offset = node.position.chunk() - (home >> tile.level);
            const std::pair<vec3, vec3> box =
                from_eye(node.cells, node.position.chunk(), tile.level, culling.eye);
            if (glm::clamp(offset, -max_offset, max_offset) != offset || !in_frustum(box)) continue;
            const glm::uvec3 bits(offset & (2 * max_offset + 1));
            const ivec3 from = culling.parallel ? ivec3(glm::sign(*culling.parallel)) * 1024 : ivec3(0);
            found.push_back({&node,
                             {tile.level, steps(offset - from)},
                             bits.x | bits.y << 11 | bits.z << 21,
                             facings_seen(culling, box.first, box.second),
                             seams,
                             culling.parallel ? culling.parallel->y > 0 : box.first.y < 0});
        }
    }
    std::ranges::sort(found, {}, [](const Candidate& each) { return std::pair(each.order, each.offset); });
    return found;
}

/// Adds the node's quads from `first` to just before `end`.
void add_run(const Candidate& candidate, Draw draw, uint32_t first, uint32_t end, ClusterList& list) {
    const Node& node = *candidate.node;
    const QuadPool::Range& range = draw == Draw::blend ? node.blended : node.solid;
    const uint32_t to_pool = range.first - (draw == Draw::blend ? node.starts[first_blended_bucket] : 0);
    // A bucket runs upwards, and from above the highest are the nearest.
    const bool from_above = draw == Draw::opaque && candidate.from_above;
    for (uint32_t left = end - first; left > 0;) {
        if (list.segments.empty() || list.segments.back().draw != draw ||
            list.segments.back().page != range.page ||
            list.segments.back().quads + cluster_quads > ClusterList::Segment::max_quads)
            list.segments.push_back({draw, range.page});
        const uint32_t count = std::min(left, cluster_quads);
        const uint32_t start = from_above ? first + left - count : end - left;
        left -= count;
        list.segments.back().quads += count;
        list.segments.back().clusters.emplace_back(
            (start + to_pool) | node.position.tile.level << 22 | count << 26, candidate.offset);
    }
}

/// `wanted` has a bit for each bucket from `first_bucket` on.
void add_buckets(const Candidate& candidate, Draw draw, int first_bucket, uint32_t wanted,
                 ClusterList& list) {
    const uint32_t* starts = &candidate.node->starts[first_bucket];
    for (int i = 0; wanted >> i != 0; ++i)
        if ((wanted >> i & 1) != 0) add_run(candidate, draw, starts[i], starts[i + 1], list);
}

void add_sorted(const Candidate& candidate, const Culling& culling, ClusterList& list) {
    const Node& node = *candidate.node;
    const dvec3 eye = culling.parallel ? dvec3(glm::sign(*culling.parallel)) * 64.0
                                       : culling.eye / static_cast<double>(1 << node.position.tile.level) -
                                             dvec3(origin_of(node.position.chunk()));
    const ivec3 eye_cell = glm::clamp(block_of(eye), -1, chunk_side);
    const uint32_t* starts = &node.starts[first_blended_bucket];
    std::vector<std::pair<int, uint32_t>> order;
    for (int facing = 0; facing < facing_count; ++facing) {
        if ((candidate.facings >> facing & 1) == 0) continue;
        // A face lies half-way between its cell and the next.
        const ivec3 outward = facing == plant_facing ? ivec3(0) : normal_of(facing);
        for (uint32_t quad = starts[facing]; quad < starts[facing + 1]; ++quad)
            order.emplace_back(
                -steps(2 * (cell_position(node.blended_cells[quad - starts[0]]) - eye_cell) + outward), quad);
    }
    std::ranges::sort(order);
    for (const auto& [distance, quad] : order) add_run(candidate, Draw::blend, quad, quad + 1, list);
}

}  // namespace

ClusterList solid_clusters(const ChunkMeshes& meshes, const Culling& culling) {
    std::vector<Candidate> nodes = candidates(meshes, culling, 0, first_blended_bucket);
    std::ranges::stable_sort(nodes, {}, [](const Candidate& each) { return each.node->solid.page; });
    ClusterList list;
    for (const Candidate& each : nodes) {
        add_buckets(each, Draw::opaque, bucket_of(Draw::opaque, 0), each.facings, list);
        add_buckets(each, Draw::opaque, 0, each.facings & each.seams, list);
    }
    for (const Candidate& each : nodes)
        add_buckets(each, Draw::cutout, bucket_of(Draw::cutout, 0), each.facings, list);
    return list;
}

ClusterList blended_clusters(const ChunkMeshes& meshes, const Culling& culling) {
    const std::vector<Candidate> nodes = candidates(meshes, culling, first_blended_bucket, bucket_count);
    ClusterList list;
    for (const Candidate& each : std::views::reverse(nodes)) {
        if (each.node->blended_cells.empty())
            add_buckets(each, Draw::blend, first_blended_bucket, each.facings, list);
        else
            add_sorted(each, culling, list);
    }
    return list;
}

}  // namespace gloam
