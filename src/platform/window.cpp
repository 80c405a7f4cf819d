#include "platform/window.h"

#include <utility>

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

std::string& clipboard_without_window() {
    static std::string text;
    return text;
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
    if (window_) {
        devices_ = std::make_unique<InputDevices>();
        SDL_StopTextInput();
        return;
    }
    const std::string cause = SDL_GetError();
    SDL_Quit();
    throw Error("cannot open a Vulkan window: " + cause,
                "install your graphics card's Vulkan driver, or mesa-vulkan-drivers");
}

Window::~Window() {
    devices_.reset();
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
    return devices_->poll(pixels_per_point(), !captured_);
}

vec2 Window::pixels_per_point() const {
    ivec2 points;
    SDL_GetWindowSize(window_, &points.x, &points.y);
    return vec2(pixel_size()) / vec2(glm::max(points, 1));
}

ivec2 Window::pixel_size() const {
    ivec2 size;
    SDL_Vulkan_GetDrawableSize(window_, &size.x, &size.y);
    return glm::max(size, 1);
}

void Window::set_title(const std::string& title) {
    SDL_SetWindowTitle(window_, title.c_str());
}

void Window::set_fullscreen(bool full) {
    if (std::exchange(full_, full) != full)
        SDL_SetWindowFullscreen(window_, full ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::capture_mouse(bool captured) {
    if (std::exchange(captured_, captured) != captured)
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
}

void Window::set_caret(std::optional<vec2> caret) {
    const std::optional<vec2> before = std::exchange(caret_, caret);
    if (before == caret) return;
    if (!caret) return SDL_StopTextInput();
    const ivec2 point(*caret / pixels_per_point());
    const SDL_Rect place{point.x, point.y, 1, 1};
    SDL_SetTextInputRect(&place);
    if (!before) SDL_StartTextInput();
}

std::string clipboard() {
    if (SDL_WasInit(SDL_INIT_VIDEO) == 0) return clipboard_without_window();
    return std::unique_ptr<char, decltype(&SDL_free)>(SDL_GetClipboardText(), SDL_free).get();
}

void set_clipboard(const std::string& text) {
    clipboard_without_window() = text;
    if (SDL_WasInit(SDL_INIT_VIDEO) != 0) SDL_SetClipboardText(text.c_str());
}

}  // namespace gloam::platform
