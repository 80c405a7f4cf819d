#pragma once

#include "app/session.h"

namespace gloam {

class Renderer;

/// The console, the overlay of timings, and the panel of errors. They are not in Lua, so they work whatever
/// state a game is in.
class DevTools {
public:
    explicit DevTools(Session& session);

    /// Acts on its own keys. Returns whether it has the keyboard and the mouse.
    bool read(const platform::InputState& input, double seconds);
    /// `advice` goes at the foot of the screen, unless it is empty.
    void draw(ivec2 size, const Renderer* renderer, const std::string& advice);
    /// For a few seconds.
    void announce(std::string text);

    bool has_console() const { return console_; }
    const ui::Ui& ui() const { return ui_; }

private:
    void draw_problems();
    void draw_console();
    void draw_timings(const Renderer* renderer);
    void recall(int step);

    Session& session_;
    ui::Theme theme_;
    ui::Ui ui_;
    MenuInput menu_;
    ui::Input input_;
    bool console_ = false;
    bool timings_ = false;
    std::string line_;
    std::vector<std::string> history_;
    size_t recalled_ = 0;
    std::deque<double> frame_seconds_;
    std::string news_;
    double news_seconds_ = 0;
};

}  // namespace gloam
