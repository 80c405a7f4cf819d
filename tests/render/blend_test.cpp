#include "support/studio.h"

#include <algorithm>

namespace gloam::test {
namespace {

/// A row of see-through things before a glowing backdrop, across the border of a chunk.
struct Row {
    enum Thing : uint8_t { glass, water, model, spark, filter };

    explicit Row(bool plain = false) : studio({}, plain) {
        studio.size = {9, 9};
        studio.sun = sun_at(90);
        studio.settings = {.quality = Quality::low, .shadow_resolution = 256, .haze = 0};
        studio.shot.camera.fov_degrees = 1;
        studio.aim({0.45, 0.45, 40}, {0.45, 0.45, 0});
    }

    /// The colour that is seen with each of `things` in its place, from the back.
    vec3 look(const std::map<int, Thing>& things, uint32_t backdrop = 0xffffff) {
        fill(studio.world, {{0, 0, 26}, {0, 0, 36}}, "air");
        studio.models = {{&cube, {0.5, 0, 20}, mat3(1), {}, backdrop, 1, 1, Blend::alpha, false}};
        for (const auto& [place, thing] : things) {
            const BlockPos at(0, 0, 27 + 2 * place);
            ModelInstance instance{&cube, dvec3(at) + dvec3(0.5, 0, 0.5), mat3(1), {}, 0x30ff30, 1, 0.5f};
            if (thing == glass || thing == water)
                put(studio.world, at, thing == glass ? "red_stained_glass" : "water");
            if (thing == spark)
                instance = {&cube, instance.position, mat3(0.6f), {}, 0x2020ff, 1, 1, Blend::add};
            if (thing == filter)
                instance = {&cube, instance.position, mat3(1), {}, 0xffa0c0, 0, 1, Blend::multiply};
            if (thing >= model) studio.models.push_back(instance);
        }
        return middle_of(studio.render());
    }

    Studio studio;
    const Model cube =
        box_model(std::array{BoxPart{.box = {{-0.5f, 0, -0.5f}, {0.5f, 1, 0.5f}}}}, base_blocks());
};

TEST(Blending, GlassWaterModelsAndParticlesComposeInEveryOrder) {
    Row row;
    // Each thing adds some light and lets some through, which two backdrops tell apart.
    const vec3 white = row.look({});
    std::map<std::pair<int, Row::Thing>, std::pair<vec3, vec3>> layers;
    std::array order{Row::glass, Row::water, Row::model, Row::spark, Row::filter};
    for (int place = 0; place < 5; ++place) {
        for (const Row::Thing thing : order) {
            const vec3 added = row.look({{place, thing}}, 0);
            layers[{place, thing}] = {added, (row.look({{place, thing}}) - added) / white};
        }
    }
    std::set<int> greens;
    do {
        std::map<int, Row::Thing> things;
        vec3 expected = white;
        for (int place = 0; place < 5; ++place) {
            const auto [added, through] = layers[{place, things[place] = order[place]}];
            expected = added + through * expected;
        }
        greens.insert(static_cast<int>(50 * expected.y));
        ASSERT_LT(glm::distance(row.look(things), expected), 0.01);
    } while (std::ranges::next_permutation(order).found);
    EXPECT_GT(greens.size(), 8);
}

TEST(Blending, EachModeFollowsItsEquation) {
    Row row;
    const vec3 behind = row.look({});
    const auto own = [&](uint32_t tint) { return row.look({}, tint); };
    EXPECT_LT(glm::distance(row.look({{2, Row::model}}), 0.5f * (behind + own(0x30ff30))), 0.02);
    EXPECT_LT(glm::distance(row.look({{2, Row::spark}}), behind + own(0x2020ff)), 0.02);
    EXPECT_LT(glm::distance(row.look({{2, Row::filter}}), behind * srgb_to_linear(unpack_colour(0xffa0c0))),
              0.03);
}

TEST(Blending, AModelThatStandsInWaterIsUnderItOnlyBelowTheSurface) {
    Row row;
    Studio& studio = row.studio;
    fill(studio.world, {{-8, -4, -8}, {8, 0, 8}}, "water");
    studio.models = {{&row.cube, {0.5, -2, 0.5}, mat3(4), {}, 0xff0000, 1, 0.99f}};
    const auto red_at = [&](double y) {
        studio.aim({0.3, 4, 8}, {0.3, y, 2.5});
        return middle_of(studio.render()).x;
    };
    EXPECT_GT(red_at(0.95), 1.5);
    EXPECT_LT(red_at(0.8), 0.5);
}

TEST(Blending, ADeviceThatLacksAFeatureNamesItAndDoesWithout) {
    Row row(true);
    row.studio.settings.lamp_culling = LampCulling::volumes;
    row.studio.settings.anisotropy = 8;
    row.studio.lamps = {{.position = {0.5, 0.5, 24}, .brightness = 1e-3}};
    testing::internal::CaptureStderr();
    const vec3 seen = row.look({{2, Row::model}});
    EXPECT_THAT(testing::internal::GetCapturedStderr(),
                AllOf(testing::HasSubstr("lacks dual-source blending"), testing::HasSubstr("lacks a stencil"),
                      testing::HasSubstr("lacks anisotropic")));
    EXPECT_LT(glm::distance(seen, 0.5f * (row.look({}) + row.look({}, 0x30ff30))), 0.02);
}

TEST(Water, MirrorsWhatStandsOverItAndGrowsBluerWithDepth) {
    Studio studio;
    studio.size = {320, 240};
    studio.shot.hours = 12;
    studio.settings.bloom = 0;
    fill(studio.world, {{-40, -12, -40}, {40, -1, 40}}, "white_wool");
    fill(studio.world, {{-30, -11, -30}, {30, -1, 30}}, "water");
    fill(studio.world, {{-30, -11, 20}, {-20, -2, 30}}, "white_wool");
    fill(studio.world, {{-3, 0, -33}, {2, 9, -31}}, "red_lamp");
    const auto colour_at = [&](dvec3 from, dvec3 at) {
        studio.aim(from, at);
        return middle_of(studio.render());
    };
    const vec4 mirrored = colour_at({0, 3, 28}, {0, -5, -30});
    const vec4 beside = colour_at({0, 3, 28}, {12, -5, -30});
    EXPECT_GT(mirrored.x / mirrored.z, 3 * beside.x / beside.z);

    const vec4 shallow = colour_at({-25, 4, 26}, {-25, 0, 25});
    const vec4 deep = colour_at({0, 4, 26}, {0, 0, 25});
    EXPECT_GT(shallow.x / shallow.z, 2 * deep.x / deep.z);
    EXPECT_GT(shallow.y, 2 * deep.y);
}

}  // namespace
}  // namespace gloam::test
