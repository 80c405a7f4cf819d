#include "render/sky/atmosphere.h"
#include "render/sky/daylight.h"
#include "support/studio.h"

#include <algorithm>

namespace gloam::test {
namespace {

TEST(Atmosphere, ReddensTheLowSunAndMakesABlueSkyThatTheShaderFollows) {
    // Overhead, light crosses one scale height of each: 8 km of air, 1.2 of dust, and 15 of ozone.
    const double green_depth =
        13.6e-3 * 8 * std::exp(-0.05) + 1.1 * 12e-3 * 1.2 * std::exp(-0.4 / 1.2) + 2e-3 * 15;
    EXPECT_NEAR(atmosphere::sunlight(1).y, std::exp(-green_depth), 0.005);
    EXPECT_GT(atmosphere::sunlight(0.02f).x, 10 * atmosphere::sunlight(0.02f).z);
    for (const double elevation : {1, 10, 60}) {
        const vec3 sun = sun_at(elevation);
        const vec3 zenith = atmosphere::scattered({0, 1, 0}, sun);
        EXPECT_GT(zenith.z, 1.5 * zenith.x);
        const SkyFit fit([&](vec3 ray) { return atmosphere::scattered(ray, sun); }, sun);
        Random random(1);
        double error = 0;
        for (int i = 0; i < 200; ++i) {
            const vec3 ray = fit.ray(0.01f + 0.99f * random.unit(), 360 * random.unit());
            error += glm::distance(fit(ray), atmosphere::scattered(ray, sun)) / glm::length(fit(ray)) / 200;
        }
        EXPECT_LT(error, 0.15) << elevation;
    }
}

TEST(Sky, TheMoonsLitShareFollowsItsPhase) {
    Studio studio;
    studio.settings = {.quality = Quality::low, .cloud_cover = 0};
    studio.shot.camera.fov_degrees = 6;
    const auto lit_pixels = [&](int night) {
        studio.shot.hours = 24 * night + 23;
        studio.aim({}, -sun_direction_at(23));
        return static_cast<double>(
            std::ranges::count_if(studio.render().pixels, [](vec4 colour) { return colour.x > 0.25; }));
    };
    const double full = lit_pixels(0);
    EXPECT_GT(full, 4000);
    for (int night = 1; night <= 8; ++night)
        EXPECT_NEAR(lit_pixels(night) / full, (1 + std::cos(night * pi / 4)) / 2, 0.06) << night;
}

TEST(Sky, ABoxShowsEachSideOfItsCrossWhereThatBelongs) {
    Image cross({256, 192});
    for (int i = 0; i < 256 * 192; ++i) cross.pixels[i] = {i % 256, i / 256, 0, 255};
    studio_textures().replace("test:cross", {{cross}});
    Studio studio;
    studio.settings = {.quality = Quality::low, .sky_box = "test:cross"};
    studio.size = {9, 9};
    const std::vector<std::pair<dvec3, vec2>> places{
        {{0.5, 0.5, -1}, {112, 80}}, {{1, 0, 0.5}, {176, 96}},    {{-0.5, 0, 1}, {240, 96}},
        {{-1, 0, -0.5}, {48, 96}},   {{0.5, 1, -0.5}, {112, 48}}, {{0.5, -1, -0.5}, {112, 144}}};
    for (const auto& [way, texel] : places) {
        studio.aim({}, way);
        const vec4 seen = middle_of(studio.render());
        EXPECT_LT(glm::distance(vec2(linear_to_srgb(seen.x), linear_to_srgb(seen.y)) * 255.0f, texel), 3);
    }
}

TEST(Fog, EachModeFollowsItsEquation) {
    Studio studio;
    studio.black_out();
    studio.aim({-30, 5, 30}, {20, -10, -40});
    const FloatImage depths = studio.render(View::depth);
    const Fog shape{
        .start = 20, .end = 90, .density = 0.015, .height = -10, .falloff = 0.05, .colour = 0xffffff};
    for (const FogMode mode : {FogMode::linear, FogMode::exponential, FogMode::height}) {
        (studio.settings.fog = shape).mode = mode;
        const FloatImage picture = studio.render();
        double worst = 0;
        studio.for_each_pixel([&](ivec2 pixel) {
            const double distance = depths[pixel].x;
            if (distance > 90) return;
            double depth = 0;
            for (int i = 0; i < 50; ++i) {
                const double y = 5 + studio.ray(pixel).y * distance * (i + 0.5) / 50;
                depth += shape.density *
                         (mode == FogMode::height ? std::exp(-shape.falloff * (y - shape.height)) : 1) *
                         distance / 50;
            }
            const double expected =
                mode == FogMode::linear ? std::clamp((distance - 20) / 70, 0.0, 1.0) : 1 - std::exp(-depth);
            worst = std::max(worst, std::abs(picture[pixel].x - expected));
        });
        EXPECT_LT(worst, 0.003) << static_cast<int>(mode);
    }
}

TEST(Fog, AShaftShowsOnlyAlongRaysThatCrossIt) {
    Studio studio;
    studio.sun = sun_at(90);
    studio.settings.bloom = 0;
    fill(studio.world, {{-8, -1, -8}, {8, 9, 8}}, "black_wool");
    fill(studio.world, {{-7, 0, -7}, {7, 8, 7}}, "air");
    fill(studio.world, {{-1, 9, -1}, {0, 9, 0}}, "air");
    const auto gain_towards = [&](double x) {
        studio.aim({0, 4, 6}, {x, 4, 0});
        studio.settings.shafts = 0;
        const float without = middle_of(studio.render()).x;
        studio.settings.shafts = 1;
        return middle_of(studio.render()).x - without;
    };
    EXPECT_GT(gain_towards(0), 0.02);
    EXPECT_EQ(gain_towards(3), 0);
}

}  // namespace
}  // namespace gloam::test
