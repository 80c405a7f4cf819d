#pragma once

#include <array>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "core/math.h"

namespace gloam::platform {

inline constexpr size_t max_pads = 8;

/// The controls of a keyboard and mouse, or of one gamepad. Keys are named for their place on a US keyboard,
/// whatever the layout.
struct Controls {
    /// How far each is pushed, up to 1.
    std::map<std::string, float, std::less<>> held;
    /// Since the last poll.
    std::vector<std::string> pressed;

    void set(const std::string& name, float pushed);
    float value(std::string_view name) const;
    bool was_pressed(std::string_view name) const;
};

struct Pad : Controls {
    bool connected = false;
};

/// Text that has been typed, or else a key that edits it, by what is printed on it. Keys repeat.
struct Keystroke {
    std::string text;
    std::string key;
    bool control = false;
    bool shift = false;
};

/// What the user has done.
struct InputState {
    Controls keys;
    /// A pad keeps its place while it is plugged in. A new one takes the first that is free.
    std::array<Pad, max_pads> pads;
    vec2 pointer{-1};  ///< In pixels.
    /// What an input method has put together so far.
    std::string composition;
    // Since the last poll:
    vec2 mouse_motion{0};
    std::vector<Keystroke> typed;
    bool close_requested = false;
    bool lost_focus = false;

    /// Forgets what lasts for only one poll.
    void settle();
};

/// Of every control: keys, `Mouse Left`, `Wheel Up`, `Pad A`, `Pad Left Stick Up` and so on.
const std::vector<std::string>& control_names();
inline bool is_on_pad(std::string_view control) {
    return control.starts_with("Pad ");
}
/// What is printed on a control, in the layout that is in use.
std::string label_of(const std::string& control);

/// Reads the system's events.
class InputDevices {
public:
    InputDevices();
    InputDevices(const InputDevices&) = delete;
    InputDevices& operator=(const InputDevices&) = delete;
    ~InputDevices();

    /// In a menu it stops at each click or step, so that the next meets what that one led to, at any frame
    /// rate.
    const InputState& poll(vec2 pixels_per_point, bool in_menu);

private:
    struct Reader;
    std::unique_ptr<Reader> reader_;
};

}  // namespace gloam::platform
