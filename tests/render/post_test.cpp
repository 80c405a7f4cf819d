#include "assets/finish.h"
#include "sim/entity.h"
#include "support/studio.h"

#include <algorithm>

namespace gloam::test {
namespace {

Model white_cube() {
    return box_model(std::array{BoxPart{.box = {{-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f}}}}, base_blocks());
}

double mean_square_error(const Image& a, const Image& b) {
    double sum = 0;
    for (size_t i = 0; i < a.pixels.size(); ++i) sum += std::pow(a.pixels[i].y - b.pixels[i].y, 2);
    return sum / static_cast<double>(a.pixels.size());
}

TEST(Antialiasing, BringsEdgesNearerToSixteenSamplesAPixel) {
    Studio studio;
    studio.settings = {.quality = Quality::low, .supersample = 4, .cloud_cover = 0};
    for (int i = 0; i < 8; ++i) fill(studio.world, {{3 * i - 12, -3, -i}, {3 * i - 11, i, -i}}, "black_wool");
    studio.aim({-3, -2, 14}, {2, 2, 0});
    const Image truth = studio.picture();
    studio.settings.supersample = 1;
    const auto error_with = [&](Antialias kind) {
        studio.settings.antialias = kind;
        return mean_square_error(studio.picture(), truth);
    };
    const double jagged = error_with(Antialias::off);
    EXPECT_LT(error_with(Antialias::fxaa), 0.6 * jagged);
    EXPECT_LT(error_with(Antialias::taa), 0.5 * jagged);
}

TEST(Antialiasing, TemporalLeavesNoGhostOfAModelOrOfTheCamera) {
    Studio studio;
    studio.settings = {.quality = Quality::low, .antialias = Antialias::taa};
    fill(studio.world, {{-20, -10, -1}, {20, 10, -1}}, "cobblestone");
    fill(studio.world, {{2, -10, 2}, {2, 10, 2}}, "black_wool");
    const Model cube = white_cube();
    studio.load();
    FloatImage moving;
    for (int frame = 0; frame < 24; ++frame) {
        studio.models = {{.model = &cube,
                          .position = {-4 + 0.15 * frame, 0, 1},
                          .tint = 0xff0000,
                          .glow = 1,
                          .casts_shadow = false}};
        studio.aim({0.05 * frame, 0, 9}, {0.05 * frame, 0, 0});
        moving = studio.render_in_a_hurry(View::final);
    }
    studio.settings.antialias = Antialias::off;
    const FloatImage jagged = studio.render();
    studio.settings.supersample = 4;
    const FloatImage still = studio.render();
    const FloatImage depths = studio.render(View::depth);
    float worst = 0;
    studio.for_each_pixel([&](ivec2 pixel) {
        const auto depth_at = [&](ivec2 step) {
            return depths[glm::clamp(pixel + step, ivec2(0), studio.size - 1)].x;
        };
        if (std::abs(depth_at({2, 2}) - depth_at({-2, -2})) +
                std::abs(depth_at({2, -2}) - depth_at({-2, 2})) >
            0.6)
            return;
        // The wall is grey and the model is red.
        worst =
            std::max(worst, std::abs(moving[pixel].x - moving[pixel].y - (still[pixel].x - still[pixel].y)));
    });
    // That is 3% of the model's red.
    EXPECT_LT(worst, 0.055);
    const auto error_of = [&](const FloatImage& picture) {
        double sum = 0;
        studio.for_each_pixel([&](ivec2 pixel) {
            sum += std::pow(std::sqrt(picture[pixel].y) - std::sqrt(still[pixel].y), 2);
        });
        return sum;
    };
    EXPECT_LT(error_of(moving), error_of(jagged));
}

TEST(Antialiasing, AnisotropyKeepsTheGroundSharpAtASlant) {
    Studio studio;
    studio.settings = {.quality = Quality::low, .haze = 0};
    fill(studio.world, {{-20, -1, -60}, {20, -1, 5}}, "bricks");
    studio.aim({0.3, 0.5, 0}, {0.3, 0, -4});
    const auto detail_with = [&](int anisotropy) {
        studio.settings.anisotropy = anisotropy;
        const FloatImage albedo = studio.render(View::albedo);
        double sum = 0;
        for (int y = 55; y < 62; ++y)
            for (int x = 1; x < studio.size.x; ++x) sum += std::abs(albedo[{x, y}].y - albedo[{x - 1, y}].y);
        return sum;
    };
    EXPECT_GT(detail_with(16), 1.5 * detail_with(1));
}

TEST(Exposure, OpensSlowlyInACaveAndClosesFasterInDaylight) {
    Studio studio;
    studio.settings = {.quality = Quality::low};
    fill(studio.world, {{-6, -9, -6}, {6, -1, 6}}, "white_wool");
    fill(studio.world, {{-4, -7, -4}, {4, -3, 4}}, "air");
    const auto level_after = [&](double seconds, double y) {
        studio.seconds += seconds;
        studio.aim({0.5, y, 1}, {0.5, y - 2, 0.5});
        studio.load();
        const Image picture = studio.picture(true);
        return static_cast<int>(picture[picture.size / 2].y);
    };
    const int day = level_after(0, 2);
    const int blind = level_after(0.01, -5);
    const int adapting = level_after(1, -5);
    EXPECT_GT(adapting, blind + 5);
    EXPECT_GT(level_after(20, -5), adapting + 5);
    EXPECT_GT(level_after(0.01, 2), day + 10);
    EXPECT_NEAR(level_after(3, 2), day, 1);
}

TEST(Bloom, SpreadsOnlyWhatIsBright) {
    Studio studio;
    studio.black_out();
    studio.settings.bloom = 1;
    const Model cube = white_cube();
    studio.aim({0, 0.5, 8}, {0, 0.5, 0});
    studio.models = {{.model = &cube, .glow = 1}};
    const FloatImage bright = studio.render();
    EXPECT_GT((bright[{92, 60}].x), 2 * (bright[{110, 60}].x));
    EXPECT_GT((bright[{110, 60}].x), 0.002);
    studio.models[0].glow = 0.4f;
    EXPECT_EQ((studio.render()[{92, 60}].x), 0);
}

TEST(Occlusion, GathersUnderAModelAndLeavesOpenGroundAlone) {
    Studio studio;
    fill(studio.world, {{-8, -1, -8}, {8, -1, 8}}, "stone");
    const Model cube = white_cube();
    studio.models = {{&cube}};
    const auto openness_at = [&](double z) {
        studio.aim({0, 3, 4}, {0, 0, z});
        return middle_of(studio.render(View::ao)).x;
    };
    EXPECT_EQ(openness_at(2.5), 1);
    EXPECT_LT(openness_at(0.6), 0.8);
}

TEST(Finishes, TiltNormalsTheRightWayOnEverySideAndGlowWhereTheySay) {
    // It rises to the right and upwards, by a fifth of a block in each block.
    Image heights({16, 16});
    for (int i = 0; i < 256; ++i) heights.pixels[i] = Rgba8(ivec3(8 * (i % 16 + 15 - i / 16)), 255);
    const Image finish = compose_finish(
        {.height = &heights, .depth = 0.2f * 255 / 128, .emissive = &heights, .glow_from = 0.6f});
    studio_textures().replace("test:ramp", {{Image({1, 1}, Rgba8(255))}, {}, finish});
    BlockDefinition ramp;
    ramp.textures.fill("test:ramp");
    base_blocks().define("test:ramp", ramp);
    Studio studio;
    studio.black_out();
    put(studio.world, {0, 0, 0}, "test:ramp");
    for (const Side side : {east, west, south, north}) {
        studio.aim(0.5 + 1.5 * dvec3(normal_of(side)), dvec3(0.5));
        // Red comes from the right, green from above, and blue from the camera.
        const glm::dmat3 axes = studio.shot.camera.axes();
        dvec3 expected(0);
        for (int i = 0; i < 3; ++i) {
            const dvec3 to_light = glm::normalize(axes[2] + axes[i]);
            studio.lamps.push_back({.kind = Lamp::Kind::directional,
                                    .direction = -to_light,
                                    .colour = 0xff0000u >> 8 * i,
                                    .shadows = false});
            expected[i] = glm::dot(to_light, axes * glm::normalize(dvec3(-0.2, -0.2, 1)));
        }
        EXPECT_LT(glm::distance(dvec3(middle_of(studio.render())), expected), 0.03) << side;
        studio.lamps.clear();
        const FloatImage picture = studio.render();
        EXPECT_GT((picture[{122, 18}].x), 0.3);
        EXPECT_EQ((picture[{50, 90}].x), 0);
    }
}

}  // namespace
}  // namespace gloam::test
