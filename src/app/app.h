#pragma once

#include "app/dev_tools.h"
#include "app/photo_mode.h"
#include "app/replay_controls.h"

namespace gloam {

/// A running game: input in, frames out. A window, a file and a test all drive this one loop.
class App {
public:
    struct Options {
        /// Streams the world in the background, and lets ticks wait for it. Otherwise every tick runs when it
        /// is due, and reads what it needs.
        bool real_time = true;
        /// Adds to the API.
        std::function<void(script::Api&)> extend;
    };

    /// Throws if the world cannot be opened; and, unless in real time, if the game does not load.
    App(Host& host, const Opening& opening, Options options);

    /// One frame, short of drawing it on the device.
    void update(const platform::InputState& input, double seconds, ivec2 size);
    /// The first failure to save keeps the game open, so that room can be made. The second throws.
    bool try_finish();
    bool has_ended() const { return ended_; }

    Session& session() { return current_->session; }
    SessionView& view() { return current_->view; }
    DevTools& tools() { return current_->tools; }
    PhotoMode& photo() { return current_->photo; }
    bool wants_pointer();
    /// Where text is being typed, in pixels.
    std::optional<vec2> caret();

private:
    struct Current {
        Current(Host& host, const Opening& opening, JobPool& pool, const Options& options)
            : session(host, opening, pool, options.extend),
              view(session),
              tools(session),
              photo(session, view) {}

        Session session;
        SessionView view;
        DevTools tools;
        PhotoMode photo;
    };

    void open(const Opening& opening);
    void change_world();
    void load();
    /// Whose menus the mouse and the keyboard work: the first player's, unless one with no pad needs them.
    Seat& desk_seat();
    void seat_players(const platform::InputState& input, double seconds, ivec2 size);

    Host& host_;
    Options options_;
    Opening opening_;
    JobPool pool_;
    std::unique_ptr<Current> current_;
    ReplayControls replay_;
    Stopwatch since_looked_;
    bool refused_to_end_ = false;
    bool ended_ = false;
};

}  // namespace gloam
