#include <fmt/format.h>

#include "assets/finish.h"
#include "support/traced.h"

namespace gloam::test {
namespace {

const Box window{{6, 1, -1}, {6, 3, 1}};

/// Looks round a room with one window, and one red wall.
class Bake : public testing::Test {
protected:
    Bake() {
        fill(studio.world, {{-6, -1, -5}, {6, 5, 5}}, "test:grey");
        fill(studio.world, {{-5, 0, -5}, {5, 4, -5}}, "test:red");
        fill(studio.world, {{-5, 0, -4}, {5, 4, 4}}, "air");
        fill(studio.world, window, "air");
        studio.sun = sun_at(35, 10);
        studio.aim({-4.5, 2.5, 3.5}, {3, 1, -2});
        studio.settings.bake.area = BakeArea::everywhere;
        studio.settings.supersample = 2;
        studio.settings.photo.denoise = true;
    }

    size_t zones_baked() { return studio.renderer().bake_progress().zones_baked; }
    /// Draws frames as a game does, until there is no more to bake.
    FloatImage settled(View view = View::indirect) {
        studio.load();
        for (int frame = 0; frame < 2000; ++frame) {
            FloatImage picture = studio.render_in_a_hurry(view);
            if (studio.renderer().bake_progress().share == 1) return picture;
        }
        ADD_FAILURE() << "baking never ends";
        return studio.render(view);
    }
    FloatImage unbaked(View view) {
        studio.settings.bake.area = BakeArea::none;
        FloatImage picture = studio.render(view);
        studio.settings.bake.area = BakeArea::everywhere;
        return picture;
    }

