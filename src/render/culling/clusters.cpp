#include "render/culling/clusters.h"

#include <algorithm>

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

    std::tuple<int, int, uint32_t> key() const { return {order.first, order.second, offset}; }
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
        if (!meshes.stacks().contains(tile.moved(column_of(normal_of(side))))) seams |= 1u << side;
    return seams;
}

/// With only its place filled in. Its steps are below zero if it is too far away to be drawn.
Candidate candidate_at(NodePos position, const Culling& culling) {
    const ivec3 offset = position.chunk() - (chunk_of(block_of(culling.eye)) >> position.tile.level);
    const glm::uvec3 bits(offset & (2 * max_offset + 1));
    const ivec3 from = culling.parallel ? ivec3(glm::sign(*culling.parallel)) * 1024 : ivec3(0);
    return {.order = {position.tile.level,
                      glm::clamp(offset, -max_offset, max_offset) == offset ? steps(offset - from) : -1},
            .offset = bits.x | bits.y << 11 | bits.z << 21};
}

/// Nearest first.
std::vector<Candidate> candidates(const ChunkMeshes& meshes, const Culling& culling, int first_bucket,
                                  int end_bucket) {
    const auto in_frustum = [&](const std::pair<vec3, vec3>& box) {
        const vec3 gap = glm::clamp(culling.viewpoint, box.first, box.second) - culling.viewpoint;
        return glm::dot(gap, gap) <= culling.reach * culling.reach &&
               (!culling.frustum || culling.frustum->touches(box.first, box.second));
    };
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
            const std::pair<vec3, vec3> box =
                from_eye(node.cells, node.position.chunk(), tile.level, culling.eye);
            Candidate each = candidate_at(node.position, culling);
            if (each.order.second < 0 || !in_frustum(box)) continue;
            each.node = &node;
            each.facings =
                facings_seen(culling, box.first - culling.viewpoint, box.second - culling.viewpoint);
            each.seams = seams;
            each.from_above = culling.parallel ? culling.parallel->y > 0 : box.first.y < 0;
            found.push_back(each);
        }
    }
    std::ranges::sort(found, {}, &Candidate::key);
    return found;
}

ClusterList::Segment& segment_for(Draw draw, uint32_t page, ClusterList& list) {
    if (list.segments.empty() || list.segments.back().draw != draw || list.segments.back().page != page ||
        list.segments.back().quads + cluster_quads > ClusterList::Segment::max_quads)
        list.segments.push_back({draw, page});
    return list.segments.back();
}

/// Adds the node's quads from `first` to just before `end`.
void add_run(const Candidate& candidate, Draw draw, uint32_t first, uint32_t end, ClusterList& list) {
    const Node& node = *candidate.node;
    const QuadPool::Range& range = draw == Draw::blend ? node.blended : node.solid;
    const uint32_t to_pool = range.first - (draw == Draw::blend ? node.starts[first_blended_bucket] : 0);
    // A bucket runs upwards, and from above the highest are the nearest.
    const bool from_above = draw == Draw::opaque && candidate.from_above;
    for (uint32_t left = end - first; left > 0;) {
        ClusterList::Segment& segment = segment_for(draw, range.page, list);
        const uint32_t count = std::min(left, cluster_quads);
        const uint32_t start = from_above ? first + left - count : end - left;
        left -= count;
        segment.quads += count;
        segment.clusters.emplace_back((start + to_pool) | node.position.tile.level << 22 | count << 26,
                                      candidate.offset);
    }
}

/// `wanted` has a bit for each bucket from `first_bucket` on.
void add_buckets(const Candidate& candidate, Draw draw, int first_bucket, uint32_t wanted,
                 ClusterList& list) {
    const uint32_t* starts = &candidate.node->starts[first_bucket];
    for (int i = 0; wanted >> i != 0; ++i)
        if ((wanted >> i & 1) != 0) add_run(candidate, draw, starts[i], starts[i + 1], list);
}

