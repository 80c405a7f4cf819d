#include "sim/streamer.h"

#include <algorithm>
#include <cmath>

namespace gloam {
namespace {

constexpr int load_margin = 1;
/// Wider than the other, so that pacing to and fro over a border loads nothing twice.
constexpr int keep_margin = 2;

}  // namespace

ChunkSpan ChunkSphere::span(ColumnPos column, int margin) const {
    const dvec2 gap = glm::max(glm::abs(dvec2(column) - dvec2(column_of(centre))) - (1.0 + margin), 0.0);
    const double reach = static_cast<double>(radius) / chunk_side;
    const double left = reach * reach - glm::dot(gap, gap);
    if (left <= 0) return {};
    const int half = static_cast<int>(std::ceil(std::sqrt(left))) + margin;
    return {centre.y - half, centre.y + half};
}

std::vector<ColumnPos> ChunkSphere::columns(int margin) const {
    const int reach = radius / chunk_side + 1 + margin;
    std::vector<ColumnPos> columns;
    for (int z = -reach; z <= reach; ++z)
        for (int x = -reach; x <= reach; ++x)
            if (!span(column_of(centre) + ivec2(x, z), margin).empty())
                columns.push_back(column_of(centre) + ivec2(x, z));
    std::ranges::stable_sort(columns, {}, [&](ColumnPos column) {
        const ivec2 offset = column - column_of(centre);
        return offset.x * offset.x + offset.y * offset.y;
    });
    return columns;
}

void Streamer::update(const ChunkSphere& sphere) {
    if (sphere != sphere_) {
        sphere_ = sphere;
        wanted_ = sphere.columns(load_margin);
        next_ = 0;
        world_.evict([&](ColumnPos column) { return sphere.span(column, keep_margin); });
    }
    jobs_.collect();
    while (next_ < wanted_.size() && !jobs_.full()) load(wanted_[next_++]);
}

void Streamer::load(ColumnPos column) {
    const ChunkSpan wanted = sphere_.span(column, load_margin);
    if (wanted.empty() || loading_.contains(column)) return;
    std::vector<int> missing;
    for (int y = wanted.low; y <= wanted.high; ++y)
        if (!world_.resident_chunk(chunk_in(column, y))) missing.push_back(y);
    if (missing.empty()) return;

    loading_.insert(column);
    jobs_.submit(sphere_.distance_to(chunk_in(column, sphere_.centre.y)),
                 [this, source = world_.source(), column, missing, with_sky = !world_.span(column)] {
                     return [this, loaded = load_column(*source, column, missing, with_sky)] {
                         world_.insert(loaded);
                         loading_.erase(loaded.position);
                         load(loaded.position);  // The sphere may have moved meanwhile.
                     };
                 });
}

}  // namespace gloam
