#include <fmt/format.h>

#include "support/studio.h"

#include <algorithm>

namespace gloam::test {
namespace {

using enum ShadowFilter;
constexpr std::array names{"hard", "pcf", "pcss", "vssm", "msm", "sdf"};

/// Boxes on a floor, and the exact light on that floor.
struct Set {
    explicit Set(std::vector<Box> given) : boxes(std::move(given)) {
        fill(studio.world, {{-40, -1, -40}, {40, -1, 40}}, "stone");
        for (const Box& box : boxes) fill(studio.world, box, "stone");
        studio.shot.whole_world = Box{{-40, -1, -40}, {40, 40, 40}};
        studio.size = {240, 180};
    }

    bool is_clear(dvec3 from, dvec3 way) const {
        return std::ranges::none_of(boxes, [&](const Box& box) {
            double enter = 1e-6;
            double leave = 1e9;
            for (int axis = 0; axis < 3; ++axis) {
                const double one = (box.low[axis] - from[axis]) / way[axis];
                const double other = (box.high[axis] + 1 - from[axis]) / way[axis];
                enter = std::max(enter, std::min(one, other));
                leave = std::min(leave, std::max(one, other));
            }
            return enter < leave;
        });
    }

    /// The share of the sun's disc that a point sees, by `rays` spread evenly over it.
    double sun_seen(dvec3 point, double degrees, int rays) const {
        const glm::dmat3 axes = axes_facing(studio.sun.value_or(dvec3(0)));
        int clear = 0;
        for (int i = 0; i < rays; ++i) {
            const double radius = std::tan(glm::radians(degrees)) * std::sqrt((i + 0.5) / rays);
            clear += is_clear(point,
                              axes * dvec3(radius * std::cos(2.39996 * i), radius * std::sin(2.39996 * i), 1))
                         ? 1
                         : 0;
        }
        return static_cast<double>(clear) / rays;
    }

    /// The pixels of every `stride`th row and column that show the floor within 30 blocks, and their points.
    std::vector<std::pair<ivec2, dvec3>> floor_pixels(int stride) {
        const FloatImage depths = studio.render(View::depth);
        std::vector<std::pair<ivec2, dvec3>> found;
        studio.for_each_pixel([&](ivec2 pixel) {
            const dvec3 point = studio.shot.camera.position + studio.ray(pixel) * double{depths[pixel].x};
            if (pixel % stride == ivec2(0) && std::abs(point.y) < 0.002 && depths[pixel].x < 30)
                found.emplace_back(pixel, point * dvec3(1, 0, 1));
        });
        return found;
    }

    FloatImage shadows(ShadowFilter filter) {
        studio.settings.shadow_filter = filter;
        return studio.render(View::shadow);
    }

