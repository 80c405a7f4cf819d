#pragma once

#include "physics/grid_collision.h"
#include "sim/command.h"

namespace gloam {

/// Speeds are in blocks a second.
struct Player {
    static constexpr double eye_height = 1.62;
    static constexpr double walk_speed = 4.5;
    static constexpr double gravity = 28;
    static constexpr double jump_height = 1.25;

    Body body;
    dvec3 look{0, 0, -1};
    bool flying = false;
    bool swimming = false;

    dvec3 eye() const { return body.position + dvec3(0, eye_height, 0); }
};

/// Walks, jumps, swims or flies for one tick, the way that the player already looks.
void move_player(World& world, Player& player, const Command& command);

}  // namespace gloam
