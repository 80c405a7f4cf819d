// Only arithmetic that IEEE 754 fixes exactly is used: sin, exp and pow differ between libraries.
#include "terrain/landscape.h"

#include <algorithm>

namespace gloam {
namespace {

enum Field : uint8_t {
    continent,
    hills,
    uplift,
    ridges,
    spurs,
    rivers,
    plateaus,
    warmth,
    rain,
    woods,
    caves,
    patches,
    field_count
};

constexpr std::array<Noise, field_count> fields{{
    {.wavelength = vec3(1900), .octaves = 6, .gain = 0.52f},
    {.wavelength = vec3(260), .octaves = 4, .gain = 0.42f},
    {.wavelength = vec3(2300), .octaves = 2, .gain = 0.4f},
    {.wavelength = vec3(900), .octaves = 3, .gain = 0.4f},
    {.wavelength = vec3(210), .octaves = 4, .gain = 0.45f},
    {.wavelength = vec3(1100), .octaves = 4, .gain = 0.42f},
    {.wavelength = vec3(480), .octaves = 3},
    {.wavelength = vec3(2600), .octaves = 3, .gain = 0.4f},
    {.wavelength = vec3(520), .octaves = 3},
    {.wavelength = vec3(420), .octaves = 2, .gain = 0.3f},
    {.wavelength = vec3(110), .octaves = 1},
    {.wavelength = vec3(30), .octaves = 2},
}};

using Sample = std::array<float, field_count>;

float ramp(float from, float to, float value) {
    return std::clamp((value - from) * (1 / (to - from)), 0.0f, 1.0f);
}

float smooth_ramp(float from, float to, float value) {
    const float t = ramp(from, to, value);
    return t * t * (3 - 2 * t);
}

struct Relief {
    float height;
    float crag;
    float mountain;  ///< 0 in the lowlands, 1 in the heart of a range.
    float valley;    ///< 1 in a river's bed.
};

Relief relief_at(const Sample& at) {
    const float land = at[continent];
    const float shelf = -42 + 30 * ramp(-0.8f, -0.36f, land) + 12 * ramp(-0.36f, -0.22f, land) +
                        3 * ramp(-0.22f, -0.16f, land) + 10 * ramp(-0.16f, 0.6f, land);
    const float inland = smooth_ramp(-0.22f, 0.08f, land);
    const float rolling = std::max(at[hills] + 0.75f, 0.0f);
    const float mountain = smooth_ramp(0.02f, 0.7f, at[uplift]) * smooth_ramp(-0.25f, 0.25f, land);
    const float crest = std::max(1 - std::abs(at[ridges]), 0.0f);
    const float range = 22 + crest * crest * (128 + 46 * (0.5f - std::abs(at[spurs])));
    const float cliff_country = smooth_ramp(-0.25f, -0.15f, land) * (1 - mountain);
    const float plateau = smooth_ramp(0.6f, 0.64f, at[plateaus]) * cliff_country;

    float height = shelf + (3 + 14 * inland) * (1 - 0.6f * mountain) * rolling * rolling + mountain * range +
                   20 * plateau + at[patches] * (0.45f + 1.5f * mountain);

    // Rivers follow the zero line of their noise, and dry up on the way into the mountains.
    const float from_river = std::abs(at[rivers]) + 0.9f * mountain;
    const float valley = 1 - smooth_ramp(0.0f, 0.34f, from_river);
    const float bank = std::min(height, -4 + 7.5f * smooth_ramp(0.008f, 0.06f, from_river));
    height += (bank - height) * valley;

    const float cliff_edge = ramp(0.05f, 0.0f, std::abs(at[plateaus] - 0.62f)) * cliff_country;
    const float crag = (9 * cliff_edge + 6 * ramp(70, 130, height) * mountain) * (1 - valley);
    return {height, crag < 0.5f ? 0 : crag, mountain, valley};
}

Biome wood_biome(const Sample& at) {
    if (at[woods] + 0.15f * at[patches] > 0.36f) return Biome::autumn_forest;
    if (at[woods] < -0.5f) return Biome::cherry_grove;
    return at[woods] < -0.25f ? Biome::birch_forest : Biome::forest;
}

Biome biome_at(const Sample& at, const Relief& relief, float temperature, float slope) {
    if (relief.height < sea_level)
        return relief.valley > 0.9f && at[continent] > -0.22f ? Biome::river : Biome::ocean;
    if (temperature < -0.85f && relief.height > 70)
        return slope > 1.5f + at[patches] ? Biome::rock : Biome::snow;
    if (slope > 1.25f + 0.3f * at[patches] || relief.height > 92 + 14 * at[patches]) return Biome::rock;
    if (relief.height < 2.2f + at[patches] && (at[continent] < -0.13f || relief.height < 1.2f))
        return Biome::beach;
    if (temperature < -0.68f) return Biome::snowy_taiga;
    if (temperature < -0.36f) return at[rain] > -0.3f ? Biome::taiga : Biome::plains;
    if (temperature > 0.5f) return Biome::desert;
    if (temperature > 0.36f) return Biome::savanna;
    return at[rain] + 0.08f * at[patches] > 0.1f ? wood_biome(at) : Biome::plains;
}

Material flower_on(const Site& site, Random& random) {
    constexpr std::array flowers{material("poppy"), material("dandelion"), material("oxeye_daisy"),
                                 material("cornflower"), material("allium")};
    // Bands of the patch noise share a colour, so that flowers grow in drifts.
    const int band = static_cast<int>(std::abs(site.patches) * 7) + (site.patches < 0 ? 2 : 0);
    return flowers[(band + (random.chance(0.15f) ? 1 : 0)) % flowers.size()];
}

}  // namespace

std::vector<Site> survey_landscape(uint64_t seed, const NoiseGrid& grid) {
    const size_t count = grid.count();
    std::vector<float> noise(count * field_count);
    for (int field = 0; field < field_count; ++field) {
        Noise seeded = fields[field];
        seeded.seed = scramble(seed) + field;
        simplex(seeded, grid, std::span(noise).subspan(field * count, count));
    }
    const auto sample = [&](size_t i) {
        Sample at;
        for (int field = 0; field < field_count; ++field) at[field] = noise[field * count + i];
        return at;
    };

    std::vector<Relief> relief(count);
    for (size_t i = 0; i < count; ++i) relief[i] = relief_at(sample(i));

    std::vector<Site> sites(count);
    const auto width = static_cast<size_t>(grid.size.x);
    for (size_t i = 0; i < count; ++i) {
        const auto rise = [&](size_t stride) {
            return std::abs(relief[i + stride < count ? i + stride : i].height -
                            relief[i >= stride ? i - stride : i].height);
        };
        const float slope = std::max(rise(1), rise(width)) / static_cast<float>(2 * grid.step);
        const Sample at = sample(i);
        const Relief& here = relief[i];
        const float temperature = at[warmth] * (1 - 0.7f * here.mountain) + 0.04f * at[patches] -
                                  0.014f * std::max(here.height - 34, 0.0f);
        sites[i] = {.height = static_cast<int>(here.height + 1024) - 1024,
                    .crag = here.crag,
                    .patches = at[patches],
                    .warmth = temperature,
                    .rain = at[rain],
                    .biome = biome_at(at, here, temperature, slope),
                    .frozen = temperature < -0.72f,
                    .cave_mouth = at[caves] > 0.62f && here.height > 8};
    }
    return sites;
}

Soil soil_of(const Site& site) {
    switch (site.biome) {
        case Biome::ocean:
        case Biome::river:
            if (site.patches > 0.5f) return {material("clay"), material("clay")};
            if (site.height < -12 || site.patches < -0.45f) return {material("gravel"), material("gravel")};
            return {material("sand"), material("sand")};
        case Biome::beach: return {site.frozen ? material("snow_block") : material("sand"), material("sand")};
        case Biome::desert: return {material("sand"), material("sandstone")};
        case Biome::savanna: return {material("dry_grass_block"), material("dirt")};
        case Biome::taiga:
            return {site.patches > 0.25f ? material("podzol") : material("grass_block"), material("dirt")};
        case Biome::snowy_taiga: return {material("grass_block[snowy=true]"), material("dirt")};
        case Biome::snow: return {material("snow_block"), material("snow_block")};
        case Biome::rock:
            return {site.patches > 0.4f ? material("andesite") : material("stone"), material("stone")};
        default: return {material("grass_block"), material("dirt")};
    }
}

std::array<uint32_t, 3> tints_of(const Site& site) {
    const float heat = std::clamp(site.warmth * 1.8f, -1.0f, 1.0f);
    const float drought = std::clamp(-site.rain * 1.5f + 0.35f * site.patches, -1.0f, 1.0f);
    const auto pack = [](vec3 change) {
        const glm::uvec3 bytes(128.0f + change);
        return bytes.x << 16 | bytes.y << 8 | bytes.z;
    };
    const vec3 green = heat * vec3(12, 2, -14) + drought * vec3(14, 6, 0);
    return {pack(green), pack(green * 0.8f), pack(heat * vec3(0, 16, 4))};
}

Material plant_on(const Site& site, Random& random) {
    const float roll = random.unit();
    switch (site.biome) {
        case Biome::plains:
        case Biome::cherry_grove:
            if (roll < (std::abs(site.patches) > 0.5f ? 0.09f : 0.004f)) return flower_on(site, random);
            return roll < 0.14f + 0.12f * site.patches ? material("short_grass") : material("air");
        case Biome::forest:
        case Biome::birch_forest:
        case Biome::autumn_forest:
            if (roll < 0.002f) return material("red_mushroom");
            if (roll < 0.012f) return flower_on(site, random);
            return roll < 0.09f ? material("short_grass") : material("air");
        case Biome::taiga: return roll < 0.07f ? material("fern") : material("air");
        case Biome::savanna: return roll < 0.15f ? material("dry_grass") : material("air");
        case Biome::desert: return roll < 0.005f ? material("dead_bush") : material("air");
        default: return material("air");
    }
}

}  // namespace gloam
