#include <fmt/chrono.h>

#include <thread>

#include "app/app.h"
#include "assets/image_file.h"
#include "cli/progress.h"
#include "cli/replay_film.h"
#include "cli/stage.h"
#include "gpu/swapchain.h"
#include "platform/window.h"

namespace gloam::cli {
namespace {

/// A menu over a still picture costs next to nothing, and must not spin the processor for that.
constexpr std::chrono::milliseconds shortest_frame(8);

Opening opening_of(const Arguments& arguments) {
    Opening opening{.path = arguments.text("--world"),
                    .options = read_world_options(arguments),
                    .replay = arguments.text("--replay")};
    if (opening.replay && (opening.path || arguments.has("--record")))
        throw BadInput("a recording holds its own world and commands",
                       "give --replay without --world or --record");
    if (opening.options.box && (opening.replay || arguments.has("--record")))
        throw BadInput("a box is not recorded", "convert it to a .gloam, and play that");
    if (!opening.options.dimension.empty() && !opening.path && !opening.replay)
        throw BadInput("there is no save to choose a dimension of", "give one with --world");
    opening.is_title = !opening.path && !opening.replay && !opening.options.box && !arguments.has("--frames");
    return opening;
}

Path unused_screenshot_name() {
    const std::string stem = fmt::format("gloam-{:%Y-%m-%d-%H%M%S}", fmt::localtime(std::time(nullptr)));
    Path path = stem + ".png";
    for (int copy = 2; std::filesystem::exists(path); ++copy) path = fmt::format("{}-{}.png", stem, copy);
    return path;
}

/// A game in a window.
class WindowedGame {
public:
    WindowedGame(Host& host, const Opening& opening, std::optional<int> frames)
        : host_(host), frames_(frames), app_(host, opening, App::Options{.real_time = !frames}) {
        window_ = std::make_unique<platform::Window>(host.manifest.name, host.settings.size);
        device_ = std::make_unique<gpu::Device>(
            gpu::DeviceOptions{host.settings.device, host.settings.validate, window_->vulkan_extensions(),
                               [&](VkInstance instance) { return window_->make_surface(instance); }});
        swapchain_ = std::make_unique<gpu::Swapchain>(*device_, host.settings.vsync);
        host.set_usual_quality(usual_quality(*device_));
        const WorldFile& file = app_.session().world.file();
        if (opening.path && !app_.session().world.is_saved())
            fmt::print(stderr, "Changes will not be saved. To keep them, `gloam convert` the world to a "
                               ".gloam and play that.\n");
        if (opening.path && file.format != "gloam") app_.session().content.report_omissions(file);
    }

    void run() {
        Stopwatch watch;
        for (int frame = 0; !frames_ || frame < *frames_; frame += frames_ ? 1 : 0) {
            const auto start = std::chrono::steady_clock::now();
            const platform::InputState& input = window_->poll();
            if (input.keys.was_pressed("F11"))
                host_.choose("window.fullscreen", host_.settings.fullscreen ? "off" : "on");
            app_.update(input, frames_ ? tick_seconds : watch.lap(), window_->pixel_size());
            if (app_.has_ended()) return;
            if (frames_) load_all();
            packet_ = app_.view().packet(window_->pixel_size());
            follow_game();
            present();
            if (input.keys.was_pressed("F2")) take_screenshot();
            if (!frames_ && app_.session().replay_has_ended()) break;
            if (packet_.same_views || packet_.views.empty())
                std::this_thread::sleep_until(start + shortest_frame);
        }
        Session& session = app_.session();
        session.finish();
        if (session.replay_has_ended())
            fmt::print(stderr, "The replay matches its recording: {} ticks, hash {:016x}.\n",
                       session.sim.ticks, session.hash());
    }

    void save_picture(const Path& path) {
        Renderer& renderer = app_.view().renderer(*device_);
        if (app_.photo().is_on()) packet_.overlay = {};
        write_picture(
            path, [&] { return renderer.picture(packet_); },
            [&] { return renderer.linear_picture(packet_.views.at(0)); });
    }

