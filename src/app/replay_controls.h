#pragma once

#include "app/session.h"

namespace gloam {

/// Pauses a replay, seeks in it, and frees its camera. It outlasts the session, since going back starts that
/// again.
class ReplayControls {
public:
    /// Acts on its own keys. Returns whether the session must be opened again.
    bool read(Session& session, const platform::InputState& input, double seconds);
    /// In place of Session::advance.
    void advance(Session& session, double seconds, bool waits);

    const std::optional<Camera>& camera() const { return camera_; }
    bool wants_pointer() const { return !is_turning_; }
    /// What to tell the viewer.
    std::string advice(const Session& session) const;

private:
    std::optional<uint64_t> sought_;
    std::optional<Camera> camera_;
    bool is_paused_ = false;
    bool is_turning_ = false;
};

}  // namespace gloam
