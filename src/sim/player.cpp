#include "sim/player.h"

#include <cmath>

namespace gloam {
namespace {

constexpr double step_height = 0.6;
constexpr double terminal_speed = 70;

/// Moves `value` towards `target`, closing the share `grip` of the gap in a second.
template <class T>
void ease(T& value, T target, double grip) {
    value += (target - value) * (grip * tick_seconds);
}

/// Level with the ground, and no longer than one.
dvec2 heading(const Player& player, vec2 move) {
    const dvec2 level(player.look.x, player.look.z);
    const dvec2 forward = glm::length(level) > 0 ? glm::normalize(level) : dvec2(0, -1);
    const dvec2 wish = forward * double{move.y} + dvec2(-forward.y, forward.x) * double{move.x};
    return wish / std::max(glm::length(wish), 1.0);
}

void steer(Body& body, dvec2 wish, double grip) {
    ease(body.velocity.x, wish.x, grip);
    ease(body.velocity.z, wish.y, grip);
}

double jump_speed() {
    return std::sqrt(2 * Player::gravity * Player::jump_height);
}

}  // namespace

void move_player(World& world, Player& player, const Command& command) {
    Body& body = player.body;
    player.flying = player.flying != command.toggle_flight;
    const BlockState at_waist = world.block(block_of(body.position + dvec3(0, 0.5, 0)));
    player.swimming =
        !player.flying && (world.blocks()[at_waist].definition.fluid || world.blocks()[at_waist].water);

    const dvec2 wish = heading(player, command.move);
    const double climb = (command.rise ? 1 : 0) - (command.sink ? 1 : 0);
    if (player.flying) {
        const double speed = command.sprint ? 50 : 14;
        steer(body, wish * speed, 7);
        ease(body.velocity.y, climb * speed * 0.7, 9);
    } else if (player.swimming) {
        steer(body, wish * (command.sprint ? 4.2 : 2.8), 6);
        ease(body.velocity.y, climb * 3.6 - 0.7, 5);
        if (command.rise && body.against_wall) body.velocity.y = jump_speed() * 0.8;  // On to the bank.
    } else {
        steer(body, wish * Player::walk_speed * (command.sprint ? 1.5 : 1), body.on_ground ? 16 : 4);
        // Half a tick of gravity more makes the sum over ticks equal the true parabola.
        if (command.rise && body.on_ground)
            body.velocity.y = jump_speed() + Player::gravity * tick_seconds / 2;
        body.velocity.y = std::max(body.velocity.y - Player::gravity * tick_seconds, -terminal_speed);
    }
    move_body(world, body, tick_seconds, step_height);
}

}  // namespace gloam
