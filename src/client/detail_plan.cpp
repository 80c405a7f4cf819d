#include "client/detail_plan.h"

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

constexpr double lenience_once_split = 1.06;

dvec2 corner_of(TilePos tile) {
    return dvec2(tile.column) * static_cast<double>(tile.side());
}

double gap_between(ivec2 square, TilePos tile) {
    const dvec2 offset = corner_of(tile) - dvec2(square) * double{Viewer::step};
    return glm::length(
        glm::max(glm::max(offset - double{Viewer::step}, -offset - static_cast<double>(tile.side())), 0.0));
}

bool touches(const Viewer::Wedge& wedge, ivec2 eye, TilePos tile) {
    const dvec2 offset = corner_of(tile) + tile.side() / 2.0 - (dvec2(eye) + 0.5) * double{Viewer::step};
    const double radius = (tile.side() + Viewer::step) * std::numbers::sqrt2 / 2;
    const double distance = glm::length(offset);
    return distance <= radius ||
           std::acos(std::clamp(glm::dot(offset / distance, wedge.forward), -1.0, 1.0)) <=
               wedge.half_angle + std::asin(radius / distance);
}

}  // namespace

double Viewer::gap_to(TilePos tile) const {
    return gap_between(centre, tile);
}

bool Viewer::wants_finer_than(TilePos tile, double lenience) const {
    if (tile.level <= finest_level) return false;
    const double ratio = std::hypot(gap_between(eye, tile), above) / (lenience * (1 << tile.level));
    return ratio < least_detail || (ratio < detail && (!wedge || touches(*wedge, eye, tile)));
}

std::vector<DetailPlan::Leaf> DetailPlan::make(std::span<const Viewer> viewers, double limit,
                                               const std::function<bool(TilePos)>& is_air) {
    absl::flat_hash_set<TilePos> roots;
    for (const Viewer& viewer : viewers) {
        const ivec3 centre(viewer.centre.x * Viewer::step, 0, viewer.centre.y * Viewer::step);
        const ivec3 reach(viewer.distance + Viewer::step, 0, viewer.distance + Viewer::step);
        Box{chunk_of(centre - reach) >> max_level, chunk_of(centre + reach) >> max_level}.for_each(
            [&](ivec3 root) { roots.insert({max_level, column_of(root)}); });
    }

    const absl::flat_hash_set<TilePos> split_before = std::exchange(split_, {});
    std::vector<Leaf> leaves;
    for (std::vector<TilePos> open(roots.begin(), roots.end()); !open.empty();) {
        const TilePos tile = open.back();
        open.pop_back();
        const double lenience = split_before.contains(tile) ? lenience_once_split : 1;
        double gap = INFINITY;
        bool split = false;
        for (const Viewer& viewer : viewers) {
            const double own_gap = viewer.gap_to(tile);
            if (own_gap >= std::min<double>(viewer.distance, limit)) continue;
            gap = std::min(gap, own_gap);
            split = split || viewer.wants_finer_than(tile, viewer.is_exact ? 1 : lenience);
        }
        if (gap == INFINITY || is_air(tile)) continue;
        if (!split) {
            leaves.push_back({tile, gap});
            continue;
        }
        split_.insert(tile);
        for (int quarter = 0; quarter < 4; ++quarter) open.push_back(tile.child(quarter));
    }
    std::ranges::sort(leaves, {}, [](const Leaf& leaf) {
        return std::tuple(leaf.gap, leaf.tile.level, leaf.tile.column.x, leaf.tile.column.y);
    });
    return leaves;
}

}  // namespace gloam
