#pragma once

#include <optional>
#include <string>
#include <vector>

#include "platform/input.h"

struct SDL_Window;
struct VkInstance_T;
struct VkSurfaceKHR_T;

namespace gloam::platform {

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
    void set_fullscreen(bool full);
    /// A captured mouse is hidden, and moves without limit.
    void capture_mouse(bool captured);
    /// Turns typing on, and has an input method show its choices by this pixel; or turns it off.
    void set_caret(std::optional<vec2> caret);

private:
    vec2 pixels_per_point() const;

    SDL_Window* window_ = nullptr;
    std::unique_ptr<InputDevices> devices_;
    std::optional<vec2> caret_;
    bool captured_ = false;
    bool full_ = false;
};

/// The system's, or with no window the process's own.
std::string clipboard();
void set_clipboard(const std::string& text);

}  // namespace gloam::platform