    TracedStudio studio;
};

TEST_F(Bake, ARoomWithOneWindowIsWithinATenthOfItsPhotoAndFarCloserThanUnbaked) {
    const FloatImage photo = studio.photo(256);
    const double baked = relative_error(studio.render(), photo);
    const double flooded = relative_error(unbaked(View::final), photo);
    fmt::print("Error against the photo: {:.3f} baked, {:.3f} unbaked.\n", baked, flooded);
    EXPECT_LT(baked, 0.1);
    EXPECT_GT(flooded, 3 * baked);

    // The bounce alone, which has none of the sun's patch to flatter it.
    const FloatImage indirect = studio.render(View::indirect);
    EXPECT_NEAR(mean_of(indirect).x / mean_of(studio.photo(128, View::indirect)).x, 1, 0.05);
    studio.aim({0, 2, -2}, {0, 0, -3.7});
    const vec4 by_the_red_wall = middle_of(studio.render(View::indirect));
    EXPECT_GT(by_the_red_wall.x, 1.25 * by_the_red_wall.y);
}

TEST_F(Bake, ASealedRoomIsDarkAtOnceAndNoLightLeaksInAtItsEdges) {
    fill(studio.world, {{-12, -1, -12}, {12, -1, 12}}, "test:grey");
    // The walls now meet only along their edges, with sunlit ground beyond.
    for (const int x : {-6, 6})
        for (const int z : {-5, 5}) fill(studio.world, {{x, 0, z}, {x, 5, z}}, "air");
    studio.shot.camera.fov_degrees = 100;
    EXPECT_GT(mean_of(settled()).x, 0.01);
    fill(studio.world, window, "test:grey");
    const FloatImage dark(studio.size);
    EXPECT_LT(largest_difference(studio.render_in_a_hurry(View::indirect), dark), 1e-4);
    EXPECT_LT(largest_difference(settled(), dark), 1e-4);
}

TEST_F(Bake, AnEditBakesOnlyWhatItAffectsHoweverFarThatIs) {
    fill(studio.world, {{-40, -1, -40}, {39, -1, 39}}, "test:grey");
    studio.settings.bake.noise = 0.15;
    const float before = mean_of(settled()).x;
    const size_t all = zones_baked();
    ASSERT_GT(all, 100);
    put(studio.world, {-28, 0, 28}, "test:red");
    settled();
    EXPECT_THAT(zones_baked() - all, AllOf(testing::Gt(0), testing::Le(14)));

    // Far beyond the flood fill's reach, this keeps the sun from the window.
    const BlockPos shade = block_of(dvec3(6, 2, 0) + sun_at(35, 10) * 90.0);
    fill(studio.world, {shade - ivec3(0, 7, 7), shade + ivec3(0, 7, 7)}, "test:black");
    const float healed = mean_of(settled()).x;
    EXPECT_LT(healed, 0.6 * before);
    EXPECT_NEAR(healed / mean_of(studio.photo(256, View::indirect)).x, 1, 0.12);
}

TEST_F(Bake, UltraFollowsTheSunInSmallStepsAndTheRestInLargeOnes) {
    studio.settings.shadow_resolution = 256;
    studio.settings.antialias = Antialias::off;
    studio.sun = sun_at(35, 62);
    settled();
    const size_t first = zones_baked();
    studio.sun = sun_at(35, 45);
    const float stale = mean_of(settled()).x;
    EXPECT_EQ(zones_baked(), first);
    studio.settings.quality = Quality::ultra;
    const float current = mean_of(settled()).x;
    EXPECT_GT(current, 1.15 * stale);
    studio.renderer().forget_earlier_frames();
    EXPECT_NEAR(current / mean_of(studio.render(View::indirect)).x, 1, 0.03);
}

TEST_F(Bake, EachModeOfLampGivesItsOwnShareOfTheLightOnce) {
    fill(studio.world, window, "test:grey");
    studio.lamps = {{.position = {0.5, 2.5, 0.5}, .range = 24}};
    const float all = mean_of(studio.photo(64)).y;
    const float direct = mean_of(unbaked(View::final)).y;
    ASSERT_GT(all, 1.3 * direct);
    EXPECT_NEAR(mean_of(studio.render()).y / direct, 1, 0.06);
    studio.lamps[0].mode = Lamp::Mode::mixed;
    EXPECT_NEAR(mean_of(studio.render()).y / all, 1, 0.06);
    const float bounce = mean_of(studio.render(View::indirect)).y;
    studio.lamps[0].mode = Lamp::Mode::baked;
    EXPECT_NEAR(mean_of(studio.render()).y / all, 1, 0.06);
    EXPECT_GT(mean_of(studio.render(View::indirect)).y, 2 * bounce);
    studio.lamps.clear();
    EXPECT_LT(mean_of(studio.render_in_a_hurry(View::final)).y, 1e-4);
}

TEST_F(Bake, WhatShinesLightsTheRoomAndIsNotDarkenedInACorner) {
    fill(studio.world, window, "test:grey");
    base_blocks().redefine("test:lamp", {.tint = 0x808080, .light = LightColour(15)});
    put(studio.world, {6, 0, -4}, "test:lamp");
    put(studio.world, {6, 2, 0}, "test:lamp");
    EXPECT_LT(relative_error(studio.render(), studio.photo(256)), 0.15);
    const auto seen = [&](dvec3 point) {
        studio.aim(point + dvec3(-2, 0.5, 0.5), point);
        return middle_of(studio.render()).y;
    };
    // The corner has a little more light to reflect.
    EXPECT_THAT(seen({6, 0.06, -3.94}) / seen({6, 2.5, 0.5}), AllOf(testing::Ge(1), testing::Lt(1.15)));
}

TEST_F(Bake, ANormalMapRespondsToTheWayThatLightComesFrom) {
    fill(studio.world, window, "test:grey");
    for (const auto& [name, red] : {std::pair("test:tilted_right", 200), {"test:tilted_left", 56}}) {
        const Image tilted(ivec2(1), Rgba8(red, 128, 230, 255));
        studio_textures().add(name, {{Image(ivec2(1), Rgba8(255))}, {}, compose_finish({.normal = &tilted})});
        base_blocks().redefine(name, {.textures = {name, name, name, name, name, name}});
    }
    put(studio.world, {0, -1, 0}, "test:tilted_right");
    put(studio.world, {0, -1, -1}, "test:tilted_left");
    studio.lamps = {{.mode = Lamp::Mode::baked, .position = {3.5, 2.5, 0}, .range = 24}};
    const auto ratio = [&](const std::function<FloatImage()>& picture) {
        studio.aim({0.5, 1, 0.51}, {0.5, 0, 0.5});
        const float right = middle_of(picture()).y;
        studio.aim({0.5, 1, -0.49}, {0.5, 0, -0.5});
        return right / middle_of(picture()).y;
    };
    const float traced = ratio([&] { return studio.photo(128); });
    EXPECT_GT(traced, 2.5);
    EXPECT_NEAR(ratio([&] { return studio.render(); }) / traced, 1, 0.35);
    studio.settings.bake.directional = false;
    EXPECT_NEAR(ratio([&] { return studio.render(); }), 1, 0.1);
}

TEST_F(Bake, ProbesLightAModelAsItsPhotoIsAndNotThroughAWall) {
    fill(studio.world, {{-12, -1, -12}, {12, -1, 12}}, "test:white");
    const Model cube = block_model(block("test:white"), base_blocks());
    // A block from the sunny ground outside.
    studio.models = {{&cube, {-1.5, 0.6, 4.4}, mat3(0.5f), {.sky = 5}}};
    studio.aim({0, 1.2, 3}, {-1.5, 0.85, 4.4});
    studio.shot.camera.fov_degrees = 8;
    const vec3 traced = mean_of(studio.photo(256, View::indirect));
    const vec3 probed = mean_of(settled());
    // Probes are four blocks apart, and the sun's patch is as near as that. Outside it is ten times as
    // bright.
    EXPECT_LT(glm::distance(probed, traced), 0.4 * glm::length(traced)) << probed << traced;
    EXPECT_NEAR(probed.x / probed.z, traced.x / traced.z, 0.2);
    const vec3 flooded = mean_of(unbaked(View::indirect));
    EXPECT_LT(flooded.x / flooded.z, traced.x / traced.z - 0.4);
}

}  // namespace
}  // namespace gloam::test
