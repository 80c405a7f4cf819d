#include "platform/window.h"

#include <SDL.h>
#include <SDL_vulkan.h>
#include <fmt/format.h>

#include "core/error.h"

namespace gloam::platform {
namespace {

/// Starts SDL's video, unless all that it has is a driver which shows nothing.
bool start_video() {
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return false;
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver != "offscreen" && driver != "dummy") return true;
    SDL_Quit();
    return false;
}

std::string button_name(uint8_t button) {
    if (button == SDL_BUTTON_LEFT) return "Mouse Left";
    if (button == SDL_BUTTON_RIGHT) return "Mouse Right";
    return button == SDL_BUTTON_MIDDLE ? "Mouse Middle" : fmt::format("Mouse {}", button);
}

void note(InputState& input, const std::string& name, bool down) {
    if (!down)
        input.held.erase(name);
    else if (input.held.insert(name).second)
        input.pressed.push_back(name);
}

}  // namespace

bool has_display() {
    const bool started = (SDL_getenv("DISPLAY") || SDL_getenv("WAYLAND_DISPLAY")) && start_video();
    if (started) SDL_Quit();
    return started;
}

void require_display() {
    if (!has_display())
        throw Error("there is no display to open a window on",
                    "set DISPLAY, or make a picture with `gloam render -o FILE`");
}

Window::Window(const std::string& title, ivec2 size) {
    start_video();
    window_ = SDL_CreateWindow(title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                               SDL_WINDOW_VULKAN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window_) return;
    const std::string cause = SDL_GetError();
    SDL_Quit();
    throw Error("cannot open a Vulkan window: " + cause,
                "install your graphics card's Vulkan driver, or mesa-vulkan-drivers");
}

Window::~Window() {
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

std::vector<const char*> Window::vulkan_extensions() const {
    unsigned count = 0;
    SDL_Vulkan_GetInstanceExtensions(window_, &count, nullptr);
    std::vector<const char*> names(count);
    SDL_Vulkan_GetInstanceExtensions(window_, &count, names.data());
    return names;
}

VkSurfaceKHR Window::make_surface(VkInstance instance) const {
    VkSurfaceKHR surface = nullptr;
    if (SDL_Vulkan_CreateSurface(window_, instance, &surface) != SDL_TRUE)
        throw Error(fmt::format("cannot draw in the window: {}", SDL_GetError()),
                    "update your Vulkan driver");
    return surface;
}

const InputState& Window::poll() {
    input_ = {.held = std::move(input_.held)};
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        switch (event.type) {
            case SDL_QUIT: input_.close_requested = true; break;
            case SDL_KEYDOWN:
            case SDL_KEYUP:
                note(input_, SDL_GetScancodeName(event.key.keysym.scancode), event.type == SDL_KEYDOWN);
                break;
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP:
                note(input_, button_name(event.button.button), event.type == SDL_MOUSEBUTTONDOWN);
                break;
            case SDL_MOUSEMOTION: input_.mouse_motion += vec2(event.motion.xrel, event.motion.yrel); break;
            case SDL_MOUSEWHEEL: input_.wheel += event.wheel.y; break;
            default: break;
        }
    }
    return input_;
}

ivec2 Window::pixel_size() const {
    ivec2 size;
    SDL_Vulkan_GetDrawableSize(window_, &size.x, &size.y);
    return glm::max(size, 1);
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

void Window::toggle_fullscreen() {
    const bool full = (SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::capture_mouse(bool captured) {
    captured_ = captured;
    SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

}  // namespace gloam::platform
