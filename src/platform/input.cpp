#include "platform/input.h"

#include <SDL.h>

#include <algorithm>
#include <utility>

namespace gloam::platform {
namespace {

// In the order of SDL's numbers.
constexpr std::array mouse_buttons{"Mouse Left", "Mouse Middle", "Mouse Right", "Mouse Back",
                                   "Mouse Forward"};
constexpr std::array pad_buttons{
    "Pad A",     "Pad B",          "Pad X",           "Pad Y",           "Pad Back",         "Pad Guide",
    "Pad Start", "Pad Left Stick", "Pad Right Stick", "Pad Left Bumper", "Pad Right Bumper", "Pad Up",
    "Pad Down",  "Pad Left",       "Pad Right"};
/// Each way along each axis.
constexpr std::array<std::array<const char*, 2>, SDL_CONTROLLER_AXIS_MAX> pad_axes{
    {{"Pad Left Stick Right", "Pad Left Stick Left"},
     {"Pad Left Stick Down", "Pad Left Stick Up"},
     {"Pad Right Stick Right", "Pad Right Stick Left"},
     {"Pad Right Stick Down", "Pad Right Stick Up"},
     {"Pad Left Trigger"},
     {"Pad Right Trigger"}}};
constexpr float dead_zone = 0.2f;

void move_axis(Pad& pad, const SDL_ControllerAxisEvent& event) {
    const float push = static_cast<float>(event.value) / SDL_JOYSTICK_AXIS_MAX;
    for (const size_t way : {0, 1})
        if (const char* name = pad_axes.at(event.axis)[way])
            pad.set(name, std::clamp(((way == 0 ? push : -push) - dead_zone) / (1 - dead_zone), 0.0f, 1.0f));
}

bool changes_a_menu(const SDL_Event& event) {
    constexpr std::array keys{SDLK_RETURN, SDLK_ESCAPE, SDLK_TAB, SDLK_UP, SDLK_DOWN, SDLK_LEFT, SDLK_RIGHT};
    if (event.type == SDL_KEYDOWN)
        return event.key.repeat == 0 && std::ranges::count(keys, event.key.keysym.sym) > 0;
    return event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONDOWN;
}

}  // namespace

void Controls::set(const std::string& name, float pushed) {
    if (pushed >= 0.5f && value(name) < 0.5f) pressed.push_back(name);
    if (pushed > 0)
        held[name] = pushed;
    else
        held.erase(name);
}

float Controls::value(std::string_view name) const {
    const auto found = held.find(name);
    return found == held.end() ? 0 : found->second;
}

bool Controls::was_pressed(std::string_view name) const {
    return std::ranges::count(pressed, name) > 0;
}

void InputState::settle() {
    keys.pressed.clear();
    for (Pad& pad : pads) pad.pressed.clear();
    mouse_motion = {};
    typed.clear();
    close_requested = lost_focus = false;
}

const std::vector<std::string>& control_names() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> all{"Wheel Up", "Wheel Down"};
        for (int code = 0; code < SDL_NUM_SCANCODES; ++code)
            all.emplace_back(SDL_GetScancodeName(static_cast<SDL_Scancode>(code)));
        all.insert(all.end(), mouse_buttons.begin(), mouse_buttons.end());
        all.insert(all.end(), pad_buttons.begin(), pad_buttons.end());
        for (const auto& ways : pad_axes)
            for (const char* name : ways) all.emplace_back(name ? name : "");
        std::erase(all, "");
        return all;
    }();
    return names;
}

std::string label_of(const std::string& control) {
    const std::string printed =
        SDL_GetKeyName(SDL_GetKeyFromScancode(SDL_GetScancodeFromName(control.c_str())));
    return printed.empty() ? control : printed;
}

