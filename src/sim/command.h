#pragma once

#include "voxel/block.h"

namespace gloam {

inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;

/// All that one player does in one tick. Nothing else lets a player change the game.
struct Command {
    uint64_t tick = 0;
    uint32_t player = 0;
    vec2 move{0};  ///< Rightward and forward, each from -1 to 1.
    /// A direction, not angles, which keeps sines out of the tick: libraries round them differently.
    vec3 look{0, 0, -1};
    bool rise = false;  ///< Jumps, swims up or flies up.
    bool sink = false;
    bool sprint = false;
    bool toggle_flight = false;
    bool dig = false;
    bool build = false;
    BlockState held = BlockState::air;
};

}  // namespace gloam