/// The see-through things of one node, which the planes of its grid put in order: by layer, then by row, then
/// by cell.
class BlendOrder {
public:
    BlendOrder(NodePos position, const Culling& culling) {
        const dvec3 eye = culling.parallel ? dvec3(glm::sign(*culling.parallel)) * 64.0
                                           : culling.eye / static_cast<double>(1 << position.tile.level) -
                                                 dvec3(origin_of(position.chunk()));
        eye_ = place_in(glm::clamp(block_of(eye), -1, chunk_side), 16 * glm::fract(eye.y) > full_level);
    }

    void add_faces(const Candidate& candidate) {
        candidate_ = &candidate;
        const Node& node = *candidate.node;
        const uint32_t* starts = &node.starts[first_blended_bucket];
        for (int facing = 0; facing < facing_count; ++facing) {
            if ((candidate.facings >> facing & 1) == 0 || starts[facing] == starts[facing + 1]) continue;
            // A top is taken to be as high as water. Nothing can lie between that and the top of a full
            // block.
            const ivec3 outward =
                facing == plant_facing ? ivec3(0) : normal_of(facing) * ivec3(1, full_level / 2, 1);
            const auto place = [&](int cell) { return place_in(cell_position(cell), false) + outward; };
            if (node.blended_cells.empty())
                add(place(node.level_cell), 0, starts[facing], starts[facing + 1]);
            for (uint32_t quad = starts[facing]; !node.blended_cells.empty() && quad < starts[facing + 1];
                 ++quad)
                add(place(node.blended_cells[quad - starts[0]]), 0, quad, quad + 1);
        }
    }
    void add_piece(const PiecePlace& piece, uint32_t index) {
        add(place_in(piece.cell & (chunk_side - 1), piece.above_water), piece.distance, index, index);
    }

    void append_to(ClusterList& list) {
        std::ranges::sort(items_, std::greater());
        for (const auto& [steps, distance, first, end] : items_) {
            if (first != end) {
                add_run(*candidate_, Draw::blend, first, end, list);
                continue;
            }
            ClusterList::Segment& segment =
                segment_for(Draw::blend, list.segments.empty() ? 0 : list.segments.back().page, list);
            ++segment.quads;
            segment.clusters.emplace_back(first | piece_level << 22 | 1 << 26, 0);
        }
    }

private:
    /// In halves of a cell across, and sixteenths up.
    static ivec3 place_in(ivec3 cell, bool above_water) {
        return cell * ivec3(2, 16, 2) + ivec3(0, above_water ? full_level + 1 : full_level / 2, 0);
    }
    /// A piece has an empty range, at its index.
    void add(ivec3 place, float distance, uint32_t first, uint32_t end) {
        const ivec3 steps = glm::abs(place - eye_);
        items_.emplace_back(steps.y << 16 | steps.z << 8 | steps.x, distance, first, end);
    }

    ivec3 eye_;
    const Candidate* candidate_ = nullptr;
    std::vector<std::tuple<int, float, uint32_t, uint32_t>> items_;
};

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

ClusterList stained_clusters(const ChunkMeshes& meshes, const Culling& culling) {
    ClusterList list;
    for (const Candidate& each : candidates(meshes, culling, first_blended_bucket, bucket_count))
        if (each.node->has_stained())
            add_buckets(each, Draw::blend, first_blended_bucket, each.facings, list);
    return list;
}

ClusterList blended_clusters(const ChunkMeshes& meshes, const Culling& culling,
                             std::span<const PiecePlace> pieces) {
    std::map<std::tuple<int, int, uint32_t>, BlendOrder, std::greater<>> orders;
    const auto order_at = [&](NodePos position) -> BlendOrder& {
        return orders.try_emplace(candidate_at(position, culling).key(), position, culling).first->second;
    };
    const std::vector<Candidate> nodes = candidates(meshes, culling, first_blended_bucket, bucket_count);
    for (const Candidate& each : nodes) order_at(each.node->position).add_faces(each);
    for (uint32_t i = 0; i < pieces.size(); ++i) {
        const ChunkPos chunk = chunk_of(pieces[i].cell);
        order_at({{0, column_of(chunk)}, chunk.y}).add_piece(pieces[i], i);
    }
    ClusterList list;
    for (auto& [key, order] : orders) order.append_to(list);
    return list;
}

}  // namespace gloam
