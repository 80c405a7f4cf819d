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
    /// The corners of the box in which light is baked, the sun that `gloam bake` had, and its lights, a line
    /// each.
    std::optional<ivec3> bake_low;
    std::optional<ivec3> bake_high;
    std::optional<dvec3> bake_sun;
    std::optional<std::string> bake_lights;
    std::optional<int> bake_resolution;
    std::optional<bool> bake_directional;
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

    std::optional<Box> baked_box() const {
        return bake_low && bake_high ? std::optional(Box{*bake_low, *bake_high}) : std::nullopt;
    }
    void set_baked_box(const std::optional<Box>& box) {
        bake_low = box ? std::optional(box->low) : std::nullopt;
        bake_high = box ? std::optional(box->high) : std::nullopt;
        if (box) return;
        bake_sun.reset();
        bake_lights.reset();
        bake_resolution.reset();
        bake_directional.reset();
    }

    Rows to_rows() const;
    /// Throws Damaged.
    static WorldState from_rows(const Rows& rows);
};

}  // namespace gloam
