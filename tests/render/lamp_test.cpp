#include "support/studio.h"

#include <algorithm>

namespace gloam::test {
namespace {

using Kind = Lamp::Kind;

/// A dark hall with a floor of one look.
void build_hall(Studio& studio, const BlockDefinition& floor = {}) {
    static int count = 0;
    const std::string name = "test:floor" + std::to_string(++count);
    base_blocks().define(name, floor);
    studio.black_out();
    fill(studio.world, {{-40, -1, -40}, {40, -1, 40}}, name);
    studio.aim({0.3, 6, 9}, {0, 0, 0});
}

/// Calls `check(point, ray, colour)` for each pixel of the floor in the middle of the hall.
template <class Check>
void for_each_floor_point(Studio& studio, Check check) {
    const FloatImage picture = studio.render();
    const dvec3 eye = studio.shot.camera.position;
    studio.for_each_pixel([&](ivec2 pixel) {
        const dvec3 ray = studio.ray(pixel);
        const dvec3 point = eye - ray * (eye.y / ray.y);
        if (ray.y < 0 && glm::length(point) < 20) check(point, ray, dvec3(picture[pixel]));
    });
}

double falloff(const Lamp& lamp, dvec3 point) {
    const double distance = glm::distance(point, lamp.position);
    return lamp.brightness.value_or(8) * std::pow(std::max(1 - std::pow(distance / lamp.range, 4), 0.0), 2) /
           (distance * distance + lamp.radius * lamp.radius);
}

TEST(Lamps, FallOffWithRangeAndConeByTheirEquations) {
    Studio studio;
    build_hall(studio);
    const Lamp point{.position = {-3.5, 2.5, 0.5}, .colour = 0xff0000, .range = 6};
    const Lamp spot{.kind = Kind::spot,
                    .position = {1.5, 4.5, 0.5},
                    .direction = glm::normalize(dvec3(1, -3, 0)),
                    .colour = 0x00ff00,
                    .brightness = 20,
                    .angle = 35,
                    .softness = 0.5};
    studio.lamps = {point, spot};
    dvec2 worst(0);
    dvec2 brightest(0);
    for_each_floor_point(studio, [&](dvec3 at, dvec3, dvec3 colour) {
        const double cosine = glm::dot(glm::normalize(at - spot.position), spot.direction);
        const double cone = std::clamp((cosine - std::cos(glm::radians(35.0))) /
                                           (std::cos(glm::radians(17.5)) - std::cos(glm::radians(35.0))),
                                       0.0, 1.0);
        const dvec2 expected(falloff(point, at) * glm::normalize(point.position - at).y,
                             falloff(spot, at) * glm::normalize(spot.position - at).y * cone * cone);
        worst = glm::max(worst, glm::abs(dvec2(colour) - expected));
        brightest = glm::max(brightest, expected);
    });
    EXPECT_GT(std::min(brightest.x, brightest.y), 0.8);
    EXPECT_LT(std::max(worst.x, worst.y), 0.006);
}

TEST(Lamps, ReflectByLambertAndGgx) {
    for (const float metal : {0.0f, 1.0f}) {
        const double roughness = 102 / 255.0;
        studio_textures().replace(
            "test:satin",
            {{Image({1, 1}, Rgba8(188, 188, 188, 255))}, {}, Image({1, 1}, Rgba8(128, 128, 102, 0))});
        BlockDefinition floor{.metal = metal};
        floor.textures.fill("test:satin");
        Studio studio;
        build_hall(studio, floor);
        studio.lamps = {{.position = {0.5, 3.5, -4.5}, .brightness = 20, .range = 30}};
        const double albedo = srgb_to_linear(188 / 255.0f);
        double worst = 0;
        double shiniest = 0;
        for_each_floor_point(studio, [&](dvec3 at, dvec3 ray, dvec3 colour) {
            const dvec3 light = glm::normalize(studio.lamps[0].position - at);
            const dvec3 half = glm::normalize(light - ray);
            const double a2 = std::pow(roughness, 4);
            const auto lambda = [&](double cosine) {
                return (std::sqrt(1 + a2 * (1 / (cosine * cosine) - 1)) - 1) / 2;
            };
            const double facets = a2 / (pi * std::pow(half.y * half.y * (a2 - 1) + 1, 2));
            const double head_on = metal > 0 ? albedo : 0.04;
            const double fresnel = head_on + (1 - head_on) * std::pow(1 - glm::dot(half, light), 5);
            const double specular =
                facets * fresnel / (1 + lambda(light.y) + lambda(-ray.y)) / (4 * light.y * -ray.y);
            const double expected =
                (albedo * (1 - metal) + pi * specular) * light.y * falloff(studio.lamps[0], at);
            worst = std::max(worst, std::abs(colour.x - expected) / (expected + 0.01));
            shiniest = std::max(shiniest, pi * specular);
        });
        EXPECT_GT(shiniest, 1);
        EXPECT_LT(worst, 0.03) << metal;
    }
}

TEST(Lamps, ShineThroughCookiesTheRightWayRound) {
    Image quarters({2, 2}, Rgba8(0, 0, 0, 255));
    quarters[{0, 0}].x = quarters[{1, 0}].y = quarters[{0, 1}].z = 255;
    studio_textures().replace("test:quarters", {{quarters}});
    Studio studio;
    build_hall(studio);
    // Looking straight down, as the lamps do, south is up and east is to the right or the left by the same
    // rule.
    const glm::dmat3 axes = axes_facing({0, 1, 0});
    for (const Kind kind : {Kind::point, Kind::spot, Kind::directional}) {
        studio.lamps = {{.kind = kind,
                         .position = {0.5, 4.5, 0.5},
                         .angle = 45,
                         .cookie = "test:quarters",
                         .shadows = false}};
        int checked = 0;
        for_each_floor_point(studio, [&](dvec3 at, dvec3, dvec3 colour) {
            const dvec2 seen((at - studio.lamps[0].position) * axes);
            if (glm::clamp(glm::abs(seen), 0.2, 2.5) != glm::abs(seen)) return;
            ++checked;
            ASSERT_EQ(
                glm::greaterThan(colour, dvec3(0.01)),
                glm::bvec3(seen.x < 0 && seen.y > 0, seen.x > 0 && seen.y > 0, seen.x < 0 && seen.y < 0));
        });
        EXPECT_GT(checked, 500);
    }
}

TEST(Lamps, ClustersAndVolumesGiveOnePictureInWhichEveryLampCounts) {
    Studio studio;
    build_hall(studio);
    Random random(2);
    const auto anywhere = [&](double reach) {
        return dvec3{random.unit() - 0.5, 0, random.unit() - 0.5} * reach;
    };
    for (int i = 0; i < 300; ++i)
        studio.lamps.push_back({.position = glm::floor(anywhere(30)) + dvec3(0.5, 1.5, 0.5),
                                .brightness = 0.5,
                                .range = 2 + 5 * random.unit()});
    double worst = 0;
    for_each_floor_point(studio, [&](dvec3 at, dvec3, dvec3 colour) {
        if (std::fmod(at.x + 100, 1) > 0.2) return;
        double sum = 0;
        for (const Lamp& lamp : studio.lamps) sum += falloff(lamp, at) * glm::normalize(lamp.position - at).y;
        worst = std::max(worst, std::abs(colour.x - sum));
    });
    EXPECT_LT(worst, 0.01);

    studio.lamps.resize(20);
    for (int i = 0; i < 30; ++i) put(studio.world, block_of(anywhere(20)), "white_wool");
    for (int i = 0; i < 10; ++i)
        studio.lamps.push_back({.kind = Kind::spot,
                                .position = anywhere(16) + dvec3(0, 4, 0),
                                .direction = glm::normalize(anywhere(4) - dvec3(0, 1, 0)),
                                .angle = 10.0 + 8 * i});
    studio.lamps.push_back({.kind = Kind::directional,
                            .direction = glm::normalize(dvec3(1, -2, 0)),
                            .brightness = 0.1,
                            .shadows = false});
    // Outside them, within a sphere, within a pyramid, at its apex, and with the near plane across a sphere's
    // edge.
    const Lamp& sphere = studio.lamps[0];
    const Lamp& spot = studio.lamps[24];
    for (const dvec3 eye : {dvec3(0, 25, 25), sphere.position, spot.position + spot.direction, spot.position,
                            sphere.position + dvec3(0, 1.1 * sphere.range, 0)}) {
        studio.aim(eye, eye * dvec3(0.5, 0, 0.5) + 0.1);
        studio.settings.lamp_culling = LampCulling::clusters;
        const FloatImage clustered = studio.render();
        studio.settings.lamp_culling = LampCulling::volumes;
        EXPECT_GT(largest_difference(clustered, FloatImage(studio.size)), 0.2);
        EXPECT_LT(largest_difference(studio.render(), clustered), 0.01);
    }
}

/// With shadow maps, and beyond the budget for them.
class LampShadows : public testing::TestWithParam<int> {};

INSTANTIATE_TEST_SUITE_P(WithMaps, LampShadows, testing::Values(4, 0));

TEST_P(LampShadows, AgreeWithRayCastsAndFollowEdits) {
    Studio studio;
    studio.settings.mapped_lamps = GetParam();
    build_hall(studio);
    studio.aim({0.3, 16, 3}, {0, 0, 0});
    const dvec3 from(0.4, 2.6, 0.3);
    for (const Kind kind : {Kind::point, Kind::spot}) {
        studio.lamps = {{.kind = kind,
                         .position = from,
                         .direction = glm::normalize(dvec3(1, -1, 0)),
                         .range = 30,
                         .angle = 55,
                         .softness = 0}};
        for (const BlockPos added : {BlockPos(3, 0, 0), BlockPos(2, 1, 2), BlockPos(-3, 0, -2)}) {
            put(studio.world, added + (kind == Kind::spot ? BlockPos(1, 0, -1) : BlockPos(0)), "stone");
            std::array<int, 2> counts{};
            int wrong = 0;
            for_each_floor_point(studio, [&](dvec3 at, dvec3 ray, dvec3 colour) {
                const dvec3 way = glm::normalize(at - from);
                if (cast_plain_ray(studio.world, at - ray * 5.0, ray, 4.999) ||
                    (kind == Kind::spot && glm::dot(way, studio.lamps[0].direction) < 0.6))
                    return;
                const bool lit = !cast_plain_ray(studio.world, from, way, glm::distance(at, from) - 1e-3);
                ++counts[lit ? 1 : 0];
                wrong += lit != (colour.x > 0.2 * falloff(studio.lamps[0], at) * -way.y) ? 1 : 0;
            });
            EXPECT_GT(counts[0], 80);
            EXPECT_LT(wrong, 10 + counts[0] / 10);
        }
    }
}

TEST_P(LampShadows, LetNothingThroughAWallOrARoofOfSlabs) {
    Studio studio;
    studio.settings.mapped_lamps = GetParam();
    build_hall(studio);
    fill(studio.world, {{-4, 0, -4}, {4, 2, 4}}, "white_wool");
    fill(studio.world, {{-3, 0, -3}, {3, 2, 3}}, "air");
    fill(studio.world, {{-4, 3, -4}, {4, 3, 4}}, "stone_slab");
    // Against a wall, in the plane of the floor, in a corner, on the roof, and in a cube beside the wall.
    put(studio.world, {-5, 0, 0}, "stone");
    for (const dvec3 at :
         {dvec3(5.001, 1, 0), dvec3(0, 0, 5), dvec3(5, 3, 5), dvec3(0, 3.6, 0), dvec3(-4.5, 0.5, 0.5)})
        studio.lamps.push_back({.position = at, .brightness = 1000, .range = 30});
    studio.lamps.push_back({.kind = Kind::directional, .direction = glm::normalize(dvec3(1, -2, 0.5))});
    for (const dvec3 corner : {dvec3(4, 0, 4), dvec3(-3, 3, -3), dvec3(4, 3, -3), dvec3(-3, 0, 4)}) {
        studio.aim({0.5, 1.5, 0.5}, corner);
        EXPECT_EQ(largest_difference(studio.render(), FloatImage(studio.size)), 0);
    }
    studio.aim({0, 9, 12}, {0, 0, 0});
    EXPECT_GT(brightness(middle_of(studio.render())), 0.5);
}

TEST(LampMaps, AreKeptUntilAModelInThemMoves) {
    Studio studio;
    build_hall(studio);
    studio.shot.camera.fov_degrees = 10;
    studio.lamps = {{.position = {0.1, 6.5, 0.1}}};
    const Model cube = block_model(block("bricks"), base_blocks());
    studio.models = {{&cube, {0, 2, 0}}};
    EXPECT_EQ(brightness(middle_of(studio.render())), 0);
    studio.render();
    EXPECT_THAT(studio.passes(), testing::Not(testing::Contains("shadows")));
    studio.models[0].position.x = 2;
    EXPECT_GT(brightness(middle_of(studio.render())), 0.1);
}

}  // namespace
}  // namespace gloam::test
