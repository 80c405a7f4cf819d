#include "terrain/underground.h"

#include <algorithm>
#include <memory>

#include "terrain/noise.h"

namespace gloam {
namespace {

struct Deposit {
    Material in_stone;
    Material in_deepslate;
    int highest;
    int per_chunk;
    int radius;  ///< Zero for a small vein.
};

constexpr auto deposits = std::to_array<Deposit>({
    {material("granite"), material("deepslate"), 24, 1, 4},
    {material("diorite"), material("deepslate"), 24, 1, 3},
    {material("andesite"), material("andesite"), INT_MAX, 1, 4},
    {material("gravel"), material("gravel"), 0, 1, 3},
    {material("coal_ore"), material("deepslate"), 140, 14, 0},
    {material("copper_ore"), material("deepslate"), 30, 6, 0},
    {material("iron_ore"), material("deepslate_iron_ore"), 60, 9, 0},
    {material("gold_ore"), material("deepslate_gold_ore"), -32, 3, 0},
    {material("stone"), material("deepslate_redstone_ore"), -64, 4, 0},
    {material("stone"), material("deepslate_lapis_ore"), -64, 2, 0},
    {material("stone"), material("deepslate_diamond_ore"), -90, 2, 0},
});

void put(const Deposit& deposit, ivec3 local, ChunkDraft& chunk) {
    Material& cell = chunk.cells[cell_of(local)];
    if (cell == material("stone")) cell = deposit.in_stone;
    if (cell == material("deepslate")) cell = deposit.in_deepslate;
}

}  // namespace

void carve_caves(uint64_t seed, const std::array<float, chunk_area>& roofs, ChunkDraft& chunk) {
    if (chunk.box.high.y < cave_bottom || static_cast<float>(chunk.box.low.y) >= std::ranges::max(roofs))
        return;
    struct alignas(64) Fields {
        std::array<float, chunk_volume> first_sheet, second_sheet, caverns;
    };
    static thread_local const auto fields = std::make_unique<Fields>();
    const NoiseGrid grid{.origin = chunk.box.low, .size = ivec3(chunk_side)};
    // A tunnel is where the zero surfaces of two noises cross.
    perlin({.seed = seed + 1, .wavelength = {84, 48, 84}}, grid, fields->first_sheet);
    perlin({.seed = seed + 2, .wavelength = {68, 56, 68}}, grid, fields->second_sheet);
    perlin({.seed = seed + 3, .wavelength = {96, 44, 96}, .octaves = 3, .gain = 0.4f}, grid, fields->caverns);

    for (int y = std::max(chunk.box.low.y, cave_bottom); y <= chunk.box.high.y; ++y) {
        const auto height = static_cast<float>(y);
        const float taper = std::min(static_cast<float>(y - cave_bottom) / 10, 1.0f);
        const float tunnel_width = 0.0034f * taper;
        const float cavern_level = std::clamp(0.92f + height * 0.005f, 0.44f, 2.0f) + (1 - taper);
        const Material hollow = y < lava_level ? material("lava") : material("air");
        const int first = (y - chunk.box.low.y) * chunk_area;
        const float* a = &fields->first_sheet[first];
        const float* b = &fields->second_sheet[first];
        const float* cavern = &fields->caverns[first];
        Material* __restrict cells = &chunk.cells[first];
        for (int i = 0; i < chunk_area; ++i) {
            const float openness =
                std::max(tunnel_width - a[i] * a[i] - b[i] * b[i], cavern[i] - cavern_level);
            cells[i] = std::min(openness, roofs[i] - height) > 0 ? hollow : cells[i];
        }
    }
}

void add_ores(uint64_t seed, ChunkDraft& chunk) {
    Random random(seed, chunk.box.low);
    for (const Deposit& deposit : deposits) {
        // Each deposit stays inside its chunk, so no neighbour need be consulted.
        const int margin = std::max(deposit.radius, 1);
        for (int i = 0; i < deposit.per_chunk; ++i) {
            const ivec3 centre = random.between(ivec3(margin), ivec3(chunk_side - 1 - margin));
            if (chunk.box.low.y + centre.y > deposit.highest) continue;
            if (deposit.radius == 0) {
                for (int block = 0; block < 7; ++block)
                    put(deposit, random.between(centre - 1, centre + 1), chunk);
                continue;
            }
            Box{ivec3(-margin), ivec3(margin)}.for_each([&](ivec3 offset) {
                const ivec3 squared = offset * offset;
                if (squared.x + 2 * squared.y + squared.z <= margin * (margin + 1))
                    put(deposit, centre + offset, chunk);
            });
        }
    }
}

}  // namespace gloam
