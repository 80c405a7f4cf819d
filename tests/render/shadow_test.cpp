#include "support/studio.h"
#include "terrain/generator.h"

#include <algorithm>

namespace gloam::test {
namespace {

constexpr std::array filters{ShadowFilter::hard, ShadowFilter::pcf, ShadowFilter::pcss,
                             ShadowFilter::vssm, ShadowFilter::msm, ShadowFilter::sdf};

/// A floor with a wall, pillars, a single block and a roof, seen from the shaded side.
void build_yard(Studio& studio, BlockPos origin = {}) {
    for (const Box& box :
         {Box{{-30, -1, -30}, {30, -1, 30}}, Box{{4, 0, -9}, {4, 2, -3}}, Box{{0, 0, 3}, {0, 0, 3}},
          Box{{7, 0, 6}, {8, 6, 7}}, Box{{-9, 4, -6}, {-5, 4, -2}}, Box{{-4, 0, 8}, {-3, 1, 9}}})
        fill(studio.world, box.moved(origin), "stone");
    studio.size = {240, 180};
    studio.shot.whole_world = Box{{-30, -1, -30}, {30, 6, 30}}.moved(origin);
    studio.aim(dvec3(origin) + dvec3(-11.3, 11.1, 12.2), dvec3(origin) + dvec3(1, 0, 0));
}

bool sees_sun(World& world, dvec3 point, dvec3 sun) {
    return !cast_plain_ray(world, point, sun, 70);
}

/// Whether all the rays from within `blur` of the point, as the sun sees it, agree. Rays that start
/// underground do not count, so the foot of a wall's shadow is held to the same standard as its middle.
bool is_clear_case(World& world, dvec3 point, dvec3 normal, dvec3 sun, double blur) {
    const glm::dmat3 axes = axes_facing(sun);
    const bool lit = sees_sun(world, point, sun);
    for (int i = 0; i < 9; ++i) {
        const dvec3 near = point + axes * dvec3(i % 3 - 1, std::floor(i / 3.0) - 1, 0) * blur;
        for (int step = 0; step < 40; ++step) {
            const dvec3 from = near + sun * (step * blur);
            const bool buried = world.block(block_of(from)) != BlockState::air;
            if (buried && lit && glm::dot(from - point, normal) > 0) return false;
            if (buried) continue;
            if (sees_sun(world, from, sun) != lit && (step == 0 || lit)) return false;
            break;
        }
    }
    return true;
}

struct Faults {
    int acne = 0;
    int leaks = 0;
    int different = 0;
    std::array<int, 2> shaded_and_lit{};
};

Faults faults_against_ray_casts(Studio& studio, dvec3 sun) {
    studio.sun = sun;
    const FloatImage shadow = studio.render(View::shadow);
    const dvec3 eye = studio.shot.camera.position;
    Faults faults;
    studio.for_each_pixel([&](ivec2 pixel) {
        const std::optional<PlainHit> hit = cast_plain_ray(studio.world, eye, studio.ray(pixel), 30);
        if (!hit) return;
        const dvec3 point = eye + studio.ray(pixel) * hit->distance + dvec3(hit->normal) * 1e-6;
        const bool facing = glm::dot(dvec3(hit->normal), sun) > 0;
        const bool lit = facing && sees_sun(studio.world, point, sun);
        ++faults.shaded_and_lit[lit ? 1 : 0];
        const float error = std::abs(shadow[pixel].x - (lit ? 1.0f : 0.0f));
        faults.different += error > 0.5 ? 1 : 0;
        if (error > 0.02 && (!facing || is_clear_case(studio.world, point, hit->normal, sun, 0.16)))
            ++(lit ? faults.acne : faults.leaks);
    });
    return faults;
}

/// Each quality with its own filter, and the other filters. soft_shadow_test.cpp has them under a wide sun.
class Shadow : public testing::TestWithParam<std::pair<Quality, std::optional<ShadowFilter>>> {};

TEST_P(Shadow, AgreesWithARayCastFromTwoDegreesToOverhead) {
    Studio studio;
    std::tie(studio.settings.quality, studio.settings.shadow_filter) = GetParam();
    studio.settings.sun_radius = 0.1;
    build_yard(studio);
    for (const double elevation : {2, 5, 12, 30, 60, 85, 90}) {
        SCOPED_TRACE(elevation);
        const Faults faults = faults_against_ray_casts(studio, sun_at(elevation));
        const auto [shaded, lit] = faults.shaded_and_lit;
        EXPECT_GT(std::min(shaded, lit), 1000);
        // A few pixels on silhouettes see another face than the ray does.
        EXPECT_LT(faults.acne, 12);
        EXPECT_LT(faults.leaks, 12);
        EXPECT_LT(faults.different, (shaded + lit) * (elevation < 10 ? 0.03 : 0.012));
    }
}

INSTANTIATE_TEST_SUITE_P(
    ForEachFilter, Shadow,
    testing::ValuesIn<std::vector<Shadow::ParamType>>({{Quality::low, {}},
                                                       {Quality::medium, {}},
                                                       {Quality::high, {}},
                                                       {Quality::ultra, {}},
                                                       {Quality::high, ShadowFilter::vssm},
                                                       {Quality::high, ShadowFilter::msm},
                                                       {Quality::high, ShadowFilter::sdf}}),
    [](const auto& each) { return std::to_string(each.index); });

double total_change(const FloatImage& a, const FloatImage& b) {
    double sum = 0;
    for (size_t i = 0; i < a.pixels.size(); ++i) sum += std::abs(a.pixels[i].x - b.pixels[i].x);
    return sum;
}

class ShadowEdges : public testing::TestWithParam<ShadowFilter> {
protected:
    static void set_up(Studio& studio, BlockPos origin = {}) {
        studio.settings.shadow_filter = GetParam();
        build_yard(studio, origin);
    }
};

INSTANTIATE_TEST_SUITE_P(ForEachFilter, ShadowEdges, testing::ValuesIn(filters),
                         [](const auto& each) { return std::to_string(each.index); });

TEST_P(ShadowEdges, DoNotCrawlWhenTheCameraMoves) {
    // Each picture comes from a new renderer, so no map is simply kept.
    const auto picture = [](double shift) {
        Studio studio;
        set_up(studio);
        studio.settings.shadow_resolution = 256;
        studio.settings.sun_radius = 3;
        studio.sun = sun_at(35);
        studio.shot.camera.position.x += shift;
        return studio.render(View::shadow);
    };
    // Texels here are about 0.2 wide. A map that followed the camera would move by a tenth of one,
    // and flip that share of the texels along every edge; a steady one changes only by parallax.
    const FloatImage first = picture(0);
    const FloatImage second = picture(0.02);
    int flipped = 0;
    for (size_t i = 0; i < first.pixels.size(); ++i) {
        const float before = first.pixels[i].x;
        flipped += before > 0.05 && before < 0.95 && std::abs(second.pixels[i].x - before) > 0.12 ? 1 : 0;
    }
    EXPECT_GT(std::ranges::count_if(first.pixels, [](vec4 seen) { return seen.x > 0.05 && seen.x < 0.95; }),
              500);
    // The distance field's edges are sharper than a pixel at a contact, so parallax changes more of them.
    EXPECT_LT(flipped, GetParam() == ShadowFilter::sdf ? 70 : 25);
}

TEST_P(ShadowEdges, CreepWithTheSunEvenFarFromTheOrigin) {
    Studio studio;
    set_up(studio, BlockPos(30'000'000));
    studio.sun = sun_at(35);
    const FloatImage first = studio.render(View::shadow);
    FloatImage before = first;
    double largest_step = 0;
    for (int step = 1; step <= 40; ++step) {
        studio.sun = sun_at(35 + 0.02 * step, 25 + 0.02 * step);
        FloatImage now = studio.render(View::shadow);
        largest_step = std::max(largest_step, total_change(before, now));
        before = std::move(now);
    }
    EXPECT_GT(total_change(first, before), 100);
    EXPECT_LT(largest_step, total_change(first, before) / 4);
}

TEST_P(ShadowEdges, FollowAnEdit) {
    Studio studio;
    set_up(studio);
    studio.sun = dvec3(0, 1, 0);
    const FloatImage before = studio.render(View::shadow);
    fill(studio.world, {{-30, 30, -30}, {30, 30, 30}}, "stone");
    EXPECT_GT(total_change(before, studio.render(View::shadow)), 20000);
    fill(studio.world, {{-30, 30, -30}, {30, 30, 30}}, "air");
    EXPECT_LT(total_change(before, studio.render(View::shadow)), 1);
}

TEST(Caves, ASealedRoomStaysDarkAllDayThoughTheSurfaceIsNotLoaded) {
    Studio studio(generated_terrain(5, base_blocks()));
    studio.settings.darkest = 0;
    studio.settings.haze = 50;
    studio.settings.fog = {.mode = FogMode::exponential};
    fill(studio.world, {{-10, -505, -80}, {10, -495, 10}}, "air");
    studio.aim({0.5, -500, 8}, {3, -501, -60});
    for (int hour = 0; hour < 24; hour += 2) {
        studio.shot.hours = hour + 0.3;
        studio.settings.shadow_filter = filters[hour / 2 % filters.size()];
        EXPECT_EQ(largest_difference(studio.render(), FloatImage(studio.size)), 0) << hour;
    }
    EXPECT_EQ(studio.world.resident_chunk({0, -1, 0}), nullptr);
}

TEST_P(ShadowEdges, LetNoSunThroughTheSeamsOfAThinHut) {
    Studio studio;
    studio.settings = {.quality = Quality::low, .shadow_filter = GetParam(), .sun_radius = 5};
    fill(studio.world, {{-6, -1, -6}, {6, 4, 6}}, "stone");
    fill(studio.world, {{-5, 0, -5}, {5, 3, 5}}, "air");
    studio.shot.whole_world = Box{ivec3(-40), ivec3(40)};
    for (const double elevation : {2, 20, 45, 88}) {
        studio.sun = sun_at(elevation);
        for (const dvec3 corner : {dvec3(6, 1, 6), dvec3(-5, 1, -5)}) {
            studio.aim({0.5, 2, 0.5}, corner);
            EXPECT_EQ(largest_difference(studio.render(View::shadow), FloatImage(studio.size)), 0)
                << elevation;
        }
    }
}

}  // namespace
}  // namespace gloam::test
