#include "terrain/scenic_view.h"

#include <algorithm>
#include <bit>

#include "terrain/landscape.h"

namespace gloam {
namespace {

constexpr int spacing = 16;
constexpr int map_side = 256;
/// In samples.
constexpr int sight = 28;
/// How fast the edge of an evening shadow falls, going east.
constexpr float shadow_slope = 0.19f;

struct Map {
    explicit Map(uint64_t seed) : sites(survey_landscape(seed, grid)), sunlit(sites.size()) {
        float shadow_height = 0;
        for (size_t i = 0; i < sites.size(); ++i) {
            const auto height = static_cast<float>(std::max(sites[i].height, sea_level));
            shadow_height = i % map_side == 0 ? 0 : shadow_height - shadow_slope * spacing;
            sunlit[i] = height >= shadow_height;
            shadow_height = std::max(shadow_height, height + (is_wooded(sites[i]) ? 8.0f : 0.0f));
        }
    }

    static bool is_wooded(const Site& site) {
        return site.biome >= Biome::forest && site.biome <= Biome::taiga;
    }
    static int index_of(ivec2 at) { return at.y * map_side + at.x; }
    dvec3 ground_at(ivec2 at) const {
        const int height = std::max(sites[index_of(at)].height, sea_level);
        return dvec3(grid.origin + ivec3(at.x * spacing, height, at.y * spacing)) + dvec3(0.5, 0, 0.5);
    }

    NoiseGrid grid{.origin = ivec3(-1, 0, -1) * (map_side / 2 * spacing),
                   .size = {map_side, 1, map_side},
                   .step = spacing};
    std::vector<Site> sites;
    std::vector<bool> sunlit;
};

/// Counts of the samples in the wedge that is seen from one spot.
struct Outlook {
    float lit_meadow = 0, lit_land = 0, water = 0, woods = 0, far_land = 0, obstruction = 0, peak = 0;
    uint32_t biomes = 0;

    void add(const Site& site, bool sunlit, int step, float eye_height) {
        const auto height = static_cast<float>(site.height);
        const bool land = site.height >= sea_level;
        biomes |= 1u << static_cast<int>(site.biome);
        if (step <= 8 && sunlit && site.biome == Biome::plains) ++lit_meadow;
        if (sunlit && land) ++lit_land;
        if (step >= 6 && step <= 16 && !land) ++water;
        if (Map::is_wooded(site)) ++woods;
        if (step >= 22 && height > eye_height) ++far_land;
        if (step >= 22) peak = std::max(peak, height);
        obstruction += std::max((height - eye_height) / static_cast<float>(step) - 3.5f, 0.0f);
    }

    float beauty() const {
        return 0.25f * std::min(lit_meadow, 14.0f) + 0.04f * lit_land + 0.3f * std::min(water, 7.0f) +
               0.1f * std::min(woods, 18.0f) + 0.1f * far_land + std::min(peak, 140.0f) / 45 +
               0.25f * static_cast<float>(std::popcount(biomes)) - 0.05f * obstruction;
    }
};

Outlook look_from(const Map& map, ivec2 eye, vec2 facing) {
    Outlook outlook;
    const auto eye_height = static_cast<float>(map.sites[Map::index_of(eye)].height);
    for (int step = 2; step <= sight; step += 2) {
        for (int fan = -2; fan <= 2; ++fan) {
            const vec2 way = facing + vec2(-facing.y, facing.x) * (0.3f * static_cast<float>(fan));
            const int index = Map::index_of(vec2(eye) + 0.5f + way * static_cast<float>(step));
            outlook.add(map.sites[index], map.sunlit[index], step, eye_height);
        }
    }
    return outlook;
}

}  // namespace

ScenicView find_scenic_view(uint64_t seed) {
    const Map map(seed);
    constexpr std::array<vec2, 3> facings{{{0, -1}, {-0.28f, -0.96f}, {-0.28f, 0.96f}}};
    constexpr int border = sight * 5 / 4;

    ScenicView best{.ground = map.ground_at(ivec2(map_side / 2))};
    float best_beauty = -1e9f;
    for (int z = border; z < map_side - border; z += 2) {
        for (int x = border; x < map_side - border; x += 2) {
            const Site& site = map.sites[Map::index_of({x, z})];
            if (site.biome != Biome::plains || !site.firm()) continue;
            for (const vec2 facing : facings) {
                const float beauty = look_from(map, {x, z}, facing).beauty();
                if (beauty <= best_beauty) continue;
                best_beauty = beauty;
                best = {map.ground_at({x, z}), {facing.x, 0, facing.y}};
            }
        }
    }
    return best;
}

}  // namespace gloam
