#include "render/blocks/chunk_meshes.h"

#include <algorithm>
#include <ranges>

namespace gloam {
namespace {

/// An instance number has ten signed bits for each axis.
constexpr int max_chunk_offset = 511;

const int first_blended = bucket_of(Draw::blend, 0);

std::vector<uint16_t> cells_to_sort(const Mesh& mesh) {
    const std::span<const Quad> blended = std::span(mesh.quads).subspan(mesh.starts[first_blended]);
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

}  // namespace

void append_quad_indices(uint32_t quad, std::vector<uint32_t>& indices) {
    for (const uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(quad * 4 + corner);
}

std::vector<Box> ChunkMeshes::update(gpu::FrameGraph& graph, const std::vector<MeshUpdate>& updates) {
    std::vector<Box> changed;
    std::vector<std::pair<gpu::BufferSlice, QuadPool::Range>> copies;
    // Only a chunk's last update counts; two copies to one place would race.
    PositionSet<ChunkPos> seen;
    for (const auto& [position, mesh] : std::views::reverse(updates)) {
        if (!seen.insert(position).second) continue;
        remove(position, changed);
        if (mesh.quads.empty()) continue;
        const QuadPool::Range range = pool_.allocate(mesh.quads.size());
        copies.emplace_back(graph.upload(mesh.quads), range);
        changed.push_back(mesh.cells.moved(origin_of(position)));
        indices_[position] = entries_.size();
        entries_.push_back({position, mesh.cells, range, mesh.starts, cells_to_sort(mesh)});
    }
    if (copies.empty()) return changed;

    gpu::Pass& pass = graph.pass("upload", gpu::PassKind::copy);
    for (size_t page = 0; page < pool_.page_count(); ++page) pass.write(pool_.page(page));
    pass.keep();
    pass.record([this, copies = std::move(copies)](gpu::Commands& commands) {
        for (const auto& [staged, range] : copies)
            commands.copy(staged, pool_.page(range.page), range.first * sizeof(Quad));
    });
    return changed;
}

void ChunkMeshes::remove(ChunkPos position, std::vector<Box>& changed) {
    const auto found = indices_.find(position);
    if (found == indices_.end()) return;
    Entry& entry = entries_[found->second];
    changed.push_back(entry.cells.moved(origin_of(position)));
    pool_.release(entry.range);
    indices_.at(entries_.back().position) = found->second;
    std::swap(entry, entries_.back());
    entries_.pop_back();
    indices_.erase(found);
}

std::vector<ChunkMeshes::Visible> ChunkMeshes::visible(const Culling& culling, int first_bucket,
                                                       int end_bucket) const {
    const ChunkPos home = chunk_of(block_of(culling.eye));
    const vec3 eye(culling.eye - dvec3(origin_of(home)));
    std::vector<Visible> chunks;
    for (const Entry& entry : entries_) {
        if (entry.starts[first_bucket] == entry.starts[end_bucket]) continue;
        const ivec3 offset = entry.position - home;
        if (glm::clamp(offset, -max_chunk_offset, max_chunk_offset) != offset) continue;
        const vec3 low = vec3(origin_of(offset) + entry.cells.low) - eye;
        const vec3 high = vec3(origin_of(offset) + entry.cells.high + 1) - eye;
        if (culling.frustum && !culling.frustum->touches(low, high)) continue;
        const glm::uvec3 bits(offset & 1023);
        const int order =
            culling.parallel ? steps(offset - ivec3(glm::sign(*culling.parallel)) * 1024) : steps(offset);
        chunks.push_back(
            {&entry, order, bits.x | bits.y << 10 | bits.z << 20, facings_seen(culling, low, high)});
    }
    std::ranges::sort(chunks, {},
                      [](const Visible& chunk) { return std::pair(chunk.order, chunk.instance); });
    return chunks;
}

std::array<DrawList, 2> ChunkMeshes::solid_draws(const Culling& culling) const {
    std::array<DrawList, 2> lists;
    for (DrawList& list : lists)
        for (uint32_t page = 0; page < pool_.page_count(); ++page) list.batches.push_back({page});
    for (const Visible& chunk : visible(culling, 0, first_blended))
        for (size_t draw = 0; draw < lists.size(); ++draw)
            add_buckets(chunk, static_cast<Draw>(draw), lists[draw].batches[chunk.entry->range.page],
                        lists[draw].quads);
    return lists;
}

DrawList ChunkMeshes::blended_draws(const Culling& culling) const {
    DrawList list;
    const std::vector<Visible> chunks = visible(culling, first_blended, bucket_count);
    for (const Visible& chunk : std::views::reverse(chunks)) {
        const bool sorted = !chunk.entry->blended_cells.empty();
        if (list.batches.empty() || list.batches.back().page != chunk.entry->range.page ||
            list.batches.back().indices.empty() == sorted)
            list.batches.push_back({chunk.entry->range.page});
        if (sorted)
            add_sorted(chunk, culling, list.batches.back(), list.quads);
        else
            add_buckets(chunk, Draw::blend, list.batches.back(), list.quads);
    }
    return list;
}

void ChunkMeshes::add_buckets(const Visible& chunk, Draw draw, DrawList::Batch& batch, size_t& quads) {
    const uint32_t* starts = &chunk.entry->starts[bucket_of(draw, 0)];
    for (int facing = 0; facing < facing_count; ++facing) {
        // Neighbouring buckets are drawn as one.
        const uint32_t from = starts[facing];
        while ((chunk.facings >> facing & 1) != 0) ++facing;
        const uint32_t to = starts[facing];
        quads += to - from;
        for (uint32_t first = from; first < to; first += DrawList::max_quads)
            batch.draws.push_back({6 * std::min(to - first, DrawList::max_quads), 1, 0,
                                   static_cast<int32_t>(4 * (chunk.entry->range.first + first)),
                                   chunk.instance});
    }
}

void ChunkMeshes::add_sorted(const Visible& chunk, const Culling& culling, DrawList::Batch& batch,
                             size_t& quads) {
    const Entry& entry = *chunk.entry;
    const dvec3 eye = culling.parallel ? dvec3(glm::sign(*culling.parallel)) * 64.0
                                       : culling.eye - dvec3(origin_of(entry.position));
    const ivec3 eye_cell = glm::clamp(block_of(eye), -1, chunk_side);
    std::vector<std::pair<int, uint32_t>> order;
    for (int facing = 0; facing < facing_count; ++facing) {
        if ((chunk.facings >> facing & 1) == 0) continue;
        // A face lies half-way between its cell and the next.
        const ivec3 outward = facing == plant_facing ? ivec3(0) : normal_of(facing);
        for (uint32_t quad = entry.starts[first_blended + facing];
             quad < entry.starts[first_blended + facing + 1]; ++quad) {
            const ivec3 cell = cell_position(entry.blended_cells[quad - entry.starts[first_blended]]);
            order.emplace_back(-steps(2 * (cell - eye_cell) + outward), quad);
        }
    }
    if (order.empty()) return;
    std::ranges::sort(order);
    batch.draws.push_back({static_cast<uint32_t>(6 * order.size()), 1,
                           static_cast<uint32_t>(batch.indices.size()),
                           static_cast<int32_t>(4 * entry.range.first), chunk.instance});
    for (const auto& [distance, quad] : order) append_quad_indices(quad, batch.indices);
    quads += order.size();
}

}  // namespace gloam
