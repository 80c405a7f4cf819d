#include "client/camera_path.h"

#include "support/base.h"

namespace gloam::test {
namespace {

Camera camera_at(dvec3 position, double yaw_degrees, double pitch = -0.4) {
    const double yaw = glm::radians(yaw_degrees);
    return {position, glm::normalize(dvec3(std::sin(yaw), pitch, -std::cos(yaw)))};
}

TEST(CameraPath, PassesThroughEachKeyWithNoJolt) {
    const std::vector<CameraPath::Key> keys{{0, camera_at({0, 0, 0}, 0)}, {1, camera_at({9, 2, 0}, 70, 0.3)},
                                            {5, camera_at({9, 8, 30}, 170)}, {5.5, camera_at({7, 8, 31}, -160)}};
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
        EXPECT_LT(glm::distance(path.at(seconds).forward, camera_at({}, 170 + 10 * seconds, 0).forward), 1e-9);
        EXPECT_NEAR(path.at(seconds).position.x, 2 * seconds, 1e-9);
    }
}

TEST(CameraPath, StandsStillBetweenTwoKeysThatAreAlike) {
    const Camera held = camera_at({5, 1, 2}, 40);
    const CameraPath path({{0, camera_at({0, 0, 0}, 0)}, {1, held}, {3, held}, {4, camera_at({9, 0, 0}, 90)}});
    EXPECT_LT(glm::distance(path.at(1.6).position, held.position), 1e-9);
    EXPECT_LT(glm::distance(path.at(2.7).forward, held.forward), 1e-7);
}

}  // namespace
}  // namespace gloam::test
