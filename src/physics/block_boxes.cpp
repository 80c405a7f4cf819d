#include "physics/block_boxes.h"

#include <algorithm>

namespace gloam {
namespace {

/// The cells round `seed` whose blocks all hold `shape`, along the axes that it fills.
Box grow(World& world, BlockPos seed, const ShapeBox& shape, const Box& limit) {
    const auto holds_shape = [&](const Box& layer) {
        bool all = !layer.intersection(limit).empty();
        layer.intersection(limit).for_each([&](BlockPos at) {
            const Block& block = world.block_at(at);
            all = all && block.definition.solid && std::ranges::any_of(block.boxes, [&](const ShapeBox& box) {
                      return glm::min(box.low, shape.low) == box.low &&
                             glm::max(box.high, shape.high) == box.high;
                  });
        });
        return all;
    };
    Box grown{seed, seed};
    for (const int axis : {0, 2, 1}) {
        if (shape.low[axis] > 0 || shape.high[axis] < 1) continue;
        for (const int way : {-1, 1}) {
            Box layer = grown;
            for (int at = seed[axis] + way;; at += way) {
                layer.low[axis] = layer.high[axis] = at;
                if (!holds_shape(layer)) break;
                grown.include(layer);
            }
        }
    }
    return grown;
}

}  // namespace

std::vector<Bounds> solid_boxes(World& world, const Box& cells) {
    std::vector<Bounds> boxes;
    cells.for_each([&](BlockPos at) {
        const Block& block = world.block_at(at);
        if (!block.definition.solid) return;
        for (const ShapeBox& shape : block.boxes) {
            const Bounds own = Bounds{shape.low, shape.high}.moved(at);
            if (std::ranges::any_of(boxes, [&](const Bounds& box) { return box.contains(own); })) continue;
            const Box grown = grow(world, at, shape, cells);
            boxes.push_back({dvec3(grown.low) + dvec3(shape.low), dvec3(grown.high) + dvec3(shape.high)});
        }
    });
    return boxes;
}

}  // namespace gloam
