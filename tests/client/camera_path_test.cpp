#include "client/camera_path.h"

#include "client/camera_rig.h"
#include "support/base.h"

namespace gloam::test {
namespace {

Camera camera_at(dvec3 position, double yaw_degrees, double pitch = -0.4) {
    const double yaw = glm::radians(yaw_degrees);
    return {position, glm::normalize(dvec3(std::sin(yaw), pitch, -std::cos(yaw)))};
}

TEST(CameraPath, PassesThroughEachKeyWithNoJolt) {
    const std::vector<CameraPath::Key> keys{{0, camera_at({0, 0, 0}, 0)},
                                            {1, camera_at({9, 2, 0}, 70, 0.3)},
                                            {5, camera_at({9, 8, 30}, 170)},
                                            {5.5, camera_at({7, 8, 31}, -160)}};
    const CameraPath path(keys);
    constexpr double moment = 1e-5;
    for (const auto& [seconds, camera] : keys) {
        EXPECT_LT(glm::distance(path.at(seconds).position, camera.position), 1e-9);
        EXPECT_LT(glm::distance(path.at(seconds).forward, camera.forward), 1e-9);
        if (seconds == 0 || seconds == path.seconds()) continue;
        for (const auto part : {&Camera::position, &Camera::forward}) {
            const dvec3 before = (camera.*part - path.at(seconds - moment).*part) / moment;
            const dvec3 after = (path.at(seconds + moment).*part - camera.*part) / moment;
            EXPECT_GT(glm::length(before), 0.1);
            EXPECT_LT(glm::distance(before, after), 1e-2) << seconds;
        }
    }
}

TEST(CameraPath, BetweenTwoKeysItTurnsTheShortWayAtAnEvenRate) {
    const CameraPath path({{0, camera_at({0, 0, 0}, 170, 0)}, {4, camera_at({8, 0, 0}, -150, 0)}});
    for (const double seconds : {0.5, 1.0, 3.0}) {
        EXPECT_LT(glm::distance(path.at(seconds).forward, camera_at({}, 170 + 10 * seconds, 0).forward),
                  1e-9);
        EXPECT_NEAR(path.at(seconds).position.x, 2 * seconds, 1e-9);
    }
}

TEST(CameraPath, StandsStillBetweenTwoKeysThatAreAlike) {
    const Camera held = camera_at({5, 1, 2}, 40);
    const CameraPath path(
        {{0, camera_at({0, 0, 0}, 0)}, {1, held}, {3, held}, {4, camera_at({9, 0, 0}, 90)}});
    EXPECT_LT(glm::distance(path.at(1.6).position, held.position), 1e-9);
    EXPECT_LT(glm::distance(path.at(2.7).forward, held.forward), 1e-7);
}

TEST(CameraRig, ABoomKeepsItsLengthInTheOpenAndNeverEndsInOrBeyondAWall) {
    World world(base_blocks());
    const dvec3 pivot(0.5, 1.6, 0.5);
    fill(world, {ivec3(-9), ivec3(9)}, "poppy");
    EXPECT_NEAR(clear_of_walls(world, pivot, {0, 0, -1}, 5).z, 5.5, 1e-9);
    fill(world, {{-3, -1, -3}, {3, 4, 3}}, "glass");
    fill(world, {{-2, 0, -2}, {2, 3, 2}}, "air");
    Random random(5);
    for (int i = 0; i < 300; ++i) {
        const dvec3 at = clear_of_walls(
            world, pivot, glm::normalize(dvec3(random.between(ivec3(-99), ivec3(99))) + 0.1), 8);
        EXPECT_EQ(glm::clamp(at, dvec3(-1.9, 0.1, -1.9), dvec3(2.9, 3.9, 2.9)), at);
        EXPECT_GT(glm::distance(at, pivot), 1.2);
    }
}

TEST(CameraRig, ATrailLagsByItsSecondsAtAnyFrameRate) {
    for (const int rate : {5, 60, 240}) {
        Trail trail;
        dvec3 at(0);
        for (int frame = 0; frame <= rate; ++frame)
            at = trail.follow({10.0 * frame / rate, 0, 0}, 0.25, 1.0 * frame / rate);
        EXPECT_NEAR(at.x, 10 - 2.5 * (1 - std::exp(-4)), 1e-9) << rate;
    }
}

TEST(CameraRig, AShakeIsBoundedFallsOffAndEnds) {
    Shakes shakes;
    shakes.add(dvec3(0), 3, 1, 10);
    const auto widest = [&](dvec3 from, double start) {
        double degrees = 0;
        for (int i = 0; i < 100; ++i)
            degrees = std::max(degrees, std::abs(shakes.applied_to({from}, start + i * 0.003).roll_degrees));
        return degrees;
    };
    EXPECT_THAT(widest(dvec3(0), 10), AllOf(testing::Gt(1.5), testing::Le(3)));
    EXPECT_NEAR(widest({12, 0, 0}, 10), widest(dvec3(0), 10) / 2, 1e-9);
    EXPECT_EQ(widest(dvec3(0), 11), 0);
}

}  // namespace
}  // namespace gloam::test
