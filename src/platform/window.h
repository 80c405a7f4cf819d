#pragma once

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "core/math.h"

struct SDL_Window;
struct VkInstance_T;
struct VkSurfaceKHR_T;

namespace gloam::platform {

/// What the user has done. Keys are named for their place on a US keyboard, whatever the layout:
/// "W", "Space", "Left Shift", "F2". The mouse has "Mouse Left", "Mouse Middle" and "Mouse Right".
struct InputState {
    std::set<std::string, std::less<>> held;
    // Since the last poll:
    std::vector<std::string> pressed;
    vec2 mouse_motion{0};
    int wheel = 0;
    bool close_requested = false;
};

/// Whether a window could be opened.
bool has_display();
/// Throws Error if not.
void require_display();

/// A resizable window that Vulkan draws in.
class Window {
public:
    Window(const std::string& title, ivec2 size);
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;
    ~Window();

    std::vector<const char*> vulkan_extensions() const;
    VkSurfaceKHR_T* make_surface(VkInstance_T* instance) const;

    const InputState& poll();
    ivec2 pixel_size() const;
    void set_title(const std::string& title);
    void toggle_fullscreen();
    /// A captured mouse is hidden, and moves without limit.
    void capture_mouse(bool captured);
    bool mouse_captured() const { return captured_; }

private:
    SDL_Window* window_ = nullptr;
    InputState input_;
    bool captured_ = false;
};

}  // namespace gloam::platform
