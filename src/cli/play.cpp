#include "client/play.h"

#include <algorithm>

#include <fmt/chrono.h>

#include "cli/stage.h"
#include "core/error.h"
#include "core/stopwatch.h"
#include "gpu/swapchain.h"

namespace gloam::cli {
namespace {

constexpr double play_fov = 70;
constexpr double morning = 8;
/// Enough to stand in and look round while the rest arrives.
constexpr int first_distance = 64;

/// Stands the player on the ground under the camera, in generated terrain; elsewhere they start in flight.
Shot starting_shot(Stage& stage, bool& flying) {
    Shot shot = stage.compose();
    const ViewSettings& settings = stage.settings;
    shot.camera.fov_degrees = settings.fov.value_or(play_fov);
    shot.hours = settings.time.value_or(morning);
    shot.whole_world.reset();
    flying = settings.camera || !stage.is_generated();
    if (settings.camera) return shot;

    const BlockPos spot = block_of(shot.focus.value_or(shot.camera.position));
    const int32_t ground = stage.world().sky_floor(spot.x, spot.z);
    shot.camera.position =
        dvec3(spot.x + 0.5, (ground == SkyFloor::open ? spot.y : ground) + Player::eye_height, spot.z + 0.5);
    if (flying) shot.camera.position -= shot.camera.forward * 24.0;
    if (settings.look_at && *settings.look_at != shot.camera.position)
        shot.camera.forward = glm::normalize(*settings.look_at - shot.camera.position);
    shot.focus.reset();
    return shot;
}

Path unused_screenshot_name() {
    const std::string stem = fmt::format("gloam-{:%Y-%m-%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    Path path = stem + ".png";
    for (int copy = 2; std::filesystem::exists(path); ++copy) path = fmt::format("{}-{}.png", stem, copy);
    return path;
}

/// A failure is only reported: it is no reason to end the game.
void take_screenshot(Stage& stage, const Shot& shot, double seconds) {
    try {
        const Path path = unused_screenshot_name();
        require_writable(path);
        stage.save(stage.frame(shot, seconds), path);
        fmt::print(stderr, "Saved {}\n", path.string());
    } catch (const Error& error) {
        fmt::print(stderr, "gloam: {}\n", error.what());
    }
}

bool was_pressed(const platform::InputState& input, std::string_view key) {
    return std::ranges::count(input.pressed, key) > 0;
}

/// The input that is meant for the game. Escape frees the mouse, and then quits; a click takes it back.
platform::InputState game_input(platform::Window& window) {
    platform::InputState input = window.poll();
    if (was_pressed(input, "F11")) window.toggle_fullscreen();
    if (window.mouse_captured()) {
        if (was_pressed(input, "Escape")) window.capture_mouse(false);
        return input;
    }
    if (was_pressed(input, "Mouse Left")) window.capture_mouse(true);
    return {.close_requested = input.close_requested || was_pressed(input, "Escape")};
}

void play(const Arguments& arguments) {
    const std::optional<int> frames = arguments.value("--frames", syntax::whole(1, INT_MAX));
    const std::optional<std::string> screenshot = arguments.text("--screenshot");
    if (screenshot) check_picture_path(*screenshot);

    // The window must outlast the device that draws in it.
    std::unique_ptr<platform::Window> window;
    Stage stage(read_view_settings(arguments), arguments.text("--world"));
    window = std::make_unique<platform::Window>("Gloam", stage.settings.size);
    stage.start_renderer(
        false, {.window_extensions = window->vulkan_extensions(),
                .make_surface = [&](VkInstance instance) { return window->make_surface(instance); }});
    gpu::Swapchain swapchain(stage.device(), stage.settings.vsync);

    bool flying = false;
    Shot start = starting_shot(stage, flying);
    Play game(stage.world(), stage.settings, start, flying);
    if (!frames) start.distance = std::min(start.distance, first_distance);
    stage.load(start);
    window->capture_mouse(true);

    const auto next_frame = [&] {
        FramePacket packet = stage.frame(game.shot(), game.seconds());
        game.decorate(packet);
        return packet;
    };
    std::string title;
    Stopwatch watch;
    for (int frame = 0; !frames || frame < *frames; frame += frames ? 1 : 0) {
        const platform::InputState input = game_input(*window);
        if (input.close_requested) break;
        game.advance(input, watch.lap());
        stage.settings.size = window->pixel_size();
        if (was_pressed(input, "F2")) take_screenshot(stage, game.shot(), game.seconds());
        stage.renderer().present(next_frame(), swapchain);
        if (std::string now = "Gloam | " + game.status(); now != title)
            window->set_title(title = std::move(now));
    }
    if (screenshot) stage.save(next_frame(), *screenshot);
}

}  // namespace

CommandSpec play_command() {
    return {"play", "Plays in a window.", "gloam play --seed 7 --time 17:00",
            with_view_options(
                {{"--world", "INPUT", "A world or a model to walk in; without one, terrain from --seed."},
                 {"--frames", "N", "Loads the whole view first, and stops after this many frames."},
                 {"--screenshot", "FILE", "Saves the last frame."}}),
            play};
}

}  // namespace gloam::cli
