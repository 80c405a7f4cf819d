#include "client/seat.h"

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

constexpr double steepest = pi / 2 - 1e-3;

}  // namespace

void Seat::read(const platform::InputState& input, const platform::Pad& pad, bool has_desk,
                const Actions& actions, const ViewSettings& settings, double seconds) {
    static const platform::InputState nothing;
    const platform::InputState& desk = has_desk ? input : nothing;
    menu_input = menu_.read(desk, pad, seconds);
    controls_pressed = pad.pressed;
    controls_pressed.insert(controls_pressed.end(), desk.keys.pressed.begin(), desk.keys.pressed.end());
    if (!controls_pressed.empty()) uses_pad = !pad.pressed.empty();
    if (!requests.has_screen) turn(desk, pad, settings, seconds);

    const bool owns_mouse = has_desk && (requests.has_screen || !ui.has_control_at(input.pointer));
    actions_down.clear();
    actions_pressed.clear();
    command_.held.clear();
    for (const Action& action : actions.all) {
        for (const std::string& control : actions.controls_of(action, number)) {
            if ((control.starts_with("Mouse ") && !owns_mouse) || (control == "Escape" && !has_desk))
                continue;
            const platform::Controls& device = platform::is_on_pad(control) ? pad : input.keys;
            read_control(action.name, control, device);
        }
    }
    if (!requests.has_screen) command_.pressed.insert(actions_pressed.begin(), actions_pressed.end());
}

void Seat::read_control(const std::string& action, const std::string& control,
                        const platform::Controls& device) {
    const float value = device.value(control);
    if (value >= half_pushed) actions_down.insert(action);
    if (device.was_pressed(control)) actions_pressed.insert(action);
    if (value == 0 || device.was_pressed(control)) spent_.erase(control);
    if (requests.has_screen) spent_.insert(control);
    if (value > 0 && !spent_.contains(control))
        command_.held[action] = std::max(command_.held[action], value);
}

void Seat::turn(const platform::InputState& desk, const platform::Pad& pad, const ViewSettings& settings,
                double seconds) {
    const dvec2 stick(pad.value("Pad Right Stick Right") - pad.value("Pad Right Stick Left"),
                      pad.value("Pad Right Stick Down") - pad.value("Pad Right Stick Up"));
    // Squared, so that small pushes aim finely.
    dvec2 degrees = stick * glm::length(stick) * settings.pad_speed * seconds;
    if (!requests.frees_mouse) degrees += dvec2(desk.mouse_motion) * settings.mouse_speed;
    yaw_ += glm::radians(degrees.x);
    pitch_ =
        std::clamp(pitch_ + glm::radians(settings.invert_look ? degrees.y : -degrees.y), -steepest, steepest);
}

Command Seat::take_command(uint64_t tick) {
    Command command = command_;
    command_.pressed.clear();
    command_.messages.clear();
    command.tick = tick;
    command.player = number;
    command.look = look();
    known_look_ = glm::normalize(dvec3(command.look));
    return command;
}

void Seat::follow(dvec3 look) {
    if (std::exchange(known_look_, look) == look) return;
    if (look.x != 0 || look.z != 0) yaw_ = std::atan2(look.x, -look.z);
    pitch_ = std::clamp(std::asin(std::clamp(look.y, -1.0, 1.0)), -steepest, steepest);
}

dvec3 Seat::look() const {
    return {std::sin(yaw_) * std::cos(pitch_), std::sin(pitch_), -std::cos(yaw_) * std::cos(pitch_)};
}

}  // namespace gloam
