#include "app/free_camera.h"

#include <algorithm>

#include "client/camera_path.h"

namespace gloam {
namespace {

constexpr double blocks_per_second = 8;
constexpr double steepest = 0.999;

}  // namespace

double key_axis(const platform::Controls& keys, const char* less, const char* more) {
    const auto pushed = [&](const char* key) {
        return keys.value(key) > 0 || keys.was_pressed(key) ? 1.0 : 0.0;
    };
    return pushed(more) - pushed(less);
}

bool fly(Camera& camera, const platform::InputState& input, double seconds, double mouse_speed) {
    const platform::Controls& keys = input.keys;
    const dvec3 right = camera.axes()[0];
    camera.position += (right * key_axis(keys, "A", "D") + camera.forward * key_axis(keys, "S", "W") +
                        dvec3(0, key_axis(keys, "Left Shift", "Space"), 0)) *
                       (blocks_per_second * seconds);
    camera.fov_degrees =
        std::clamp(camera.fov_degrees * std::pow(1.1, key_axis(keys, "Wheel Up", "Wheel Down")), 5.0, 120.0);

    const bool is_dragged = keys.value("Mouse Left") > 0 || keys.value("Mouse Right") > 0;
    if (!is_dragged || input.mouse_motion == vec2(0)) return is_dragged;
    const dvec2 radians = glm::radians(dvec2(input.mouse_motion) * mouse_speed * (camera.fov_degrees / 70));
    const double pitch =
        std::clamp(std::asin(camera.forward.y) - radians.y, -steepest * pi / 2, steepest * pi / 2);
    camera.forward = glm::cross(dvec3(0, 1, 0), right) * std::cos(pitch) + dvec3(0, std::sin(pitch), 0);
    camera = orbited(camera, camera.position, -radians.x);
    return true;
}

}  // namespace gloam
