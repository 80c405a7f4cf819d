#include "app/replay_controls.h"

#include <fmt/format.h>

#include <algorithm>

#include "app/free_camera.h"
#include "core/stopwatch.h"

namespace gloam {
namespace {

constexpr int64_t ticks_per_seek = int64_t{10} * ticks_per_second;
/// The window goes on answering while a long way is run through.
constexpr double seeking_slice = 0.1;

std::string clock_of(uint64_t ticks) {
    return fmt::format("{}:{:02}", ticks / ticks_per_second / 60, ticks / ticks_per_second % 60);
}

}  // namespace

bool ReplayControls::read(Session& session, const platform::InputState& input, double seconds) {
    const platform::Controls& keys = input.keys;
    if (!session.world.replay) return false;
    is_paused_ = is_paused_ != keys.was_pressed("P");
    if (keys.was_pressed("C") && !session.shown.seats.empty())
        camera_ = camera_ ? std::nullopt : std::optional(session.shown.seats[0].camera);
    is_turning_ = camera_ && fly(*camera_, input, std::min(seconds, 0.2), session.host.settings.mouse_speed);

    const int steps = (keys.was_pressed("Right") ? 1 : 0) - (keys.was_pressed("Left") ? 1 : 0);
    if (steps == 0) return false;
    // Its last tick would close the window.
    const auto last = static_cast<int64_t>(session.world.replay->end()) - 1;
    sought_ = std::max<int64_t>(
        std::min(static_cast<int64_t>(sought_.value_or(session.sim.ticks)) + steps * ticks_per_seek, last),
        0);
    return *sought_ < session.sim.ticks;
}

void ReplayControls::advance(Session& session, double seconds, bool waits) {
    if (!sought_) {
        if (!is_paused_) session.advance(seconds, waits);
        return;
    }
    const Stopwatch watch;
    while (session.sim.ticks < *sought_ && !session.is_paused() && watch.seconds() < seeking_slice)
        session.advance(tick_seconds, true);
    if (session.sim.ticks >= *sought_) sought_.reset();
}

std::string ReplayControls::advice(const Session& session) const {
    if (!session.world.replay) return "";
    return fmt::format("Replay: {} of {}. P {}; Left and Right seek; C {} the camera.",
                       clock_of(session.sim.ticks), clock_of(session.world.replay->end()),
                       is_paused_ ? "goes on" : "pauses", camera_ ? "gives back" : "frees");
}

}  // namespace gloam