    std::vector<Box> boxes;
    Studio studio;
};

/// It prints the errors that docs/lighting.md gives.
TEST(SoftShadows, ComeNearerToARayCastOfTheSunsDiscThanHardOnes) {
    Set set({{{6, 0, -2}, {7, 19, -1}},
             {{3, 0, 4}, {3, 1, 8}},
             {{2, 11, -9}, {7, 11, -5}},
             {{-2, 0, 1}, {-2, 0, 1}},
             {{9, 7, 3}, {14, 7, 9}}});
    set.studio.aim({-9.3, 13.1, 9.2}, {-1, 0, 0});
    const std::vector<std::pair<ivec2, dvec3>> pixels = set.floor_pixels(3);
    std::array<double, names.size()> errors{};
    int edges = 0;
    for (const double elevation : {3, 15, 50, 90}) {
        set.studio.sun = sun_at(elevation);
        std::vector<std::pair<double, double>> truths;
        for (const auto& [pixel, point] : pixels) {
            // What sees all or none of a wider sun from four points round it is well clear of any edge.
            double wider = 0;
            for (const dvec3 step : {dvec3(1, 0, 1), dvec3(1, 0, -1), dvec3(-1, 0, 1), dvec3(-1, 0, -1)})
                wider += set.sun_seen(point + 0.15 * step, 2.9, 16) / 4;
            truths.emplace_back(wider == 0 || wider == 1 ? wider : set.sun_seen(point, 1.2, 128), wider);
            edges += wider > 0 && wider < 1 ? 1 : 0;
        }
        for (size_t filter = 0; filter < names.size(); ++filter) {
            const FloatImage shadows = set.shadows(static_cast<ShadowFilter>(filter));
            int wrong = 0;
            for (size_t i = 0; i < pixels.size(); ++i) {
                const auto [truth, wider] = truths[i];
                const double error = std::abs(shadows[pixels[i].first].x - truth);
                errors[filter] += error;
                wrong += truth == wider && error > 0.15 ? 1 : 0;
            }
            EXPECT_LT(wrong, 8) << "acne or leaks with " << names[filter] << " at " << elevation;
        }
    }
    for (size_t filter = 0; filter < names.size(); ++filter)
        fmt::print("{:5} {:.3f}\n", names[filter], errors[filter] / edges);
    const auto error_of = [&](ShadowFilter filter) { return errors[static_cast<size_t>(filter)]; };
    EXPECT_LT(error_of(pcf), error_of(hard));
    for (const ShadowFilter soft : {pcss, vssm, msm}) EXPECT_LT(error_of(soft), 0.8 * error_of(pcf));
}

TEST(SoftShadows, WidenWithTheDistanceFromTheCaster) {
    Set set({{{-12, 0, 0}, {-12, 24, 30}}});
    set.studio.sun = sun_at(45, 180);
    set.studio.settings.sun_radius = 2;
    // Across the edge that the wall's upright side casts.
    const auto width_at = [&](ShadowFilter filter, double x) {
        set.studio.aim({x, 5, -0.5}, {x, 0, 0});
        const FloatImage shadows = set.shadows(filter);
        double width = 0;
        for (int y = 0; y < shadows.size.y; ++y)
            width += shadows[{120, y}].x > 0.03 && shadows[{120, y}].x < 0.97 ? 1 : 0;
        return width * 2 * 5 * std::tan(pi / 6) / shadows.size.y;
    };
    for (const ShadowFilter filter : {pcss, vssm, msm, sdf}) {
        SCOPED_TRACE(names[static_cast<size_t>(filter)]);
        // The true width is the distance along the ray, times twice the tangent of the sun's radius. `sdf`
        // has its outer half.
        const double far =
            18 * std::numbers::sqrt2 * 2 * std::tan(glm::radians(2.0)) * (filter == sdf ? 0.5 : 1);
        EXPECT_NEAR(width_at(filter, 7), far, 0.35 * far);
        EXPECT_LT(width_at(filter, -8), 0.35 * far);
    }
    EXPECT_LT(width_at(pcf, 7), 0.3);
}

TEST(SoftShadows, FourMomentsLeakLessThanTwoWhereCastersOverlap) {
    Set set({{{-10, 5, -10}, {10, 5, 10}}, {{0, 30, -20}, {20, 30, 20}}});
    set.studio.sun = sun_at(90);
    set.studio.aim({0, 4, 4}, {0, 0, 0});
    const auto leak = [&](ShadowFilter filter) {
        const FloatImage shadows = set.shadows(filter);
        double sum = 0;
        for (int x = 0; x < shadows.size.x; ++x) sum += shadows[{x, 90}].x;
        return sum;
    };
    EXPECT_GT(leak(vssm), 1);
    EXPECT_LT(leak(msm), leak(vssm) / 5);
}

TEST(Cascades, FadeOutAtTheirEnd) {
    Set set({{{-40, 3, 0}, {40, 3, 8}}});
    Studio& studio = set.studio;
    studio.sun = sun_at(90);
    studio.settings = {.quality = Quality::low, .cascades = 3, .shadow_resolution = 256};
    studio.aim({-39, 2, 4}, {0, 0, 4});
    studio.settings.shadow_distance = 30;
    const FloatImage shadows = set.shadows(pcf);
    int fading = 0;
    for (const auto& [pixel, point] : set.floor_pixels(1)) {
        if (std::abs(point.z - 4) > 2) continue;
        const double faded = glm::smoothstep(24.0, 30.0, glm::distance(point, studio.shot.camera.position));
        fading += faded > 0.1 ? 1 : 0;
        ASSERT_NEAR(shadows[pixel].x, faded, 0.02);
    }
    EXPECT_GT(fading, 20);
}

TEST(Cascades, BlendIntoEachOther) {
    Set set({{{-40, 3, 0}, {40, 3, 8}}});
    Studio& studio = set.studio;
    studio.sun = sun_at(90);
    studio.settings = {.quality = Quality::low, .cascades = 3, .shadow_resolution = 256};
    studio.size = {1000, 500};
    // Each column of pixels crosses one long edge, which wider texels blur more. Unblended, that would jump.
    studio.aim({0, 10, -7}, {0, 0, 0});
    const FloatImage shadows = set.shadows(pcf);
    std::vector<double> blurs;
    for (int x = 0; x < studio.size.x; x += 4) {
        double blur = 0;
        for (int y = 225; y < 290; ++y) blur += shadows[{x, y}].x * (1 - shadows[{x, y}].x);
        blurs.push_back(blur);
    }
    const auto [least, most] = std::ranges::minmax(blurs);
    EXPECT_GT(most, 1.5 * least);
    for (size_t i = 1; i < blurs.size(); ++i)
        ASSERT_LT(std::abs(blurs[i] - blurs[i - 1]), 0.3 * (most - least)) << i;
}

TEST(Cascades, StainedGlassColoursOnlyWhatIsUnderIt) {
    Set set({});
    Studio& studio = set.studio;
    studio.sun = sun_at(90);
    fill(studio.world, {{0, 6, 0}, {3, 6, 3}}, "red_stained_glass");
    fill(studio.world, {{0, 9, 0}, {1, 9, 3}}, "stone");
    const auto redness_at = [&](dvec3 point) {
        studio.aim(point + dvec3(0, 2, 0.5), point);
        const vec4 colour = middle_of(studio.render());
        return colour.x / colour.y;
    };
    const float plain = redness_at({8.5, 0, 2.5});
    EXPECT_GT(redness_at({3.5, 0, 2.5}), 1.4 * plain);
    EXPECT_NEAR(redness_at({0.5, 10, 2.5}), plain, 0.1 * plain);
}

}  // namespace
}  // namespace gloam::test
