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
    /// The corners of the box that an imported model declared.
    std::optional<ivec3> box_low;
    std::optional<ivec3> box_high;
    std::optional<ivec3> spawn;
    std::optional<double> hours;
    std::optional<dvec3> player_position;
    std::optional<dvec3> player_look;
    std::optional<bool> player_flying;

    using Rows = std::map<std::string, std::string>;
    Rows to_rows() const;
    /// Passes over keys that it does not know. Throws Damaged.
    static WorldState from_rows(const Rows& rows);
};

}  // namespace gloam
