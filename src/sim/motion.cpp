#include "sim/motion.h"

#include <algorithm>

#include "sim/command.h"

namespace gloam {
namespace {

constexpr double terminal_speed = 70;
constexpr double slowest_bounce = 1.5;
constexpr double at_rest = 1e-3;

/// Moves `value` towards `target`, closing the share `grip` of the gap in a second.
void ease(double& value, double target, double grip) {
    value += (target - value) * std::min(grip * tick_seconds, 1.0);
}

void ease_level(dvec3& velocity, dvec3 target, double grip) {
    ease(velocity.x, target.x, grip);
    ease(velocity.z, target.z, grip);
}

void fall(Entity& entity) {
    double& climb = entity.body.velocity.y;
    climb = std::max(climb - entity.gravity * tick_seconds, std::min(climb, -terminal_speed));
}

void drift(Entity& entity) {
    dvec3& velocity = entity.body.velocity;
    if (entity.flying || entity.gravity == 0) return;
    if (entity.in_fluid) {
        ease_level(velocity, {}, 3);
        return ease(velocity.y, -1, 4);
    }
    fall(entity);
    if (!entity.body.on_ground) return;
    ease_level(velocity, {}, entity.friction);
    if (std::abs(velocity.x) + std::abs(velocity.z) < at_rest) velocity.x = velocity.z = 0;
}

}  // namespace

void steer(Entity& entity, dvec3 velocity, double jump_height) {
    Body& body = entity.body;
    const double jump_speed = std::sqrt(2 * std::max(entity.gravity * jump_height, 0.0));
    entity.steered = true;
    if (entity.flying) {
        ease_level(body.velocity, velocity, 7);
        ease(body.velocity.y, velocity.y, 9);
    } else if (entity.in_fluid) {
        ease_level(body.velocity, velocity * 0.62, 6);
        ease(body.velocity.y, velocity.y * 0.8 - 0.7, 5);
        if (jump_height > 0 && body.against_wall) body.velocity.y = jump_speed * 0.8;  // On to the bank.
    } else {
        ease_level(body.velocity, velocity, body.on_ground ? 16 : 4);
        // Half a tick of gravity more makes the sum over ticks equal the true parabola.
        if (jump_height > 0 && body.on_ground)
            body.velocity.y = jump_speed + entity.gravity * tick_seconds / 2;
        fall(entity);
    }
}

bool move_entity(World& world, Entity& entity, std::span<const Bounds> obstacles) {
    Body& body = entity.body;
    if (!std::exchange(entity.steered, false)) drift(entity);
    entity.impact = 0;
    if (body.velocity == dvec3(0)) return false;

    const dvec3 from = body.position;
    const dvec3 wanted = body.velocity = glm::clamp(body.velocity, -top_speed, top_speed);
    if (!entity.collides) {
        body.position = glm::clamp(from + wanted * tick_seconds, -1.0 * world_limit, 1.0 * world_limit);
        return true;
    }
    const bool was_on_ground = body.on_ground;
    move_body(world, body, tick_seconds, entity.step_height, obstacles);
    if (body.on_ground && !was_on_ground) entity.impact = -wanted.y;
    for (int axis = 0; axis < 3 && entity.bounce > 0; ++axis)
        if (body.velocity[axis] == 0 && std::abs(wanted[axis]) > slowest_bounce)
            body.velocity[axis] = -wanted[axis] * entity.bounce;
    entity.in_fluid =
        world.block_at(block_of(body.position + dvec3(0, std::min(0.5, body.height / 2), 0))).is_wet();
    return body.position != from;
}

}  // namespace gloam