    bool is_halted() { return app_.session().is_halted(); }

private:
    void present() {
        try {
            app_.view().renderer(*device_).present(packet_, *swapchain_);
        } catch (const BadInput& error) {
            // A scene that is too large to trace is no reason to end the game.
            if (!app_.photo().is_on()) throw;
            host_.problems.add(error.what());
            app_.photo().leave();
        }
    }

    void load_all() {
        ProgressBar bar("Loading");
        app_.view().load_whole(*device_, bar.callback());
    }

    void follow_game() {
        const std::optional<std::string>& world = app_.session().world.file().state.name;
        std::string title = world ? fmt::format("{} - {}", *world, host_.manifest.name) : host_.manifest.name;
        if (app_.session().stage == Session::Stage::loading) title = "Loading " + title;
        if (title != title_) window_->set_title(title_ = std::move(title));
        window_->capture_mouse(!app_.wants_pointer());
        window_->set_caret(app_.caret());
        window_->set_fullscreen(host_.settings.fullscreen);
        swapchain_->set_vsync(host_.settings.vsync);
    }

    /// A failure is only reported: it is no reason to end the game.
    void take_screenshot() {
        try {
            const Path path = unused_screenshot_name();
            require_writable(path);
            save_picture(path);
            app_.tools().announce("Saved " + path.string());
        } catch (const Error& error) {
            host_.problems.add(error.what());
        }
    }

    Host& host_;
    std::optional<int> frames_;
    // What the game draws with must go before the device, and that before the window.
    std::unique_ptr<platform::Window> window_;
    std::unique_ptr<gpu::Device> device_;
    std::unique_ptr<gpu::Swapchain> swapchain_;
    App app_;
    ScreenPacket packet_;
    std::string title_;
};

void play(const Arguments& arguments) {
    const std::optional<int> frames = arguments.value("--frames", syntax::whole(1, INT_MAX));
    const std::optional<std::string> screenshot = arguments.text("--screenshot");
    if (screenshot && !frames && !arguments.has("--replay"))
        throw BadInput("--screenshot needs a last frame", "give --frames too, or press F2 in the game");
    if (screenshot) check_picture_path(*screenshot);
    if (read_view_settings(arguments).projection != Projection::perspective)
        throw BadInput("play has only a perspective view", "leave out --projection");
    const Opening opening = opening_of(arguments);

    Host host(arguments.has("GAME") ? game_named(arguments.all("GAME")[0]) : GameFiles::built_in("sandbox"),
              read_setting_texts(arguments), true);
    host.packs = arguments.all("--assets");
    host.players = arguments.value("--players", syntax::whole(1, host.manifest.players)).value_or(1);
    host.record = arguments.text("--record");
    if (host.record && exists(*host.record) && !arguments.has("--force")) reject_existing(*host.record);
    if (host.record && opening.path && weakly_canonical(*host.record) == weakly_canonical(*opening.path))
        throw BadInput("the recording would replace the world", "give it another name");
    if (host.record) require_writable(*host.record);
    if (const std::optional<std::string> output = arguments.text("--output"))
        return film_replay(host, opening, *output, frames);
    platform::require_display();

    WindowedGame game(host, opening, frames);
    game.run();
    if (screenshot) game.save_picture(*screenshot);
    if (game.is_halted())
        throw Error("the game was stopped", "what was done since its last save is not kept");
}

}  // namespace

CommandSpec play_command() {
    return {"play", "Plays a game in a window.", "gloam play my-game --world test.gloam",
            with_view_options(
                {{"GAME", "", "A game's folder. By default, the sandbox."},
                 {"--world", "INPUT",
                  "Goes straight into a .gloam, made from --seed if it is new; or into any other input, "
                  "whose changes are not saved."},
                 {"--players", "N", "How many share the screen at first."},
                 {"--record", "FILE", "Records the first world that is played."},
                 {"--replay", "FILE", "Plays a recording back, and checks that the game comes out the same."},
                 {"-o,--output", "FILE", "Plays that into a .mp4 or a .gif, with no display."},
                 {"--frames", "N",
                  "Stops after this many frames, each of one tick and with its whole view loaded."},
                 {"--screenshot", "FILE", "Saves the last frame."},
                 force_option}),
            play};
}

}  // namespace gloam::cli
