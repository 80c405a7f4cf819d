#include <numbers>
#include "render/trace/empty_cubes.h"
#include "support/traced.h"
#include "terrain/generator.h"

namespace gloam::test {
namespace {

TEST(Rays, EachEmptyCubeIsTheLargestThereIs) {
    Random random(3);
    const ivec3 size(19, 7, 11);
    const Box all{ivec3(0), size - 1};
    const auto index = [&](ivec3 at) { return (at.y * size.z + at.z) * size.x + at.x; };
    std::vector<uint8_t> filled(static_cast<size_t>(size.x) * size.y * size.z);
    for (uint8_t& cell : filled) cell = random.chance(0.01f) ? 1 : 0;
    std::vector<uint32_t> words;
    find_empty_cubes(filled, size, words);
    all.for_each([&](ivec3 at) {
        for (int octant = 0; octant < 8 && filled[index(at)] == 0; ++octant) {
            const ivec3 way = 1 - 2 * (ivec3(octant, octant >> 1, octant >> 2) & 1);
            int more = 14;
            all.for_each([&](ivec3 other) {
                const ivec3 ahead = (other - at) * way;
                if (filled[index(other)] != 0 && glm::min(ahead, 0) == ivec3(0))
                    more = std::min(more, std::max({ahead.x, ahead.y, ahead.z}) - 1);
            });
            ASSERT_EQ(words[index(at)] >> 4 * octant & 15, more) << at << " " << octant;
        }
    });
}

TEST(Rays, MeetWhatAPlainRayCastDoesAtTheOriginAndFarFromIt) {
    TracedStudio studio;
    for (const BlockPos middle : {BlockPos(0), {-30'000'001, 5000, 30'000'007}}) {
        Random random(8);
        for (int i = 0; i < 500; ++i) {
            const BlockPos low = middle + random.between(ivec3(-45), ivec3(45));
            fill(studio.world, {low, low + random.between(ivec3(0), ivec3(i % 9))}, "stone");
        }
        int hits = 0;
        for (int pose = 0; pose < 6; ++pose) {
            const dvec3 from = dvec3(middle) + sun_at(pose * 29 - 70, pose * 131) * 60.3;
            if (studio.world.block(block_of(from)) != BlockState::air) continue;
            studio.aim(from, dvec3(middle + random.between(ivec3(-9), ivec3(9))));
            const FloatImage depth = studio.photo(1, View::depth);
            const FloatImage normal = studio.photo(1, View::normal);
            int wrong = 0;
            studio.for_each_pixel([&](ivec2 pixel) {
                const PlainHit hit =
                    cast_plain_ray(studio.world, from, studio.ray(pixel), 170).value_or(PlainHit());
                hits += hit.distance > 0 ? 1 : 0;
                wrong +=
                    std::abs(depth[pixel].x - hit.distance) > 0.01 || vec3(normal[pixel]) != vec3(hit.normal)
                        ? 1
                        : 0;
            });
            // A ray that grazes an edge may round either way.
            EXPECT_LE(wrong, 1) << from;
        }
        EXPECT_GT(hits, 5000);
    }
}

TEST(Rays, AlongDiagonalsNeverSlipIntoTheGround) {
    TracedStudio studio;
    Random random(2);
    Box{{-12, 0, -12}, {12, 0, 12}}.for_each([&](ivec3 at) {
        fill(studio.world, {at - ivec3(0, 3, 0), at + ivec3(0, random.between(0, 3), 0)}, "test:white");
    });
    studio.size = {65, 65};
    studio.shot.camera = {{30, 30, 30}, glm::normalize(dvec3(-1)), 60, 65 * std::numbers::sqrt2 / 8, 100};
    for (const vec4 albedo : studio.photo(1, View::albedo).pixels) ASSERT_GT(albedo.x, 0.99);
}

/// The share of pixels whose distance differs between the traced picture and the drawn one.
double share_that_differs(TracedStudio& studio) {
    const FloatImage drawn = studio.render(View::depth);
    const FloatImage traced = studio.photo(1, View::depth);
    double wrong = 0;
    double seen = 1e-9;
    studio.for_each_pixel([&](ivec2 pixel) {
        seen += drawn[pixel].x > 0 ? 1 : 0;
        wrong += std::abs(drawn[pixel].x - traced[pixel].x) > 0.01 + 0.003 * drawn[pixel].x ? 1 : 0;
    });
    EXPECT_GT(seen, 0.3 * static_cast<double>(drawn.pixels.size()));
    return wrong / seen;
}

TEST(Rays, MeetEveryShapeCutOutAndModelWhereItIsDrawn) {
    TracedStudio studio;
    fill(studio.world, {{26, -1, -8}, {40, -1, 4}}, "stone");
    const std::vector<std::string> names{"oak_stairs[facing=west,half=top]",
                                         "oak_slab",
                                         "lever",
                                         "wall_torch",
                                         "torch",
                                         "oak_leaves",
                                         "poppy",
                                         "cactus"};
    for (int i = 0; i < 16; ++i)
        put(studio.world, {30 + i % 4, i / 8, -2 + i / 4 % 2 * 2}, names[(i + i / 8 * 3) % names.size()]);
    const Model stairs = block_model(block("oak_stairs"), base_blocks());
    for (int i = 0; i < 3; ++i)
        studio.models.push_back({&stairs, {30.7 + i, 0.2 * i, 1.8}, axes_facing(sun_at(20, i * 50)) * 0.6});
    studio.size = {320, 240};
    studio.aim({33.3, 2.6, 3.4}, {31.8, 0.5, -1});
    EXPECT_LT(share_that_differs(studio), 0.006);
    const FloatImage drawn = studio.render(View::albedo);
    EXPECT_LT(relative_error(studio.photo(1, View::albedo), drawn), 0.08);
}

TEST(Rays, MeetFarLandOfEveryLevelWhereItIsDrawn) {
    TracedStudio studio(generated_terrain(5, base_blocks()));
    studio.settings.cell_pixels = 8;
    studio.shot.distance = 2400;
    studio.size = {200, 100};
    studio.aim({0.3, 330, 0.4}, {300, 0, 130});
    studio.shot.camera.fov_degrees = 50;
    // Far leaves are drawn with their holes closed.
    EXPECT_LT(share_that_differs(studio), 0.02);
}

}  // namespace
}  // namespace gloam::test
