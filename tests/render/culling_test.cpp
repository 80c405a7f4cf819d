#include "support/studio.h"
#include "terrain/generator.h"
#include "terrain/scenic_view.h"

namespace gloam::test {
namespace {

int pixels_that_differ(const FloatImage& a, const FloatImage& b) {
    int count = 0;
    for (size_t i = 0; i < a.pixels.size(); ++i)
        count += glm::any(glm::greaterThan(glm::abs(a.pixels[i] - b.pixels[i]), vec4(2e-3f))) ? 1 : 0;
    return count;
}

/// Over the land, in the trees, in the ground, and in its caves. Every other one is a small step from the
/// last, so that the depths of one frame are of use to the next.
std::vector<std::pair<dvec3, dvec3>> seeded_poses(World& world) {
    const BlockPos ground = block_of(find_scenic_view(5).ground);
    Random random(6);
    std::vector<std::pair<dvec3, dvec3>> poses;
    while (poses.size() < 24) {
        const size_t kind = poses.size() / 2 % 4;
        BlockPos at = ground + random.between({-30, 0, -30}, {30, 0, 30});
        at.y = kind < 2 ? world.sky_floor(at.x, at.z) + (kind == 0 ? 1 : 60) : random.between(-100, -20);
        if (kind == 3 && world.block(at) != BlockState::air) continue;
        const dvec3 from = dvec3(at) + dvec3(0.31, 0.52, 0.43);
        const dvec3 to = from + dvec3(random.between({-99, -40, -99}, {99, 10, 99})) + 0.5;
        poses.emplace_back(from, to);
        poses.emplace_back(from + dvec3(0.3, 0.2, -0.2), to + 3.0);
    }
    return poses;
}

TEST(Culling, NeverChangesThePicture) {
    const auto pictures = [](bool culling, size_t& quads) {
        Studio studio(generated_terrain(5, base_blocks()));
        studio.settings = {.quality = Quality::low, .shadow_resolution = 256, .culling = culling};
        studio.shot.distance = 300;
        std::vector<FloatImage> made;
        for (const auto& [from, to] : seeded_poses(studio.world)) {
            studio.aim(from, to);
            made.push_back(studio.render());
            quads += studio.quads_drawn();
        }
        return made;
    };
    size_t few = 0;
    size_t all = 0;
    const std::vector<FloatImage> culled = pictures(true, few);
    const std::vector<FloatImage> whole = pictures(false, all);
    for (size_t i = 0; i < culled.size(); ++i) EXPECT_EQ(pixels_that_differ(culled[i], whole[i]), 0) << i;
    EXPECT_LT(few * 20, all);
}

/// A sealed hall and a field over it, each with a thousand blocks that stand alone.
void build_two_storeys(World& world) {
    fill(world, {{-64, -96, -64}, {63, -1, 63}}, "stone");
    fill(world, {{-50, -80, -50}, {50, -70, 50}}, "air");
    for (int i = 0; i < 1000; ++i)
        for (const int y : {-80, 0}) put(world, {i % 32 * 3 - 48, y, i / 32 * 3 - 48}, "bricks");
}

TEST(Culling, CavesCostNothingFromAboveNorTheSurfaceFromBelow) {
    for (const int eye : {-72, 8}) {
        // A first frame has no depths to go by, so this is the work of the visible set alone.
        const auto quads = [eye](bool other_storey) {
            Studio studio;
            build_two_storeys(studio.world);
            if (!other_storey)
                fill(studio.world, Box{{-50, 0, -50}, {50, 10, 50}}.moved({0, eye > 0 ? -80 : 0, 0}),
                     eye > 0 ? "stone" : "air");
            studio.shot.camera.fov_degrees = 120;
            studio.aim({-40.5, eye + 0.5, 0.5}, {0, eye > 0 ? -30 : -50, 0});
            studio.render(View::depth);
            return studio.quads_drawn();
        };
        EXPECT_GT(quads(true), 100);
        EXPECT_EQ(quads(true), quads(false));
    }
}

TEST(Culling, AWallHidesWhatIsBehindItFromTheSecondFrameOnUntilItGoes) {
    Studio studio;
    studio.size = {320, 240};
    build_two_storeys(studio.world);
    const Box wall{{-54, 0, -20}, {-54, 20, 20}};
    studio.aim({-60.5, 8.5, 0.5}, {0, 0, 0});
    const FloatImage open = studio.render(View::depth);
    const size_t all = studio.quads_drawn();
    fill(studio.world, wall, "stone");
    studio.render(View::depth);
    studio.render(View::depth);
    EXPECT_LT(studio.quads_drawn() * 10, all);
    fill(studio.world, wall, "air");
    EXPECT_EQ(pixels_that_differ(studio.render(View::depth), open), 0);
}

TEST(Culling, APrePassShadesEachPixelOnceAndChangesNothing) {
    Studio studio(generated_terrain(5, base_blocks()));
    const dvec3 ground = find_scenic_view(5).ground;
    studio.aim(ground + dvec3(0, 14, 0), ground + dvec3(30, 0, 30));
    const auto mean_overdraw = [&] {
        dvec2 writes_and_pixels(0);
        for (const vec4 count : studio.render(View::overdraw).pixels)
            writes_and_pixels += dvec2(count.x, count.x > 0);
        return writes_and_pixels.x / writes_and_pixels.y;
    };
    const FloatImage plain = studio.render();
    EXPECT_THAT(mean_overdraw(), AllOf(testing::Gt(1.03), testing::Lt(1.6)));
    studio.settings.depth_prepass = true;
    EXPECT_EQ(pixels_that_differ(studio.render(), plain), 0);
    // Where two faces meet at one depth, both pass.
    EXPECT_NEAR(mean_overdraw(), 1, 0.005);
}

}  // namespace
}  // namespace gloam::test
