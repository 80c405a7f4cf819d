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

/// Scores the wedge of the map that is seen from `eye`.
float beauty(const std::vector<Site>& map, ivec2 eye, vec2 facing) {
    const auto site_at = [&](vec2 at) -> const Site& { return map[ivec2(at).y * map_side + ivec2(at).x]; };
    const auto eye_height = static_cast<float>(site_at(eye).height);
    float samples = 0;
    float water = 0;
    float woods = 0;
    float obstruction = 0;
    float peak = 0;
    uint32_t biomes = 0;
    for (int step = 2; step <= sight; step += 2) {
        for (int fan = -2; fan <= 2; ++fan) {
            const vec2 way = facing + vec2(-facing.y, facing.x) * (0.25f * static_cast<float>(fan));
            const Site& site = site_at(vec2(eye) + 0.5f + way * static_cast<float>(step));
            const auto height = static_cast<float>(site.height);
            ++samples;
            biomes |= 1u << static_cast<int>(site.biome);
            if (site.height < sea_level && step <= 16) ++water;
            if (site.biome >= Biome::forest && site.biome <= Biome::taiga) ++woods;
            if (step <= 12) obstruction += std::max(height - eye_height, 0.0f) / static_cast<float>(step);
            if (step >= 16 && std::abs(fan) <= 1) peak = std::max(peak, height);
        }
    }
    return 14 * std::min(water / samples, 0.12f) + 4 * std::min(woods / samples, 0.3f) +
           std::min(peak, 150.0f) / 50 + 0.2f * static_cast<float>(std::popcount(biomes)) +
           std::min(eye_height, 30.0f) / 30 - 0.1f * obstruction;
}

}  // namespace

ScenicView find_scenic_view(uint64_t seed) {
    const NoiseGrid grid{.origin = ivec3(-1, 0, -1) * (map_side / 2 * spacing),
                         .size = {map_side, 1, map_side},
                         .step = spacing};
    const std::vector<Site> map = survey_landscape(seed, grid);
    constexpr std::array<vec2, 4> facings{{{0, -1}, {0.28f, -0.96f}, {-0.28f, -0.96f}, {0.6f, 0.8f}}};
    constexpr int border = sight + sight / 4;

    ScenicView best{.ground = {0.5, std::max(map[(map_side + 1) * map_side / 2].height, sea_level), 0.5}};
    float best_score = -1e9f;
    for (int z = border; z < map_side - border; z += 2) {
        for (int x = border; x < map_side - border; x += 2) {
            const Site& site = map[z * map_side + x];
            if (site.biome != Biome::plains || !site.firm()) continue;
            for (const vec2 facing : facings) {
                const float score = beauty(map, {x, z}, facing);
                if (score <= best_score) continue;
                best_score = score;
                best = {
                    dvec3(grid.origin + ivec3(x * spacing, site.height, z * spacing)) + dvec3(0.5, 0, 0.5),
                    {facing.x, 0, facing.y}};
            }
        }
    }
    return best;
}

}  // namespace gloam
