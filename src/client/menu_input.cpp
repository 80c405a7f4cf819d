#include "client/menu_input.h"

#include <algorithm>

#include "platform/window.h"

namespace gloam {
namespace {

constexpr std::array<std::pair<std::string_view, ivec2>, 4> ways{
    {{"Left", {-1, 0}}, {"Right", {1, 0}}, {"Up", {0, -1}}, {"Down", {0, 1}}}};
constexpr double first_repeat = 0.4;
constexpr double later_repeats = 0.1;

}  // namespace

ui::Input MenuInput::read(const platform::InputState& desk, const platform::Pad& pad, double seconds) {
    const platform::Controls& keys = desk.keys;
    ui::Input input{.pointer = desk.pointer.x >= 0 ? std::optional(desk.pointer) : std::nullopt,
                    .pointer_down = keys.value("Mouse Left") > 0,
                    .click = keys.was_pressed("Mouse Left"),
                    .other_click = keys.was_pressed("Mouse Right"),
                    .accept = pad.was_pressed("Pad A") || pad.was_pressed("Pad Y"),
                    .other_accept = pad.was_pressed("Pad X"),
                    .quick = keys.value("Left Shift") + keys.value("Right Shift") > 0 ||
                             keys.was_pressed("Left Shift") || pad.was_pressed("Pad Y"),
                    .wheel = static_cast<int>(std::ranges::count(keys.pressed, "Wheel Up") -
                                              std::ranges::count(keys.pressed, "Wheel Down")),
                    .composition = desk.composition,
                    .paste = platform::clipboard,
                    .copy = platform::set_clipboard};
    // While an input method composes, the keys are its own.
    for (const platform::Keystroke& stroke : desk.typed) {
        if (!desk.composition.empty() && stroke.text.empty()) continue;
        input.edits.push_back({stroke.text, stroke.key, stroke.control, stroke.shift});
        input.accept = input.accept || stroke.key == "Return" || stroke.key == "Keypad Enter";
        if (stroke.key == "Tab") input.steps.emplace_back(0, stroke.shift ? -1 : 1);
        for (const auto& [name, step] : ways)
            if (stroke.key == name) input.steps.push_back(step);
    }

    until_repeat_ -= seconds;
    for (const auto& [name, step] : ways) {
        for (const char* part : {"Pad ", "Pad Left Stick "}) {
            const std::string control = part + std::string(name);
            const bool pressed = pad.was_pressed(control);
            if (!pressed && (pad.value(control) < 0.5f || until_repeat_ > 0)) continue;
            until_repeat_ = pressed ? first_repeat : later_repeats;
            input.steps.push_back(step);
        }
    }
    return input;
}

}  // namespace gloam
