#pragma once

#include "app/app.h"
#include "support/base.h"

namespace gloam::test {

/// A game in a folder of its own, which the test plays frame by frame. The user's folder is in there too.
class Game {
public:
    explicit Game(const std::string& main, const std::string& manifest = "");
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;
    ~Game();

    /// Starts the program, after quitting it if it runs. By default it plays `world.gloam`.
    void start(const std::optional<Opening>& opening = {}, bool real_time = false);
    void quit();
    void step(int frames = 1, double seconds = tick_seconds);
    /// Down for one frame, and up for one. `pad` is the place of the gamepad that it is on.
    void press(const std::string& control, size_t pad = 0);
    void click(const std::string& label);
    /// Writes a file, and runs frames until the game has noticed.
    void edit(const std::string& name, std::string_view text);

    /// What a Lua expression comes to, as `print` writes it.
    std::string value(const std::string& expression);
    void run(const std::string& lua);
    bool shows(const std::string& text);
    std::string problems() const;
    Session& session() { return app->session(); }

    TempFolder folder;
    SettingTexts flags{{"distance", "32"}};
    std::optional<Path> record;
    platform::InputState input;
    ivec2 size{960, 540};
    std::unique_ptr<Host> host;
    std::unique_ptr<App> app;
};

}  // namespace gloam::test
