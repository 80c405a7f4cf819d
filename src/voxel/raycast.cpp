#include "voxel/raycast.h"

#include <limits>

namespace gloam {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

std::optional<RayHit> hit_in_cell(World& world, BlockPos cell, dvec3 origin, dvec3 direction, bool fluids) {
    const BlockState state = world.block(cell);
    const Block& block = world.blocks()[state];
    if (block.definition.fluid && !fluids) return std::nullopt;
    std::optional<RayHit> nearest;
    for (const ShapeBox& box : block.boxes) {
        const std::optional<RayHit> hit = enter_box(box, origin - dvec3(cell), direction);
        if (hit && (!nearest || hit->distance < nearest->distance))
            nearest = {cell, state, hit->side, hit->distance};
    }
    return nearest;
}

template <class Stops>
std::optional<RayHit> walk(World& world, dvec3 origin, dvec3 direction, double reach, bool fluids,
                           const Stops& stops) {
    BlockPos cell = block_of(origin);
    dvec3 next_border(infinity);
    for (int axis = 0; axis < 3; ++axis)
        if (direction[axis] != 0)
            next_border[axis] = (cell[axis] - origin[axis] + (direction[axis] > 0 ? 1 : 0)) / direction[axis];

    for (double travelled = 0; travelled <= reach;) {
        const std::optional<RayHit> hit = hit_in_cell(world, cell, origin, direction, fluids);
        if (hit && hit->distance <= reach && stops(world.blocks()[hit->state])) return hit;
        int axis = next_border.x < next_border.y ? 0 : 1;
        if (next_border.z < next_border[axis]) axis = 2;
        travelled = next_border[axis];
        next_border[axis] += 1 / std::abs(direction[axis]);
        cell[axis] += direction[axis] > 0 ? 1 : -1;
    }
    return std::nullopt;
}

}  // namespace

std::optional<RayHit> enter_box(const ShapeBox& box, dvec3 origin, dvec3 direction) {
    RayHit hit{.distance = -infinity};
    double leaves = infinity;
    for (int axis = 0; axis < 3; ++axis) {
        if (direction[axis] == 0) {
            if (origin[axis] < box.low[axis] || origin[axis] >= box.high[axis]) return std::nullopt;
            continue;
        }
        const double to_low = (box.low[axis] - origin[axis]) / direction[axis];
        const double to_high = (box.high[axis] - origin[axis]) / direction[axis];
        leaves = std::min(leaves, std::max(to_low, to_high));
        if (std::min(to_low, to_high) <= hit.distance) continue;
        hit.distance = std::min(to_low, to_high);
        hit.side = static_cast<Side>(2 * axis + (direction[axis] > 0 ? 1 : 0));
    }
    hit.distance = std::max(hit.distance, 0.0);
    return hit.distance <= leaves && leaves > 0 ? std::optional(hit) : std::nullopt;
}

std::optional<RayHit> raycast(World& world, dvec3 origin, dvec3 direction, double reach, bool fluids) {
    return walk(world, origin, direction, reach, fluids, [](const Block&) { return true; });
}

std::optional<RayHit> raycast(World& world, dvec3 origin, dvec3 direction, double reach,
                              const std::function<bool(const Block&)>& stops) {
    return walk(world, origin, direction, reach, false, stops);
}

}  // namespace gloam
