#include "support/studio.h"

#include <algorithm>

namespace gloam::test {
namespace {

void scatter(World& world, BlockPos origin, const std::vector<std::string>& names) {
    fill(world, Box{{-40, -2, -40}, {40, -1, 40}}.moved(origin), "stone");
    Random random(8);
    for (int i = 0; i < 120; ++i) {
        const BlockPos at = origin + random.between({-36, 0, -36}, {36, 6, 36});
        fill(world, {at, at + random.between(ivec3(0), ivec3(3))}, names[i % names.size()]);
    }
}

TEST(Picture, DepthAndNormalsAgreeWithARayCast) {
    Studio studio;
    scatter(studio.world, {}, {"stone", "bricks"});
    Random random(1);
    for (int pose = 0; pose < 5; ++pose) {
        studio.aim(dvec3(random.between({-30, 11, -30}, {30, 30, 30})) + 0.37,
                   dvec3(random.between(ivec3(-8), ivec3(8))));
        const FloatImage depth = studio.render(View::depth);
        const FloatImage normals = studio.render(View::normal);
        int hits = 0;
        int wrong = 0;
        studio.for_each_pixel([&](ivec2 pixel) {
            const PlainHit hit =
                cast_plain_ray(studio.world, studio.shot.camera.position, studio.ray(pixel), 160)
                    .value_or(PlainHit{});
            hits += hit.distance > 0 ? 1 : 0;
            if (std::abs(depth[pixel].x - hit.distance) > 1e-3 * hit.distance ||
                vec3(normals[pixel]) != vec3(hit.normal))
                ++wrong;
        });
        EXPECT_GT(hits, 5000);
        // The rasteriser rounds corners to 1/256 of a pixel, which moves an edge past a few centres.
        EXPECT_LT(wrong, 40);
    }
}

TEST(Picture, AnOrthographicViewAgreesWithParallelRays) {
    Studio studio;
    scatter(studio.world, {}, {"stone"});
    studio.aim({60.3, 70.1, 50.7}, {0, 0, 0});
    Camera& camera = studio.shot.camera;
    camera.height = 40;
    camera.depth = 300;
    studio.shot.whole_world = Box{ivec3(-40), ivec3(40)};
    const FloatImage depth = studio.render(View::depth);
    int wrong = 0;
    studio.for_each_pixel([&](ivec2 pixel) {
        const dvec2 offset = (dvec2(pixel) + 0.5 - dvec2(studio.size) / 2.0) * (40.0 / studio.size.y);
        const dvec3 from = camera.position + camera.axes() * dvec3(offset.x, -offset.y, 0);
        wrong +=
            std::abs(depth[pixel].x -
                     cast_plain_ray(studio.world, from, camera.forward, 200).value_or(PlainHit{}).distance) >
                    0.02
                ? 1
                : 0;
    });
    EXPECT_LT(wrong, 40);
    EXPECT_GT((depth[{80, 60}].x), 90);
}

TEST(Picture, NoPixelOfAClosedRoomShowsTheSky) {
    Studio studio;
    studio.size = {320, 240};
    fill(studio.world, {{-25, -7, -41}, {37, 9, 20}}, "stone");
    fill(studio.world, {{-24, -6, -40}, {36, 8, 19}}, "air");
    Random random(4);
    for (int i = 0; i < 400; ++i)
        put(studio.world, random.between({-24, -6, -40}, {36, -6, 19}),
            i % 2 == 0 ? "stone_slab" : "oak_stairs");
    for (int pose = 0; pose < 60; ++pose) {
        const dvec3 from = dvec3(random.between({-2300, -400, -3900}, {3600, 800, 1900})) / 100.0;
        studio.aim(from, from + dvec3(random.between(ivec3(-99), ivec3(99))) + 0.5);
        ASSERT_EQ(std::ranges::count(studio.render(View::depth).pixels, 0.0f, &vec4::x), 0) << from;
    }
}

TEST(Picture, IsTheSameThirtyMillionBlocksOut) {
    const auto picture_at = [](int far) {
        Studio studio;
        scatter(studio.world, BlockPos(far),
                {"grass_block", "water", "oak_leaves", "glowstone", "oak_stairs", "glass", "poppy"});
        studio.aim(dvec3(20.25, 14.5, 30.125) + dvec3(far), dvec3(far));
        return studio.render();
    };
    const FloatImage near = picture_at(0);
    EXPECT_GT(largest_difference(near, FloatImage(near.size, near.pixels[0])), 0.5);
    EXPECT_LT(largest_difference(picture_at(30'000'000), near), 2e-3);
    EXPECT_LT(largest_difference(picture_at(-30'000'000), near), 2e-3);
}

TEST(Picture, AnEditAtAChunkBorderShowsInTheNextFrame) {
    Studio studio;
    fill(studio.world, {{-5, -5, -40}, {5, 5, -32}}, "stone");
    studio.aim({0.5, 0.5, -20}, {0.5, 0.5, -40});
    studio.size = {31, 31};
    EXPECT_NEAR((studio.render(View::depth)[{15, 15}].x), 11, 1e-3);
    put(studio.world, {0, 0, -32}, "air");
    EXPECT_NEAR((studio.render(View::depth)[{15, 15}].x), 12, 1e-3);
}

TEST(Picture, TexturesDoNotBleedAtGrazingAngles) {
    Studio studio;
    for (int x = -8; x < 8; ++x)
        fill(studio.world, {{x * 4, -1, -90}, {x * 4 + 3, -1, 5}}, x % 2 == 0 ? "red_wool" : "packed_ice");
    studio.aim({0.3, 0.6, 0}, {3, 0, -40});
    const FloatImage albedo = studio.render(View::albedo);
    int seen = 0;
    for (const vec4 colour : albedo.pixels) {
        if (vec3(colour) == vec3(0)) continue;
        ++seen;
        ASSERT_TRUE(colour.x > 8 * colour.z || colour.z > 1.5 * colour.x) << colour;
    }
    EXPECT_GT(seen, 5000);
}

}  // namespace
}  // namespace gloam::test
