#pragma once

#include <span>
#include <vector>

#include "sim/player.h"

namespace gloam {

/// The time of day.
struct DayClock {
    double hours = 9;             ///< From midnight of the first day; it does not wrap.
    double minutes_per_day = 20;  ///< Of real time. Zero stops the clock.

    void advance(double seconds) {
        if (minutes_per_day > 0) hours += seconds * 24 / (minutes_per_day * 60);
    }
};

/// The game's state, and the fixed tick that is its only writer. The same commands give the same
/// state, whatever the frame rate and whatever has been loaded.
class Sim {
public:
    Sim(World& world, DayClock clock) : world_(world), clock_(clock) {}

    /// Returns the player's id.
    uint32_t add_player(const Player& player);
    /// Whether the chunks round every player are resident, so that tick() will not wait for them.
    bool ready() const;
    /// `commands` are stamped with ticks(), at most one for each player.
    void tick(std::span<const Command> commands);

    uint64_t ticks() const { return ticks_; }
    const DayClock& clock() const { return clock_; }
    const Player& player(uint32_t id) const { return players_.at(id); }

private:
    World& world_;
    DayClock clock_;
    std::vector<Player> players_;
    uint64_t ticks_ = 0;
};

}  // namespace gloam
