#include "app/photo_mode.h"

#include <fmt/format.h>

#include "app/free_camera.h"

namespace gloam {
namespace {

constexpr double hours_per_second = 1.5;

}  // namespace

bool PhotoMode::update(const platform::InputState& input, double seconds, ivec2 size) {
    const bool was_on = is_on();
    const bool toggles = input.keys.was_pressed("F6");
    if (was_on && (toggles || input.keys.was_pressed("Escape"))) {
        leave();
    } else if (toggles && session_.stage >= Session::Stage::playing && session_.has_begun()) {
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
    is_turning_ = fly(posing_.camera, input, seconds, session_.host.settings.mouse_speed);
    posing_.later += key_axis(keys, "Left", "Right") * hours_per_second * seconds;
    const int stops = (keys.was_pressed("Up") ? 1 : 0) - (keys.was_pressed("Down") ? 1 : 0);
    if (stops != 0)
        posing_.aperture = std::clamp((posing_.aperture + 0.05) * std::pow(1.6, stops) - 0.05, 0.0, 4.0);
}

std::string PhotoMode::advice() const {
    const int samples = view_.renderer() ? view_.renderer()->photo_samples() : 0;
    return fmt::format("Photo mode: {}. F2 saves, and F6 leaves.\n"
                       "W A S D, Space and Shift move; drag to turn; the wheel zooms.\n"
                       "Left and Right change the hour; Up and Down the blur ({:.2f}).",
                       samples > 0 ? fmt::format("{} samples", samples) : "keep still", posing_.aperture);
}

}  // namespace gloam
