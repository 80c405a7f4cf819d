#include "sim/region.h"

#include <algorithm>
#include <cmath>

namespace gloam {

ChunkSpan ChunkSphere::span(ColumnPos column, int margin) const {
    const dvec2 gap = glm::max(glm::abs(dvec2(column) - dvec2(column_of(centre))) - (1.0 + margin), 0.0);
    const double reach = static_cast<double>(radius) / chunk_side;
    const double left = reach * reach - glm::dot(gap, gap);
    if (left <= 0) return {};
    const int half = static_cast<int>(std::ceil(std::sqrt(left))) + margin;
    return {centre.y - half, centre.y + half};
}

bool Region::contains(ChunkPos chunk, int margin) const {
    return std::ranges::any_of(spheres, [&](const ChunkSphere& sphere) {
        return sphere.span(column_of(chunk), margin).contains(chunk.y);
    });
}

bool Region::touches(ColumnPos column, int margin) const {
    return std::ranges::any_of(
        spheres, [&](const ChunkSphere& sphere) { return !sphere.span(column, margin).empty(); });
}

std::vector<int> Region::heights(ColumnPos column, int margin) const {
    std::vector<int> heights;
    for (const ChunkSphere& sphere : spheres) {
        const ChunkSpan span = sphere.span(column, margin);
        for (int y = span.low; y <= span.high; ++y) heights.push_back(y);
    }
    std::ranges::sort(heights);
    heights.erase(std::ranges::unique(heights).begin(), heights.end());
    return heights;
}

std::vector<ColumnPos> Region::columns(int margin) const {
    std::vector<ColumnPos> columns;
    for (const ChunkSphere& sphere : spheres) {
        const int reach = sphere.radius / chunk_side + 1 + margin;
        for (int z = -reach; z <= reach; ++z)
            for (int x = -reach; x <= reach; ++x)
                if (const ColumnPos column = column_of(sphere.centre) + ivec2(x, z);
                    !sphere.span(column, margin).empty())
                    columns.push_back(column);
    }
    sort_columns(columns);
    std::ranges::stable_sort(columns, {}, [&](ColumnPos column) { return distance_to(column); });
    return columns;
}

double Region::distance_to(ColumnPos column) const {
    double nearest = INFINITY;
    for (const ChunkSphere& sphere : spheres)
        nearest = std::min(nearest, glm::distance(dvec2(column), dvec2(column_of(sphere.centre))));
    return nearest;
}

}  // namespace gloam
