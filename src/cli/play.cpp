#include "client/play.h"

#include <algorithm>
#include <utility>

#include <fmt/chrono.h>

#include "cli/saving.h"
#include "cli/stage.h"
#include "core/error.h"
#include "core/stopwatch.h"
#include "gpu/swapchain.h"
#include "platform/process.h"

namespace gloam::cli {
namespace {

constexpr double play_fov = 70;
constexpr double morning = 8;
/// Enough to stand in and look round while the rest arrives.
constexpr int first_distance = 64;

/// The player starts where they left off, or else on the ground at the spawn point. A model has no
/// ground, so there they start in flight.
Shot starting_shot(Stage& stage, bool& flying) {
    const ViewSettings& settings = stage.settings;
    const WorldState& saved = stage.file().state;
    if (settings.projection != Projection::perspective)
        throw BadInput("play has only a perspective view", "leave out --projection");
    Shot shot{.camera = {.fov_degrees = settings.fov.value_or(play_fov)},
              .distance = settings.distance.value_or(settings.render.preset().distance),
              .hours = settings.time.value_or(saved.hours.value_or(morning))};
    Camera& camera = shot.camera;
    const dvec3 eye_above_feet(0, Player::eye_height, 0);
    const bool nothing_saved = stage.file().save && !saved.seed && stage.file().save->columns().empty();
    flying = true;
    if (settings.camera || nothing_saved) {
        camera.position = settings.camera.value_or(eye_above_feet);
    } else if (saved.player_position) {
        camera.position = *saved.player_position + eye_above_feet;
        camera.forward = saved.player_look.value_or(camera.forward);
        flying = saved.player_flying.value_or(false);
    } else {
        const Shot overview = stage.compose();
        const BlockPos spot = stage.file().spawn.value_or(block_of(overview.landmark));
        const int32_t ground = stage.world().sky_floor(spot.x, spot.z);
        flying = stage.file().declared_box || ground == SkyFloor::open;
        camera.position =
            dvec3(spot.x + 0.5, ground == SkyFloor::open ? spot.y : ground, spot.z + 0.5) + eye_above_feet;
        camera.forward =
            flying ? overview.camera.forward : glm::normalize(overview.camera.forward * dvec3(1, 0.2, 1));
        if (flying) camera.position -= camera.forward * 24.0;
    }
    if (settings.look_at && *settings.look_at != camera.position)
        camera.forward = glm::normalize(*settings.look_at - camera.position);
    return shot;
}

/// Unless it is told otherwise, play goes on in the user's own world of that seed. A run of a set
/// number of frames is for a picture or a test, and leaves nothing behind.
std::optional<std::string> world_to_play(const Arguments& arguments) {
    if (arguments.has("--world") || arguments.has("--frames") || arguments.has("--box"))
        return arguments.text("--world");
    return platform::worlds_folder() / fmt::format("seed-{}.gloam", read_view_settings(arguments).seed);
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
    platform::require_display();
    Stage stage(arguments, world_to_play(arguments), true);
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
    Saving saving(stage, game, !arguments.has("--box"));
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
        if (input.close_requested && saving.try_finish()) break;
        game.advance(input, watch.lap());
        saving.update();
        stage.settings.size = window->pixel_size();
        if (was_pressed(input, "F2")) take_screenshot(stage, game.shot(), game.seconds());
        stage.renderer().present(next_frame(), swapchain);
        if (std::string now = "Gloam | " + (saving.problem().empty() ? game.status() : saving.problem());
            now != title)
            window->set_title(title = std::move(now));
    }
    if (frames) saving.finish();
    if (screenshot) stage.save(next_frame(), *screenshot);
}

}  // namespace

CommandSpec play_command() {
    return {
        "play", "Plays in a window.", "gloam play --seed 7 --time 17:00",
        with_view_options(
            {{"--world", "INPUT",
              "A .gloam, made from --seed if it is new; or any other input, whose changes are not saved."},
             {"--frames", "N", "Loads the whole view first, and stops after this many frames."},
             {"--screenshot", "FILE", "Saves the last frame."}}),
        play};
}

}  // namespace gloam::cli
