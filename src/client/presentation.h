#pragma once

#include "client/particles.h"
#include "client/seat.h"
#include "sim/sim.h"

namespace gloam {

/// All that shows one game to its local players, and that is no part of its state.
class Presentation {
public:
    Presentation(Content& shown, Sim& game, ui::Fonts& fonts, const Rebindings& rebindings);

    /// Shares out the screen: side by side for two, and in two rows for more.
    void arrange_seats(size_t count, ivec2 screen);
    /// The game's own, which stands still in a pause.
    double game_seconds() const { return (static_cast<double>(sim.ticks) + blend) * tick_seconds; }
    /// Between the last two ticks.
    Pose pose_of(const Entity& entity) const;
    /// Lit by the light where it stands. Nothing, if that has not been loaded.
    std::optional<ModelInstance> instance(const Model& model, const Pose& pose, double height);
    /// The entities and particles that a seat sees within `distance`, and the models that it asked for.
    std::vector<ModelInstance> models_for(const Seat& viewer, double distance);

    Content& content;
    Sim& sim;
    Actions actions;
    Particles particles;
    Shakes shakes;
    ui::Theme theme;
    ui::Canvas canvas;
    std::deque<Seat> seats;
    /// The one whose view is being drawn.
    Seat* seat = nullptr;
    /// The settings that the game has asked for in this frame, by key.
    std::map<std::string, std::string> overrides;
    /// How far the frame is from the last tick but one to the last.
    double blend = 1;
    /// Of real time, pauses included.
    double seconds = 0;

private:
    const Model* model_of(const Entity& entity);

    Model speck_;
};

}  // namespace gloam
