#pragma once

#include "platform/window.h"
#include "sim/command.h"

namespace gloam {

/// Turns keys and the mouse into a player's commands. The view turns every frame; a press is kept
/// until a tick takes it, so that none is lost or doubled at any frame rate.
class Controls {
public:
    Controls(dvec3 look, double degrees_per_count, std::vector<BlockState> hotbar);

    /// Once a frame.
    void read(const platform::InputState& input);
    /// Once a tick.
    Command take_command(uint64_t tick);

    dvec3 look() const;
    const std::vector<BlockState>& hotbar() const { return hotbar_; }
    size_t slot() const { return slot_; }
    /// Puts a block in the hand.
    void hold(BlockState state);

private:
    /// A button that acts when pressed, and then again and again while it is held.
    struct Repeater {
        bool fires(bool is_held);
        bool pressed = false;
        int ticks_left = 0;
    };

    double yaw_;
    double pitch_;
    double radians_per_count_;
    std::vector<BlockState> hotbar_;
    size_t slot_ = 0;
    std::set<std::string, std::less<>> held_;
    std::set<std::string, std::less<>> tapped_;
    Repeater dig_;
    Repeater build_;
};

}  // namespace gloam
