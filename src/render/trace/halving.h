#pragma once

#include <algorithm>
#include <span>

#include "voxel/block.h"

namespace gloam {

/// Builds a binary tree over items that have a `position` and `bounds()`, by halving them along their longest
/// side. `visit(items, bounds)` is called for each node, depth first.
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
    const size_t half = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + half, {}, [axis](const Item& item) { return item.position[axis]; });
    halve(items.first(half), visit);
    halve(items.subspan(half), visit);
}

}  // namespace gloam
