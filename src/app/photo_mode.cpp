#include "app/photo_mode.h"

#include <fmt/format.h>

#include "client/camera_path.h"

namespace gloam {
namespace {

constexpr double blocks_per_second = 8;
constexpr double hours_per_second = 1.5;
constexpr double steepest = 0.999;

}  // namespace

bool PhotoMode::update(const platform::InputState& input, double seconds, ivec2 size) {
    const bool was_on = is_on();
    const bool toggles = input.keys.was_pressed("F6");
    if (was_on && (toggles || input.keys.was_pressed("Escape"))) {
        leave();
    } else if (toggles && session_.stage == Session::Stage::playing && session_.has_begun()) {
        session_.is_posing = true;
        posing_ = {session_.shown.seats[0].camera, 0, session_.host.settings.render.photo.aperture};
    }
    if (is_on()) steer(input, std::min(seconds, 0.2));
    if (is_on() || was_on) view_.pose(posing_, size);
    return is_on() || was_on;
}

void PhotoMode::leave() {
    session_.is_posing = false;
}

void PhotoMode::steer(const platform::InputState& input, double seconds) {
    const platform::Controls& keys = input.keys;
    // A tap may be over before a slow frame is.
    const auto pushed = [&](const char* key) {
        return keys.value(key) > 0 || keys.was_pressed(key) ? 1.0 : 0.0;
    };
    const auto axis = [&](const char* less, const char* more) { return pushed(more) - pushed(less); };
    Camera& camera = posing_.camera;
    const dvec3 right = camera.axes()[0];
    camera.position += (right * axis("A", "D") + camera.forward * axis("S", "W") +
                        dvec3(0, axis("Left Shift", "Space"), 0)) *
                       (blocks_per_second * seconds);
    camera.fov_degrees =
        std::clamp(camera.fov_degrees * std::pow(1.1, axis("Wheel Up", "Wheel Down")), 5.0, 120.0);
    posing_.later += axis("Left", "Right") * hours_per_second * seconds;
    const int stops = (keys.was_pressed("Up") ? 1 : 0) - (keys.was_pressed("Down") ? 1 : 0);
    if (stops != 0)
        posing_.aperture = std::clamp((posing_.aperture + 0.05) * std::pow(1.6, stops) - 0.05, 0.0, 4.0);

    is_turning_ = keys.value("Mouse Left") > 0 || keys.value("Mouse Right") > 0;
    if (!is_turning_ || input.mouse_motion == vec2(0)) return;
    const dvec2 radians = glm::radians(dvec2(input.mouse_motion) * session_.host.settings.mouse_speed *
                                       (camera.fov_degrees / 70));
    const double pitch =
        std::clamp(std::asin(camera.forward.y) - radians.y, -steepest * pi / 2, steepest * pi / 2);
    camera.forward = glm::cross(dvec3(0, 1, 0), right) * std::cos(pitch) + dvec3(0, std::sin(pitch), 0);
    camera = orbited(camera, camera.position, -radians.x);
}

std::string PhotoMode::advice() const {
    const int samples = view_.renderer() ? view_.renderer()->photo_samples() : 0;
    return fmt::format("Photo mode: {}. F2 saves, and F6 leaves.\n"
                       "W A S D, Space and Shift move; drag to turn; the wheel zooms.\n"
                       "Left and Right change the hour; Up and Down the blur ({:.2f}).",
                       samples > 0 ? fmt::format("{} samples", samples) : "keep still", posing_.aperture);
}

}  // namespace gloam
