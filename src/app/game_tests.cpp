#include "app/game_tests.h"

#include "app/app.h"
#include "assets/image_file.h"
#include "script/api.h"
#include "sim/sim.h"

namespace gloam {
namespace {

/// An hour of play. A test that waits for what never comes must end.
constexpr int max_frames = 3600 * ticks_per_second;

}  // namespace

/// A game, and the hands and eyes of the test that plays it.
class GameTests::Rig {
public:
    explicit Rig(GameTests& tests) : tests_(tests), host_(tests.game_, tests.flags_, false) {
        host_.problems.prints = false;
        try {
            app_ = std::make_unique<App>(
                host_, Opening(),
                App::Options{.real_time = false, .extend = [this](script::Api& api) { bind(api); }});
        } catch (const script::ScriptError& error) {
            throw BadInput(error.what());
        }
    }

    void run(const std::string& name) {
        step(1);
        script::Script& script = app_->session().script();
        script.run("player = players.all()[1]", "[engine]");
        script.run(tests_.game_.read_text(name), name);
        session().game_state();
        require_no_problems();
    }

    Session& session() { return app_->session(); }

private:
    void require_no_problems() const {
        if (!host_.problems.shown.empty()) throw script::ScriptError(host_.problems.shown[0]);
    }

    void step(int frames) {
        if (session().shown.seat || std::exchange(stepping_, true))
            throw BadInput("the game is running already", "call it from the test, not from an event");
        try {
            for (int i = 0; i < frames && host_.problems.shown.empty(); ++i) {
                if (++frames_ > max_frames)
                    throw BadInput("the test has played for an hour", "look for a wait that never ends");
                app_->update(input_, tick_seconds, host_.settings.size);
                input_.settle();

                // A test has one world, and ends when its file does.
                host_.next.reset();
                host_.quitting = false;
            }
        } catch (...) {
            stepping_ = false;
            throw;
        }
        stepping_ = false;
        require_no_problems();
    }

    /// Each player has the pad in their own place.
    void push(const std::string& name, std::optional<int> given_player, float value) {
        const int player = static_cast<int>(script::in_range(given_player.value_or(1), 1, host_.players));
        const Actions& actions = session().shown.actions;
        std::vector<std::string> known = actions.names();
        const bool is_action = std::ranges::count(known, name) > 0;
        known.insert(known.end(), platform::control_names().begin(), platform::control_names().end());
        if (std::ranges::count(known, name) == 0) reject_name("action or control", name, known);
        const std::vector<std::string> controls =
            is_action ? actions.controls_of(actions.named(name), player) : std::vector{name};
        if (controls.empty())
            throw BadInput(fmt::format("player {} has no control for '{}'", player, name),
                           "give the action one on a pad");

        const std::string& control = controls[0];
        if (value > 0 && !platform::is_on_pad(control) && input_.keys.value(control) == 0)
            input_.typed.push_back({"", control});
        if (platform::is_on_pad(control)) {
            input_.pads[player - 1].connected = true;
            host_.pads.give(player - 1, player);
        }
        (platform::is_on_pad(control) ? input_.pads[player - 1] : input_.keys).set(control, value);
    }

    void tap(const std::string& name, std::optional<int> player) {
        push(name, player, 1);
        step(1);
        push(name, player, 0);
        step(1);
    }

    void click(const std::string& label, std::optional<int> which, const std::optional<std::string>& button) {
        const ui::Ui& ui = session().shown.seats[0].ui;
        const std::optional<vec2> pixel = ui.find(label, which.value_or(1) - 1);
        if (!pixel)
            throw BadInput(
                fmt::format("there is no '{}' to click", label),
                fmt::format("the controls on the screen are '{}'", fmt::join(ui.labels(), "', '")));
        input_.pointer = *pixel;
        tap(button.value_or("Mouse Left"), 1);
    }

    std::string screenshot(const std::string& name) {
        if (name.empty() || name.find_first_of("/\\") != name.npos || name[0] == '.')
            throw BadInput("that is not a plain name", "give one like \"boss-fight\"");
        if (!tests_.device_)
            tests_.device_ = std::make_unique<gpu::Device>(
                gpu::DeviceOptions{host_.settings.device, host_.settings.validate});
        SessionView& view = app_->view();
        view.load_whole(*tests_.device_);
        // Again, now that what is drawn can be lit.
        app_->update(input_, 0, host_.settings.size);
        create_directories(tests_.pictures_);
        const Path path = tests_.pictures_ / (name.ends_with(".jpg") ? name : name + ".png");
        write_picture(
            path, [&] { return view.renderer(*tests_.device_).picture(view.packet(host_.settings.size)); },
            nullptr);
        return path.string();
    }

