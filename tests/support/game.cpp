#include "support/game.h"

#include <fmt/format.h>

#include <thread>

namespace gloam::test {

Game::Game(const std::string& main, const std::string& manifest) {
    folder.write("game/main.lua", main);
    folder.write("game/game.toml", manifest);
    setenv("XDG_DATA_HOME", (folder / "data").c_str(), 1);
}

Game::~Game() {
    app.reset();
    host.reset();
    unsetenv("XDG_DATA_HOME");
}

void Game::start(const std::optional<Opening>& opening, bool real_time) {
    quit();
    host = std::make_unique<Host>(GameFiles::in_folder(folder / "game"), flags, true);
    host->problems.prints = false;
    host->record = record;
    app = std::make_unique<App>(*host, opening.value_or(Opening{.path = folder / "world.gloam"}),
                                App::Options{real_time});
    step();
}

void Game::quit() {
    if (app) session().finish();
    app.reset();
    host.reset();
}

void Game::step(int frames, double seconds) {
    for (int i = 0; i < frames; ++i) {
        app->update(input, seconds, size);
        input.settle();
    }
}

void Game::press(const std::string& control, size_t pad) {
    const bool on_pad = platform::is_on_pad(control);
    if (on_pad) input.pads[pad].connected = true;
    if (!on_pad) input.typed.push_back({"", control});
    for (const float value : {1, 0}) {
        (on_pad ? input.pads[pad] : input.keys).set(control, value);
        step();
    }
}

void Game::click(const std::string& label) {
    const std::optional<vec2> pixel = session().shown.seats[0].ui.find(label, 0);
    ASSERT_TRUE(pixel) << "nothing says " << label;
    input.pointer = pixel.value_or(vec2(0));
    press("Mouse Left");
}

void Game::edit(const std::string& name, std::string_view text) {
    const Path path = folder / "game" / name;
    std::error_code absent;
    const auto before = last_write_time(path, absent);
    folder.write(Path("game") / name, text);
    // A file's time is coarser than this test is quick.
    if (!absent) last_write_time(path, before + std::chrono::seconds(1));
    ASSERT_TRUE(session().content.files.changed()) << name << " is not watched";
    for (; session().content.files.changed(); step())
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

void Game::run(const std::string& lua) {
    session().script().run("local player = players.all()[1] " + lua, "test.lua");
}

std::string Game::value(const std::string& expression) {
    run("print(" + expression + ")");
    return session().log.back();
}

bool Game::shows(const std::string& text) {
    return std::ranges::any_of(session().shown.canvas.written,
                               [&](const std::string& line) { return line.find(text) != line.npos; });
}

std::string Game::problems() const {
    return host ? fmt::format("{}", fmt::join(host->problems.shown, "\n")) : "";
}

}  // namespace gloam::test
