#pragma once

#include "client/controls.h"
#include "client/world_view.h"
#include "sim/sim.h"
#include "store/world_state.h"
#include "voxel/raycast.h"

namespace gloam {

/// One player's game: input becomes ticks, and the state after them becomes a frame.
class Play {
public:
    /// The player's eye starts where `shot` has its camera.
    Play(World& world, const ViewSettings& settings, const Shot& shot, bool flying);

    /// Runs the ticks that `seconds` of real time call for.
    void advance(const platform::InputState& input, double seconds);
    /// Between the last two ticks, as the time left over says.
    Shot shot() const;
    /// Adds the aimed block's outline and the HUD.
    void decorate(FramePacket& packet);

    const Player& player() const { return sim_.player(0); }
    double seconds() const { return static_cast<double>(sim_.ticks()) * tick_seconds + spare_seconds_; }
    /// Writes what a save should remember into `state`.
    void record(WorldState& state) const;
    /// One line on where the player is and what they look at and hold.
    std::string status();

private:
    std::optional<RayHit> aim();
    void choose_block(const std::string& key);

    World& world_;
    Sim sim_;
    Controls controls_;
    Shot shot_;
    dvec3 previous_eye_;
    double spare_seconds_ = 0;
};

}  // namespace gloam
