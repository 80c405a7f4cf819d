#include "render/sky/daylight.h"
#include "support/studio.h"

#include <algorithm>

namespace gloam::test {
namespace {

TEST(Lighting, TheThreeFacesOfACubeDifferAtAnyHour) {
    Studio studio;
    fill(studio.world, {ivec3(0), ivec3(0)}, "white_wool");
    studio.aim({2.5, 2.5, 2.5}, dvec3(0.5));
    const FloatImage normals = studio.render(View::normal);
    for (const double hour : {0.0, 2.0, 5.9, 12.0, 19.5, 22.0}) {
        studio.shot.hours = hour;
        const FloatImage picture = studio.render();
        vec3 sums(0);
        vec3 counts(0);
        studio.for_each_pixel([&](ivec2 pixel) {
            sums += vec3(normals[pixel]) * brightness(picture[pixel]);
            counts += vec3(normals[pixel]);
        });
        std::array means{sums.x / counts.x, sums.y / counts.y, sums.z / counts.z};
        std::ranges::sort(means);
        EXPECT_GT(means[0], 0.02) << hour;
        EXPECT_GT(means[1] / means[0], 1.04) << hour;
        EXPECT_GT(means[2] / means[1], 1.04) << hour;
    }
}

TEST(Lighting, ALampColoursADarkRoomAndAWallStopsIt) {
    Studio studio;
    studio.settings.darkest = 0;
    fill(studio.world, {{-8, -1, -8}, {8, 4, 8}}, "white_wool");
    fill(studio.world, {{-7, 0, -7}, {-1, 3, 7}}, "air");
    fill(studio.world, {{1, 0, -7}, {7, 3, 7}}, "air");
    put(studio.world, {1, 0, 0}, "blue_lamp");
    studio.aim({5, 3, 3}, {3.5, 0, 0.5});
    const vec4 floor = middle_of(studio.render());
    EXPECT_GT(floor.z, 0.5);
    EXPECT_GT(floor.z, 5 * floor.x);
    studio.aim({-5, 3, 3}, {0, 0, 0.5});
    EXPECT_EQ(largest_difference(studio.render(), FloatImage(studio.size)), 0);
}

TEST(Lighting, OcclusionGathersInCorners) {
    Studio studio;
    fill(studio.world, {{-8, -1, -8}, {8, -1, 8}}, "stone");
    fill(studio.world, {{-8, 0, -1}, {8, 3, -1}}, "stone");
    const auto openness_at = [&](double z) {
        studio.aim({0.5, 3, 4}, {0.5, 0, z});
        return middle_of(studio.render(View::ao)).x;
    };
    EXPECT_EQ(openness_at(2), 1);
    EXPECT_LT(openness_at(0.5), 0.85);
    EXPECT_LT(openness_at(0.1), openness_at(0.5) - 0.1);
}

TEST(Lighting, TheNearerOfTwoGlassesHasTheLastWord) {
    Studio studio;
    studio.shot.camera.fov_degrees = 5;
    studio.shot.hours = 12;
    // Within one chunk, and across a border.
    for (const int z : {4, 31}) {
        put(studio.world, {z, 0, z}, "red_stained_glass");
        put(studio.world, {z, 0, z + 1}, "blue_stained_glass");
        studio.aim({z + 0.5, 0.5, z - 4}, {z + 0.5, 0.5, z});
        const vec4 from_red = middle_of(studio.render());
        studio.aim({z + 0.5, 0.5, z + 6}, {z + 0.5, 0.5, z});
        const vec4 from_blue = middle_of(studio.render());
        EXPECT_GT(from_red.x / from_red.z, 1.1 * from_blue.x / from_blue.z) << z;
    }
}

TEST(Sky, HasTheSunByDayAndTheMoonAndStarsByNight) {
    Studio studio;
    studio.settings.cloud_cover = 0;
    studio.size = {400, 300};
    EXPECT_GT(sun_direction_at(6).x, 0.999);
    studio.shot.hours = 10;
    studio.aim({}, sun_direction_at(10));
    const FloatImage day = studio.render();
    EXPECT_GT(brightness(middle_of(day)), 10);
    EXPECT_GT(day.pixels[0].z, 2 * day.pixels[0].x);

    studio.shot.hours = 22;
    studio.aim({}, -sun_direction_at(22));
    EXPECT_GT(brightness(middle_of(studio.render())), 0.5);
    studio.aim({}, {0, 2, 1});
    const FloatImage night = studio.render();
    EXPECT_THAT(std::ranges::count_if(night.pixels, [](vec4 colour) { return brightness(colour) > 0.08; }),
                AllOf(testing::Gt(10), testing::Lt(2000)));
}

TEST(Fog, HidesTheEdgeOfWhatIsLoaded) {
    Studio studio;
    studio.settings.cloud_cover = 0;
    studio.aim({0, 10, 0}, {0, 10, -1});
    const FloatImage empty = studio.render();
    fill(studio.world, {{-40, -20, -96}, {40, 40, -96}}, "black_wool");
    EXPECT_GT(middle_of(studio.render(View::depth)).x, 90);
    EXPECT_LT(glm::distance(middle_of(studio.render()), middle_of(empty)), 0.01);
}

}  // namespace
}  // namespace gloam::test
