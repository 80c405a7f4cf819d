#pragma once

#include <algorithm>
#include <span>

#include "voxel/block.h"

namespace gloam {

/// Builds a binary tree over items that have a `position` and `bounds()`, by halving their box along its
/// longest side. `visit(items, bounds)` is called for each node, depth first.
template <class Item, class Visit>
void halve(std::span<Item> items, const Visit& visit) {
    ShapeBox all = items[0].bounds();
    ShapeBox middles{items[0].position, items[0].position};
    for (const Item& item : items) {
        all = {glm::min(all.low, item.bounds().low), glm::max(all.high, item.bounds().high)};
        middles = {glm::min(middles.low, item.position), glm::max(middles.high, item.position)};
    }
    visit(items, all);
    if (items.size() == 1) return;
    const vec3 size = middles.high - middles.low;
    const int level_axis = size.x > size.z ? 0 : 2;
    const int axis = size.y > size[level_axis] ? 1 : level_axis;
    const float middle = middles.low[axis] + size[axis] / 2;
    size_t low = items.size() - std::ranges::partition(items, [&](const Item& item) {
                                    return item.position[axis] < middle;
                                }).size();
    if (low == 0 || low == items.size() || size[axis] < 1e-4f) low = items.size() / 2;
    halve(items.first(low), visit);
    halve(items.subspan(low), visit);
}

}  // namespace gloam
