#pragma once

#include <map>
#include <optional>
#include <string>

#include "voxel/coords.h"

namespace gloam {

/// All that a save holds besides blocks.
struct WorldState {
    /// With these, whatever has not been saved is generated; without them it is air.
    std::optional<uint64_t> seed;
    std::optional<int> generator_version;
    /// A game's own terrain (terrain/recipe.h), which generator 2 follows.
    std::optional<std::string> generator_recipe;
    /// The id of the game that made the world, and that alone may change its terrain.
    std::optional<std::string> made_by;
    std::optional<std::string> name;
    /// The corners of the box that an imported model declared.
    std::optional<ivec3> box_low;
    std::optional<ivec3> box_high;
    std::optional<ivec3> spawn;
    std::optional<double> hours;
    std::optional<dvec3> player_position;
    std::optional<dvec3> player_look;
    std::optional<bool> player_flying;
    /// In a recording: the game, another program's world if that was played, and the length of the day.
    std::optional<std::string> recorded_game;
    std::optional<std::string> recorded_input;
    std::optional<double> recorded_day_minutes;

    using Rows = std::map<std::string, std::string>;
    /// Every other key: games' state, and recorded commands.
    Rows others;

    Rows to_rows() const;
    /// Throws Damaged.
    static WorldState from_rows(const Rows& rows);
};

}  // namespace gloam