    void bind(script::Api& api) {
        api.topic("test", "Plays a game from its `tests/*.lua`, where any function may be called and "
                          "`player` is the first player.");
        bind_hands(api);
        api.function("test.step", script::Side::any)
            .doc("Runs frames of a sixtieth of a second, each with a tick unless the game is paused. An "
                 "error in the game fails the test.")
            .param("frames", "1 by default.")
            .example("test.step(60)")
            .bind([this](std::optional<int> frames) { step(frames.value_or(1)); });

        api.function("test.shows", script::Side::any)
            .doc("Tells whether some text was on the screen in the last frame.")
            .param("text", "All or a part of a label.")
            .result("shown", "Whether it was.")
            .result("instead", "What was there, which `assert` then reports.")
            .example(R"(assert(not test.shows("Game over")))")
            .bind([this](const std::string& text) {
                const std::vector<std::string>& lines = session().shown.canvas.written;
                return std::tuple(
                    std::ranges::any_of(
                        lines, [&](const std::string& line) { return line.find(text) != line.npos; }),
                    fmt::format("'{}' was looked for, and the screen says '{}'", text,
                                fmt::join(lines, "', '")));
            });

        api.function("test.screenshot", script::Side::any)
            .doc("Saves a picture of the game in `tests/screenshots`, or where `--output` says.")
            .param("name", "It gets `.png`, unless it ends in `.jpg`.")
            .result("path", "Of the file.")
            .example(R"(test.screenshot("start"))")
            .bind([this](const std::string& name) {
                std::string path;
                session().script().off_the_clock([&] { path = screenshot(name); });
                return path;
            });

        api.function("test.reopen", script::Side::any)
            .doc("Puts the game through a save and a load, as closing and opening its world would. Tables "
                 "from `game.state` must be fetched again.")
            .example("player.score = 5\ntest.reopen()\nassert(player.score == 5)")
            .bind([this] {
                session().reopen();
                step(1);
            });

        api.function("test.add_player", script::Side::any)
            .doc("Has one more player join, with a pad. `game.toml` must allow it.")
            .result("player", "Their entity.")
            .example("local second = test.add_player()")
            .bind([this] {
                if (host_.players == host_.manifest.players)
                    throw BadInput("the game is full", "raise `players` in game.toml");
                ++host_.players;
                step(1);
                const Entity* player = session().sim.player(host_.players);
                return player ? player->id : EntityId::none;
            });
    }

    void bind_hands(script::Api& api) {
        constexpr const char* a_name = "An action, or a control such as `Escape` or `Pad A`.";
        constexpr const char* whose = "The player's number; 1 by default.";
        api.function("test.hold", script::Side::any)
            .doc("Pushes something down, until it is released.")
            .param("name", a_name)
            .param("player", whose)
            .example("test.hold(\"forward\")\ntest.step(30)")
            .bind([this](const std::string& name, std::optional<int> player) { push(name, player, 1); });
        api.function("test.release", script::Side::any)
            .doc("Lets it go.")
            .param("name", a_name)
            .param("player", whose)
            .example(R"(test.release("forward"))")
            .bind([this](const std::string& name, std::optional<int> player) { push(name, player, 0); });
        api.function("test.press", script::Side::any)
            .doc("Pushes something for a frame, and lets it go for another.")
            .param("name", a_name)
            .param("player", whose)
            .example(R"(test.press("jump"))")
            .bind([this](const std::string& name, std::optional<int> player) { tap(name, player); });
        api.function("test.click", script::Side::any)
            .doc("Clicks the middle of a widget, and runs two frames.")
            .param("label",
                   "Its text. A field goes by its hint, and a slot by its item, or by \"\" if it is empty.")
            .param("which", "If several have that label; 1 by default.")
            .param("button", "`Mouse Left` by default.")
            .example("test.press(\"pause\")\ntest.click(\"Resume\")")
            .bind([this](const std::string& label, std::optional<int> which,
                         const std::optional<std::string>& button) { click(label, which, button); });
        api.function("test.point", script::Side::any)
            .doc("Moves the pointer, and runs a frame.")
            .param("x", "As `draw` counts, in the first player's view.")
            .param("y", "Likewise.")
            .example("test.point(480, 270)")
            .bind([this](float x, float y) {
                const Seat& seat = session().shown.seats[0];
                session().shown.canvas.set_view(seat.corner, seat.size, host_.settings.ui_scale);
                input_.pointer = session().shown.canvas.to_pixels({x, y});
                step(1);
            });
        api.function("test.type", script::Side::any)
            .doc("Types into the field that has the focus, and runs a frame.")
            .param("text", "UTF-8.")
            .example(R"(test.type("Ada"))")
            .bind([this](const std::string& text) {
                input_.typed.push_back({text});
                step(1);
            });
    }

    GameTests& tests_;
    Host host_;
    platform::InputState input_;
    int frames_ = 0;
    bool stepping_ = false;
    std::unique_ptr<App> app_;
};

std::vector<std::string> GameTests::names() const {
    std::vector<std::string> found = game_.names();
    std::erase_if(
        found, [](const Path& name) { return name.parent_path() != "tests" || name.extension() != ".lua"; });
    return found;
}

void GameTests::run(const std::string& name) {
    Rig(*this).run(name);
}

script::Reference GameTests::reference() {
    GameTests tests(GameFiles::built_in("first-person"), {}, {});
    return Rig(tests).session().reference();
}

}  // namespace gloam
