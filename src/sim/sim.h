#pragma once

#include <span>

#include "sim/block_updates.h"
#include "sim/command.h"
#include "sim/dynamics.h"
#include "sim/navigation.h"

namespace gloam {

/// The time of day.
struct DayClock {
    double hours = 9;             ///< From midnight of the first day; it does not wrap.
    double minutes_per_day = 20;  ///< Of real time. Zero stops the clock.

    void advance(double seconds) {
        if (minutes_per_day > 0) hours += seconds * 24 / (minutes_per_day * 60);
    }
};

/// What a game has said of its air. The rest follows the settings.
struct Weather {
    std::optional<double> day_minutes;
    std::optional<double> clouds;
    std::optional<double> haze;
    std::optional<double> darkest;
};

/// A game's own part of a tick.
struct Rules {
    /// Once the commands are in, and before anything moves.
    std::function<void()> update;
    /// Once everything has moved.
    std::function<void(const std::vector<Contact>&, const std::vector<Collision>&)> settle;
};

/// The game's state, and the fixed tick that is its only writer. The same commands give the same
/// state, whatever the frame rate and whatever has been loaded.
class Sim {
public:
    /// Entities that are further than this from every player, along any axis, stand still.
    static constexpr double waking_distance = 128;

    explicit Sim(const BlockRegistry& blocks) : world(blocks) {}

    /// Whether the chunks round every player are resident, so that tick() will not wait for them.
    bool ready();
    /// `commands` are stamped with `ticks`, at most one for each player.
    void tick(std::span<const Command> commands, const Rules& rules);
    /// Changes the world, and lets the blocks that watch for it know.
    void apply(const Edit& edit);

    /// Null until the game has given the player one.
    Entity* player(int number);
    void set_player(int number, Entity& entity);
    /// Of this tick, and of the one before.
    std::span<const Command> commands() const { return commands_; }
    const Command& command_of(const Entity& entity, bool earlier = false) const;
    /// Of every edit so far, in order.
    uint64_t edit_hash() const { return edit_hash_; }

    World world;
    Entities entities;
    Dynamics dynamics;
    Navigation navigation;
    BlockUpdates updates;
    DayClock clock;
    Weather weather;
    /// The names that commands may hold.
    std::vector<std::string> actions;
    uint64_t ticks = 0;
    uint64_t seed = 0;
    /// Started afresh from the seed for each tick, so that a save need not hold it.
    Random random{0};

private:
    void wake();

    std::array<EntityId, max_players> players_{};
    std::vector<Command> commands_;
    std::vector<Command> earlier_commands_;
    uint64_t edit_hash_ = 0;
};

/// Throws BadInput if it has gone.
Entity& entity_of(Sim& sim, EntityId id);

}  // namespace gloam
