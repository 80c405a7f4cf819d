#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "core/math.h"

namespace gloam {

inline constexpr int ticks_per_second = 60;
inline constexpr double tick_seconds = 1.0 / ticks_per_second;
inline constexpr int max_players = 4;
/// A stick or a trigger counts as down from here.
inline constexpr float half_pushed = 0.5f;

/// What a player chose in a menu, or typed in the console.
struct Message {
    std::string name;
    std::string data;  ///< A script's plain value, as JSON.
    friend bool operator==(const Message&, const Message&) = default;
};

/// All that one player does in one tick. Nothing else lets a player change the game, and a player takes
/// part in just the ticks that have a command of theirs.
struct Command {
    uint64_t tick = 0;
    int player = 1;
    vec3 look{0, 0, -1};
    /// How far each action that is held is pushed, from 0 to 1.
    std::map<std::string, float, std::less<>> held;
    /// The actions that have gone down since the last tick, even if they have come up again.
    std::set<std::string, std::less<>> pressed;
    std::vector<Message> messages;

    friend bool operator==(const Command&, const Command&) = default;
};

}  // namespace gloam
