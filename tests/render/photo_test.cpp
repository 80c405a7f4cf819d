#include "core/bytes.h"
#include "support/traced.h"

namespace gloam::test {
namespace {

using testing::Gt;
using testing::Lt;

/// A yard with walls, a roofed corner and things in it.
void build_yard(World& world, const std::string& material) {
    fill(world, {{-8, -1, -8}, {8, 3, 8}}, material);
    fill(world, {{-7, 0, -7}, {7, 3, 7}}, "air");
    fill(world, {{-7, 3, -7}, {-1, 3, -2}}, material);
    fill(world, {{1, 0, -3}, {2, 1, -2}}, material);
}

TEST(Photo, AWhiteFurnaceConservesEnergy) {
    TracedStudio studio;
    studio.white_sky();
    build_yard(studio.world, "test:white");
    studio.aim({5, 6, 7}, {-3, 0, -4});
    const FloatImage picture = studio.photo(96);
    ASSERT_GT(middle_of(studio.photo(1, View::depth)).x, 10);
    EXPECT_NEAR(mean_of(picture).x, 1, 0.003);
    // Under the roof, where light has bounced most.
    EXPECT_NEAR(studio.photo_of({-5, 0, -6}, {0, 2, 0}, 2048).y, 1, 0.01);
}

TEST(Photo, TheFloorByAWallSeesTheShareOfSkyThatGeometryGives) {
    TracedStudio studio;
    studio.white_sky();
    fill(studio.world, {{-150, -1, -1}, {150, -1, 40}}, "test:white");
    fill(studio.world, {{-150, 0, -1}, {150, 19, -1}}, "test:black");
    for (const double out : {0.05, 5.0, 20.0}) {
        const double expected = (1 + out / std::hypot(out, 20)) / 2;
        EXPECT_NEAR(studio.photo_of({0.5, 0, out}, {0.5, 3, out + 1}, 256, View::ao).x, expected, 0.006)
            << out;
        EXPECT_NEAR(studio.photo_of({0.5, 0, out}, {0.5, 3, out + 1}, 256).x, expected, 0.006) << out;
    }
}

TEST(Photo, TheSunLightsGroundAsItDoesInPlayAndItsPenumbraIsAsWideAsItsDisc) {
    TracedStudio studio;
    fill(studio.world, {{-60, -1, -60}, {60, -1, 60}}, "test:white");
    studio.aim({0, 5, 0}, {0.1, 0, 0.1});
    for (const double elevation : {8.0, 50.0}) {
        studio.sun = sun_at(elevation);
        const vec3 drawn = mean_of(studio.render());
        EXPECT_LT(glm::distance(mean_of(studio.photo(16)), drawn), 0.02 * glm::length(drawn)) << elevation;
    }
    studio.sun = dvec3(0, 1, 0);
    studio.settings.sun_radius = 5;
    fill(studio.world, {{-40, 20, -40}, {-1, 20, 40}}, "stone");
    for (const double across : {-0.5, 0.0, 0.6}) {
        // The area of a disc on one side of a chord.
        const double expected = 0.5 + (std::asin(across) + across * std::sqrt(1 - across * across)) / pi;
        const double x = across * glm::radians(5.0) * (across > 0 ? 21 : 20);
        EXPECT_NEAR(studio.photo_of({x, 0, 0}, {x, 3, 1}, 256, View::shadow).x, expected, 0.015) << across;
    }
}

TEST(Photo, ASmallEmitterFallsOffWithTheSquareOfDistance) {
    TracedStudio studio;
    studio.black_sky();
    for (const char* emitter : {"glowstone", "torch"}) {
        std::vector<double> scaled;
        for (const int height : {6, 12, 24, 48}) {
            fill(studio.world, {{0, 0, 0}, {0, 60, 0}}, "air");
            put(studio.world, {0, -1, 0}, "test:white");
            put(studio.world, {0, height, 0}, emitter);
            const double distance = height + (emitter == std::string("torch") ? 0.4 : 0);
            scaled.push_back(studio.photo_of({0.5, 0, 0.5}, {3, 2, 0.5}, 64).x * distance * distance);
        }
        EXPECT_GT(scaled[0], 0.5) << emitter;
        EXPECT_THAT(scaled, testing::Each(testing::DoubleNear(scaled[3], 0.03 * scaled[3]))) << emitter;
    }
}

TEST(Photo, AnEmitterCloseByGivesItsFormFactorWhicheverWayItIsSampled) {
    TracedStudio studio;
    studio.black_sky();
    studio.settings.photo.bounces = 0;
    const auto light_from = [&](int height) {
        fill(studio.world, {{0, 0, 0}, {0, 60, 0}}, "air");
        put(studio.world, {0, -1, 0}, "test:white");
        put(studio.world, {0, height, 0}, "glowstone");
        const double side = 0.5 / std::hypot(0.5, height);
        return studio.photo_of({0.5, 0, 0.5}, {3, 0.6, 0.5}, 1024).x / (side * std::atan(side));
    };
    // From afar only beams find it. From under it, bounces do as well.
    EXPECT_NEAR(light_from(1) / light_from(30), 1, 0.015);
}

TEST(Photo, ManyLampsAddUpAsTheirEquationSays) {
    TracedStudio studio;
    studio.black_sky();
    fill(studio.world, {{-20, -1, -20}, {20, -1, 20}}, "test:white");
    Random random(4);
    double expected = 0;
    for (int i = 0; i < 37; ++i) {
        const dvec3 at = dvec3(random.between({-15, 2, -15}, {15, 9, 15})) + 0.5;
        studio.lamps.push_back({.position = at, .brightness = 1 + i, .range = 24, .radius = 0.5});
        const double distance = glm::length(at);
        expected += (1 + i) * std::pow(std::max(1 - std::pow(distance / 24, 4), 0.0), 2) /
                    (distance * distance + 0.25) * at.y / distance;
    }
    studio.lamps.push_back({.kind = Lamp::Kind::directional, .direction = sun_at(-30), .brightness = 2});
    expected += 1;
    EXPECT_NEAR(studio.photo_of({0, 0, 0}, {0, 1, 1}, 512).x, expected, 0.02 * expected);
}

TEST(Photo, ErrorFallsAsOneOverTheRootOfTheSamplesAndDenoisingCutsIt) {
    TracedStudio studio;
    studio.white_sky();
    build_yard(studio.world, "test:grey");
    studio.aim({-3, 1.5, -2}, {-7, 1, -6});
    const FloatImage reference = studio.photo(1024);
    const double at_8 = relative_error(studio.photo(8), reference);
    const double at_32 = relative_error(studio.photo(32), reference);
    const double at_128 = relative_error(studio.photo(128), reference);
    // Samples are spread evenly, which does a little better than chance.
    EXPECT_THAT(at_8 / at_32, AllOf(Gt(1.85), Lt(2.5)));
    EXPECT_THAT(at_32 / at_128, AllOf(Gt(1.85), Lt(2.5)));

    studio.settings.photo.denoise = true;
    const FloatImage smoothed = studio.photo(32);
    EXPECT_LT(relative_error(smoothed, reference), at_32 / 3);
    EXPECT_NEAR(mean_of(smoothed).x / mean_of(reference).x, 1, 0.02);
}

TEST(Photo, ARedWallTintsAWhiteFloorByItsFormFactor) {
    TracedStudio studio;
    studio.white_sky();
    fill(studio.world, {{-100, -1, -1}, {100, -1, 100}}, "test:white");
    fill(studio.world, {{-100, 0, -1}, {100, 3, -1}}, "test:red");
    const vec3 near = studio.photo_of({0.5, 0, 0.1}, {0.5, 3, 2}, 512);
    const vec3 far = studio.photo_of({0.5, 0, 40}, {0.5, 3, 42}, 64);
    // Half of what it sees is the wall, which gives back three quarters of the red and next to no green.
    EXPECT_THAT(near.x, AllOf(Gt(0.8), Lt(0.88)));
    EXPECT_NEAR(near.y, 0.52, 0.015);
    EXPECT_NEAR(far.x / far.y, 1, 0.01);
}

TEST(Photo, WaterBendsRaysBySnellsLawAndTakesTheRedFirst) {
    TracedStudio studio;
    studio.sun = sun_at(70);
    fill(studio.world, {{-30, -7, -30}, {30, -7, 30}}, "test:white");
    fill(studio.world, {{-30, -6, -30}, {30, -1, 30}}, "water");
    // From afar the waves are all but flat. A ray at 45° goes on at 32°, and would otherwise land at -5.9.
    const double landing = -5.875 * std::tan(std::asin(std::sqrt(0.5) / 1.333));
    const dvec3 entry(0.5, -0.125, 0);
    const vec3 over_white = studio.photo_of(entry, entry + dvec3(0, 70, 70), 64);
    fill(studio.world, {{-30, -7, floor_to<int>(landing)}, {30, -7, floor_to<int>(landing) + 1}},
         "test:black");
    const vec3 bed = over_white - studio.photo_of(entry, entry + dvec3(0, 70, 70), 64);
    EXPECT_GT(bed.z, 0.15);
    EXPECT_LT(bed.x, bed.z / 8);
}

TEST(Photo, StainedGlassColoursTheSunAndMetalMirrorsWhatIsOffTheScreen) {
    TracedStudio studio;
    studio.sun = dvec3(0, 1, 0);
    fill(studio.world, {{-30, -1, -30}, {30, -1, 30}}, "test:white");
    fill(studio.world, {{0, 9, 0}, {2, 9, 2}}, "red_stained_glass");
    const vec3 clear = studio.photo_of({9.5, 0, 1.5}, {9, 2, 3}, 64);
    const vec3 stained = studio.photo_of({1.5, 0, 1.5}, {1, 2, 3}, 64);
    EXPECT_GT(stained.x / clear.x, 1.5 * stained.y / clear.y);

    studio.white_sky();
    base_blocks().redefine("test:chrome", {.metal = 1});
    put(studio.world, {20, -1, 0}, "test:chrome");
    EXPECT_NEAR(studio.photo_of({20.5, 0, 0.5}, {20.5, 3, 3.5}, 256).y, 1, 0.05);
    fill(studio.world, {{17, 0, -4}, {23, 8, -4}}, "test:red");
    const vec3 mirrored = studio.photo_of({20.5, 0, 0.5}, {20.5, 3, 3.5}, 256);
    EXPECT_LT(mirrored.y, 0.25);
    EXPECT_GT(mirrored.x, 0.55);
}

TEST(Photo, FogLetsThroughWhatItsEquationSaysAndShowsSunbeams) {
    TracedStudio studio;
    studio.white_sky();
    fill(studio.world, {{-9, -9, -31}, {9, 9, -31}}, "test:white");
    studio.settings.fog = {.mode = FogMode::exponential, .density = 0.03, .colour = 0};
    EXPECT_NEAR(studio.photo_of({0, 0, -30}, {0, 0, 0}, 16).x, std::exp(-0.03 * 30), 0.01);

    studio.black_sky();
    studio.settings.sun_brightness = studio.settings.shafts.emplace(1);
    studio.sun = dvec3(0, 1, 0);
    fill(studio.world, {{-9, -9, -31}, {9, 9, -31}}, "test:black");
    const float sunlit = studio.photo_of({0, 0, -30}, {0, 0, 0}, 64).x;
    fill(studio.world, {{-9, 12, -31}, {9, 12, 9}}, "test:black");
    EXPECT_GT(sunlit, 0.003);
    EXPECT_LT(studio.photo_of({0, 0, -30}, {0, 0, 0}, 64).x, sunlit / 20);
}

TEST(Photo, ALensBlursAnEdgeByItsCircleOfConfusion) {
    TracedStudio studio;
    studio.white_sky();
    fill(studio.world, {{-30, -30, -21}, {-1, 30, -21}}, "test:black");
    studio.aim({0, 0, 0}, {0, 0, -1});
    studio.size = {200, 4};
    studio.shot.camera.fov_degrees = glm::degrees(2 * std::atan(2 * 0.05 / 20));
    studio.settings.cell_pixels = 0;
    studio.settings.photo.aperture = 1;
    for (const double focus : {20.0, 5.0}) {
        studio.settings.photo.focus = focus;
        const FloatImage picture = studio.photo(128);
        const auto blurred = std::ranges::count_if(
            picture.pixels, [](vec4 seen) { return seen.x > 0.004f && seen.x < 0.996f; });
        // Each pixel is a twentieth of a block at the wall.
        EXPECT_NEAR(static_cast<double>(blurred) / 4, (20 - focus) / focus / 0.05, 4) << focus;
    }
}

TEST(Photo, APanoramaHasEachDirectionWhereAMapWouldAndMayHaveNoSky) {
    TracedStudio studio;
    for (const Side side : {east, west, up, south, north}) {
        const BlockPos middle = normal_of(side) * (10 + side);
        fill(studio.world, Box{middle, middle}.grown(2), "stone");
    }
    studio.aim({0.5, 0.5, 0.5}, {9, -3, 0.5});
    studio.shot.camera.is_panorama = true;
    studio.size = {128, 64};
    const FloatImage depth = studio.photo(1, View::depth);
    for (const auto& [pixel, side] : {std::pair(ivec2(64, 32), east),
                                      {{96, 32}, south},
                                      {{0, 32}, west},
                                      {{32, 32}, north},
                                      {{5, 0}, up}})
        EXPECT_NEAR(depth[pixel].x, 7.5 + int{side}, 0.02) << pixel;

    studio.settings.photo.background = Background::none;
    studio.settings.quality = Quality::photo;
    const Image picture = studio.picture();
    EXPECT_EQ(picture[ivec2(64, 32)].w, 255);
    EXPECT_EQ(picture[ivec2(80, 32)].w, 0);
}

TEST(Photo, ComesOutTheSameInTilesAndWhenTakenUpAgain) {
    TracedStudio studio;
    build_yard(studio.world, "bricks");
    put(studio.world, {-4, 0, -4}, "torch");
    studio.settings.quality = Quality::photo;
    studio.settings.photo.denoise = true;
    studio.size = {40, 150};
    studio.aim({5, 6, 7}, {-3, 0, -4});
    const FramePacket packet = studio.packet();
    const auto traced = [&](Photo::Rows rows, int samples, const Bytes& sums = {}) {
        Photo photo = studio.renderer().photo(packet, rows);
        if (!sums.empty()) photo.resume(sums);
        while (photo.samples() < samples) photo.add_samples(samples, 0.01);
        return photo;
    };
    const Bytes whole = traced({0, 150}, 16).develop();
    Bytes joined;
    for (const Photo::Rows rows : {Photo::Rows{0, 41}, {41, 99}, {99, 150}})
        append(joined, traced(rows, 16).develop());
    EXPECT_TRUE(joined == whole);
    EXPECT_TRUE(traced({0, 150}, 16, traced({0, 150}, 8).sums()).develop() == whole);
    EXPECT_FALSE(traced({0, 150}, 8).develop() == whole);
}

}  // namespace
}  // namespace gloam::test