struct InputDevices::Reader {
    void read_key(const SDL_KeyboardEvent& event) {
        const bool down = event.type == SDL_KEYDOWN;
        if (const std::string name = SDL_GetScancodeName(event.keysym.scancode); !name.empty())
            state.keys.set(name, down ? 1 : 0);
        // AltGr, which types text, can arrive as Ctrl and Alt.
        const bool control = (event.keysym.mod & KMOD_CTRL) != 0 && (event.keysym.mod & KMOD_ALT) == 0;
        if (down)
            state.typed.push_back(
                {"", SDL_GetKeyName(event.keysym.sym), control, (event.keysym.mod & KMOD_SHIFT) != 0});
    }

    void turn_wheel(int notches) {
        for (int i = 0; i < std::abs(notches); ++i)
            state.keys.pressed.emplace_back(notches > 0 ? "Wheel Up" : "Wheel Down");
    }

    void plug(int device) {
        const auto free = std::ranges::find(controllers, nullptr);
        if (free == controllers.end() || slot_of(SDL_JoystickGetDeviceInstanceID(device)) < max_pads) return;
        *free = SDL_GameControllerOpen(device);
        state.pads[free - controllers.begin()].connected = *free != nullptr;
    }

    /// By instance, which differs even between two pads of one make.
    size_t slot_of(SDL_JoystickID instance) const {
        SDL_GameController* controller = SDL_GameControllerFromInstanceID(instance);
        return controller ? std::ranges::find(controllers, controller) - controllers.begin() : max_pads;
    }

    void read_pad(const SDL_Event& event) {
        const size_t slot = slot_of(event.cdevice.which);
        if (slot == max_pads) return;
        if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
            SDL_GameControllerClose(std::exchange(controllers[slot], nullptr));
            state.pads[slot] = {};
        } else if (event.type == SDL_CONTROLLERAXISMOTION) {
            move_axis(state.pads[slot], event.caxis);
        } else if (event.cbutton.button < pad_buttons.size()) {
            state.pads[slot].set(pad_buttons[event.cbutton.button], event.cbutton.state);
        }
    }

    void read(const SDL_Event& event, vec2 pixels_per_point) {
        switch (event.type) {
            case SDL_QUIT: state.close_requested = true; break;
            case SDL_WINDOWEVENT:
                state.lost_focus = state.lost_focus || event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
                break;
            case SDL_KEYDOWN:
            case SDL_KEYUP: read_key(event.key); break;
            case SDL_TEXTINPUT:
                state.typed.push_back({event.text.text});
                state.composition.clear();
                break;
            case SDL_TEXTEDITING: state.composition = event.edit.text; break;
            case SDL_TEXTEDITING_EXT:
                state.composition = event.editExt.text;
                SDL_free(event.editExt.text);
                break;
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP:
                state.pointer = (vec2(event.button.x, event.button.y) + 0.5f) * pixels_per_point;
                if (event.button.button - 1u < mouse_buttons.size())
                    state.keys.set(mouse_buttons[event.button.button - 1], event.button.state);
                break;
            case SDL_MOUSEMOTION:
                state.pointer = (vec2(event.motion.x, event.motion.y) + 0.5f) * pixels_per_point;
                state.mouse_motion += vec2(event.motion.xrel, event.motion.yrel);
                break;
            case SDL_MOUSEWHEEL: turn_wheel(event.wheel.y); break;
            case SDL_CONTROLLERDEVICEADDED: plug(event.cdevice.which); break;
            case SDL_CONTROLLERDEVICEREMOVED:
            case SDL_CONTROLLERAXISMOTION:
            case SDL_CONTROLLERBUTTONDOWN:
            case SDL_CONTROLLERBUTTONUP: read_pad(event); break;
            default: break;
        }
    }

    InputState state;
    std::array<SDL_GameController*, max_pads> controllers{};
};

InputDevices::InputDevices() : reader_(std::make_unique<Reader>()) {
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

InputDevices::~InputDevices() {
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

const InputState& InputDevices::poll(vec2 pixels_per_point, bool in_menu) {
    reader_->state.settle();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        reader_->read(event, pixels_per_point);
        if (in_menu && changes_a_menu(event)) break;
    }
    return reader_->state;
}

}  // namespace gloam::platform
