#pragma once

#include "app/session_view.h"

namespace gloam {

/// Stops the game, frees the camera, and traces the view whenever that is still.
class PhotoMode {
public:
    PhotoMode(Session& session, SessionView& view) : session_(session), view_(view) {}

    /// Acts on its own keys. Returns whether it has taken this frame from the game.
    bool update(const platform::InputState& input, double seconds, ivec2 size);
    void leave();

    bool is_on() const { return session_.is_posing; }
    bool wants_pointer() const { return !is_turning_; }
    /// What to tell the player.
    std::string advice() const;

private:
    void steer(const platform::InputState& input, double seconds);

    Session& session_;
    SessionView& view_;
    SessionView::Posing posing_;
    bool is_turning_ = false;
};

}  // namespace gloam
