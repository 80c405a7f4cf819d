#pragma once

#include <vector>

#include "terrain/material.h"
#include "terrain/noise.h"

namespace gloam {

/// Water fills what is open below this height.
inline constexpr int sea_level = 0;

enum class Biome : uint8_t {
    ocean,
    river,
    beach,
    plains,
    forest,
    birch_forest,
    autumn_forest,
    cherry_grove,
    taiga,
    snowy_taiga,
    savanna,
    desert,
    rock,
    snow,
};

/// The lie of the land at one x and z.
struct Site {
    int height = 0;  ///< The y just above the ground.
    /// How far three-dimensional noise may move the ground up or down, making overhangs.
    float crag = 0;
    float patches = 0;  ///< Small-scale noise for clumps of flowers and the like.
    float warmth = 0;   ///< About -1 to 1, like `rain`.
    float rain = 0;
    Biome biome = Biome::ocean;
    bool frozen = false;
    bool cave_mouth = false;  ///< Caves may reach the surface.

    /// The ground is exactly at `height`, so things can be planted on it.
    bool firm() const { return crag == 0 && !cave_mouth; }
};

/// The sites of a one-layer grid, in its order. Slopes come from neighbouring samples, so the
/// biomes on its outermost rows are only approximate.
std::vector<Site> survey_landscape(uint64_t seed, const NoiseGrid& grid);

/// The top block, and the few beneath it.
struct Soil {
    Material top;
    Material under;
};

Soil soil_of(const Site& site);

/// The tints of grass, foliage and water.
std::array<uint32_t, 3> tints_of(const Site& site);

/// The grass or flower that grows on a site, or air.
Material plant_on(const Site& site, Random& random);

}  // namespace gloam
