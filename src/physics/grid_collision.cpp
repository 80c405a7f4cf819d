#include "physics/grid_collision.h"

#include <algorithm>

namespace gloam {
namespace {

/// Touching is not overlapping. This is well above a double's rounding at the world's edge.
constexpr double skin = 1e-5;

bool overlap_on(int axis, const Bounds& one, const Bounds& other) {
    return one.low[axis] < other.high[axis] - skin && one.high[axis] > other.low[axis] + skin;
}

/// Bounds count from the body's position, so that the sums are the same anywhere in the world.
Bounds bounds_of(const Body& body) {
    return {{-body.half_width, 0, -body.half_width}, {body.half_width, body.height, body.half_width}};
}

void add_obstacles(const Body& body, const Block& block, BlockPos at, std::vector<Bounds>& obstacles) {
    if (!block.definition.solid) return;
    for (const ShapeBox& box : block.boxes)
        obstacles.push_back(Bounds{box.low, box.high}.moved(dvec3(at) - body.position));
}

/// How much of `motion` is free, taking one axis at a time with the vertical first.
dvec3 slide(Bounds moving, dvec3 motion, const std::vector<Bounds>& obstacles) {
    for (const int axis : {1, 0, 2}) {
        for (const Bounds& obstacle : obstacles) {
            if (!overlap_on((axis + 1) % 3, moving, obstacle) ||
                !overlap_on((axis + 2) % 3, moving, obstacle))
                continue;
            const double ahead = obstacle.low[axis] - moving.high[axis];
            const double behind = obstacle.high[axis] - moving.low[axis];
            if (motion[axis] > 0 && ahead > -skin) motion[axis] = std::min(motion[axis], ahead);
            if (motion[axis] < 0 && behind < skin) motion[axis] = std::max(motion[axis], behind);
        }
        moving.low[axis] += motion[axis];
        moving.high[axis] += motion[axis];
    }
    return motion;
}

double ground_distance(dvec3 motion) {
    return motion.x * motion.x + motion.z * motion.z;
}

}  // namespace

void move_body(World& world, Body& body, double seconds, double step_height, std::span<const Bounds> others) {
    const dvec3 wanted = body.velocity * seconds;
    const Bounds bounds = bounds_of(body);
    const Box swept{block_of(body.position + bounds.low + glm::min(wanted, 0.0)),
                    block_of(body.position + bounds.high + glm::max(wanted, dvec3(0, step_height, 0)))};
    static thread_local std::vector<Bounds> obstacles;
    obstacles.clear();
    for (const Bounds& other : others) obstacles.push_back(other.moved(-body.position));
    swept.for_each([&](BlockPos at) {
        if (const BlockState state = world.block(at); state != BlockState::air)
            add_obstacles(body, world.blocks()[state], at, obstacles);
    });

    dvec3 moved = slide(bounds, wanted, obstacles);
    body.on_ground = moved.y > wanted.y;
    if (moved.y != wanted.y) body.velocity.y = 0;
    if (body.on_ground && ground_distance(moved) < ground_distance(wanted)) {
        dvec3 stepped = slide(bounds, {wanted.x, step_height, wanted.z}, obstacles);
        stepped += slide(bounds.moved(stepped), {0, moved.y - stepped.y, 0}, obstacles);
        if (ground_distance(stepped) > ground_distance(moved) + skin * skin) moved = stepped;
    }
    body.against_wall = moved.x != wanted.x || moved.z != wanted.z;
    if (moved.x != wanted.x) body.velocity.x = 0;
    if (moved.z != wanted.z) body.velocity.z = 0;
    body.position = glm::clamp(body.position + moved, -double{world_limit}, double{world_limit});
}

bool overlaps(const Body& body, const Block& block, BlockPos at) {
    std::vector<Bounds> obstacles;
    add_obstacles(body, block, at, obstacles);
    const Bounds bounds = bounds_of(body);
    return std::ranges::any_of(obstacles, [&](const Bounds& other) {
        return overlap_on(0, bounds, other) && overlap_on(1, bounds, other) && overlap_on(2, bounds, other);
    });
}

}  // namespace gloam
