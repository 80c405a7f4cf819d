#include <algorithm>
#include <numeric>
#include <random>

#include "core/jobs.h"
#include "support/base.h"
#include "terrain/generator.h"
#include "terrain/landscape.h"
#include "terrain/scenic_view.h"

namespace gloam::test {
namespace {

using Sampler = void (*)(const Noise&, const NoiseGrid&, std::span<float>);

std::vector<float> sample(Sampler sampler, const Noise& noise, const NoiseGrid& grid) {
    std::vector<float> samples(grid.count());
    sampler(noise, grid, samples);
    return samples;
}

TEST(Noise, ASampleDependsOnItsPositionAlone) {
    const Noise noise{.seed = 9, .wavelength = vec3(23), .octaves = 3};
    for (const auto& [sampler, layers] :
         {std::pair<Sampler, int>(perlin, 24), std::pair<Sampler, int>(simplex, 1)}) {
        const std::vector<float> whole =
            sample(sampler, noise, {.origin = {-40, 0, -7}, .size = {64, layers, 40}});
        for_each_simd_target([&] {
            const NoiseGrid part{
                .origin = {-35, layers / 8, 2}, .size = {16, (layers + 3) / 4, 9}, .step = 3};
            const std::vector<float> samples = sample(sampler, noise, part);
            size_t next = 0;
            Box{ivec3(0), part.size - 1}.for_each([&](ivec3 index) {
                const ivec3 at = part.origin + index * 3 + ivec3(40, 0, 7);
                ASSERT_EQ(samples[next++], whole[(at.y * 40 + at.z) * 64 + at.x]) << at;
            });
        });
    }
}

TEST(Noise, IsCentredAndSmoothEverywhere) {
    for (const Sampler sampler : {perlin, simplex}) {
        for (const int far : {0, -30'000'000, 2'000'000'000}) {
            const std::vector<float> samples = sample(sampler, {.seed = 4, .wavelength = vec3(32)},
                                                      {.origin = ivec3(far), .size = {1024, 1, 512}});
            double sum = 0;
            double squares = 0;
            float sharpest_bend = 0;
            for (size_t i = 1024; i + 1024 < samples.size(); ++i) {
                sum += samples[i];
                squares += samples[i] * samples[i];
                const size_t step = i % 1024 == 0 || i % 1024 == 1023 || i % 2 == 0 ? 1024 : 1;
                sharpest_bend =
                    std::max(sharpest_bend, std::abs(samples[i - step] - 2 * samples[i] + samples[i + step]));
            }
            EXPECT_NEAR(sum / 522240, 0, 0.05);
            EXPECT_NEAR(std::sqrt(squares / 522240), 0.37, 0.1);
            // A seam between lattice cells would bend by about as much as the noise itself.
            EXPECT_LT(sharpest_bend, 0.06);
        }
    }
}

uint64_t world_hash(uint64_t seed, int threads, unsigned order_seed) {
    const auto terrain = generated_terrain(seed, base_blocks());
    const ChunkPos middle = chunk_of(block_of(find_scenic_view(seed).ground));
    std::vector<ChunkPos> chunks;
    Box{{middle.x - 1, -5, middle.z - 2}, {middle.x + 1, 4, middle.z + 1}}.for_each(
        [&](ChunkPos at) { chunks.push_back(at); });
    std::ranges::shuffle(chunks, std::mt19937(order_seed));
    std::vector<uint64_t> hashes(chunks.size());
    JobPool(threads).for_each(chunks.size(), [&](size_t i) {
        const ChunkRef chunk = terrain->open(column_of(chunks[i]))->chunk(chunks[i].y);
        hashes[i] = PositionHash()(chunks[i]);
        for (int cell = 0; cell < chunk_volume; ++cell)
            hashes[i] = hashes[i] * 31 + static_cast<uint64_t>(chunk->get(cell));
    });
    return std::accumulate(hashes.begin(), hashes.end(), uint64_t{0});
}

TEST(Terrain, OneSeedGivesOneWorldAtAnyThreadCountOrderAndSimdWidth) {
    const uint64_t seed = (uint64_t{1} << 53) + 1;
    const uint64_t expected = world_hash(seed, 1, 0);
    unsigned order = 0;
    for_each_simd_target([&] { EXPECT_EQ(world_hash(seed, 4, ++order), expected); });
    EXPECT_NE(world_hash(seed - 1, 1, 0), expected);
}

/// The first place, on a coarse grid, that `wanted` accepts.
BlockPos find_site(uint64_t seed, const std::function<bool(const Site&)>& wanted) {
    const NoiseGrid grid{.size = {256, 1, 256}, .step = 32};
    const std::vector<Site> sites = survey_landscape(seed, grid);
    for (int i = 257; i < 255 * 256; ++i)
        if (wanted(sites[i]) && wanted(sites[i + 1]) && wanted(sites[i + 256]))
            return {i % 256 * 32, sites[i].height, i / 256 * 32};
    ADD_FAILURE() << "there is no such place";
    return {};
}

std::set<std::string> names_round(World& world, BlockPos middle, ivec3 reach) {
    std::set<std::string> names;
    chunks_of({middle - reach, middle + reach}).for_each([&](ChunkPos position) {
        world.block(origin_of(position));
        for (const BlockState state : world.resident_chunk(position)->palette())
            names.emplace(block_id(base_blocks()[state].name).substr(5));
    });
    return names;
}

TEST(Terrain, EachBiomeHasItsOwnBlocks) {
    const std::vector<std::pair<Biome, std::vector<std::string>>> expected{
        {Biome::ocean, {"water", "gravel"}},        {Biome::river, {"water", "sand"}},
        {Biome::beach, {"sand", "water"}},          {Biome::plains, {"grass_block", "short_grass", "poppy"}},
        {Biome::forest, {"oak_log", "oak_leaves"}}, {Biome::birch_forest, {"birch_log"}},
        {Biome::taiga, {"spruce_leaves", "fern"}},  {Biome::desert, {"sand", "sandstone", "cactus"}},
        {Biome::snow, {"snow_block", "stone"}},
    };
    World world(base_blocks(), generated_terrain(5, base_blocks()));
    for (const auto& [biome, names] : expected) {
        const BlockPos at = find_site(5, [wanted = biome](const Site& site) { return site.biome == wanted; });
        EXPECT_THAT(names_round(world, at, {64, 16, 64}), testing::IsSupersetOf(names)) << at;
    }
    EXPECT_THAT(names_round(world, {0, -70, 0}, {96, 50, 96}),
                testing::IsSupersetOf({"air", "lava", "coal_ore", "iron_ore", "deepslate_diamond_ore"}));
}

TEST(Terrain, CliffsOverhang) {
    World world(base_blocks(), generated_terrain(5, base_blocks()));
    const BlockPos cliff = find_site(5, [](const Site& site) { return site.crag > 5 && !site.cave_mouth; });
    int sheltered = 0;
    Box{cliff - ivec3(30, 12, 30), cliff + ivec3(30, 12, 30)}.for_each([&](BlockPos at) {
        if (world.block(at) == BlockState::air &&
            base_blocks()[world.block(at + ivec3(0, 1, 0))].group == Group::cubes && world.light(at).sky > 10)
            ++sheltered;
    });
    EXPECT_GT(sheltered, 20);
}

TEST(Terrain, ChunkBordersCutNoTree) {
    World world(base_blocks(), generated_terrain(5, base_blocks()));
    const BlockPos middle = find_site(5, [](const Site& site) { return site.biome == Biome::forest; });
    // A cut crown would show as far more leaves ending at a border than between other blocks.
    std::array<ivec2, 2> ends{};
    const auto is_leaf = [&](BlockPos at) {
        return base_blocks()[world.block(at)].definition.joins == "leaves";
    };
    Box{middle - ivec3(64, 16, 64), middle + ivec3(63, 40, 63)}.for_each([&](BlockPos at) {
        if (!is_leaf(at)) return;
        for (const Side side : {east, west, south, north})
            ends[chunk_of(at + normal_of(side)) == chunk_of(at) ? 0 : 1] +=
                ivec2(is_leaf(at + normal_of(side)) ? 0 : 1, 1);
    });
    ASSERT_GT(ends[1].y, 1000);
    EXPECT_NEAR(1.0 * ends[1].x / ends[1].y, 1.0 * ends[0].x / ends[0].y, 0.05);
}

}  // namespace
}  // namespace gloam::test
