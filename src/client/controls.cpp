#include "client/controls.h"

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

constexpr int repeat_ticks = ticks_per_second / 4;
constexpr double steepest = pi / 2 - 1e-3;

}  // namespace

Controls::Controls(dvec3 look, double degrees_per_count, std::vector<BlockState> hotbar)
    : yaw_(std::atan2(look.x, -look.z)),
      pitch_(std::clamp(std::asin(look.y), -steepest, steepest)),
      radians_per_count_(glm::radians(degrees_per_count)),
      hotbar_(std::move(hotbar)) {}

void Controls::read(const platform::InputState& input) {
    yaw_ += input.mouse_motion.x * radians_per_count_;
    pitch_ = std::clamp(pitch_ - input.mouse_motion.y * radians_per_count_, -steepest, steepest);
    const auto slots = std::ssize(hotbar_);
    slot_ = ((static_cast<ptrdiff_t>(slot_) - input.wheel) % slots + slots) % slots;
    held_ = input.held;
    for (const std::string& key : input.pressed) {
        tapped_.insert(key);
        if (key.size() == 1 && key[0] >= '1' && key[0] < '1' + slots) slot_ = key[0] - '1';
        dig_.pressed = dig_.pressed || key == "Mouse Left";
        build_.pressed = build_.pressed || key == "Mouse Right";
    }
}

Command Controls::take_command(uint64_t tick) {
    const auto down = [&](std::string_view key) { return held_.contains(key) || tapped_.contains(key); };
    const auto axis = [&](std::string_view positive, std::string_view negative) {
        return (down(positive) ? 1 : 0) - (down(negative) ? 1 : 0);
    };
    const Command command{.tick = tick,
                          .move = {axis("D", "A"), axis("W", "S")},
                          .look = look(),
                          .rise = down("Space"),
                          .sink = down("Left Shift"),
                          .sprint = down("Left Ctrl"),
                          .toggle_flight = tapped_.contains("F"),
                          .dig = dig_.fires(held_.contains("Mouse Left")),
                          .build = build_.fires(held_.contains("Mouse Right")),
                          .held = hotbar_[slot_]};
    tapped_.clear();
    return command;
}

dvec3 Controls::look() const {
    return {std::sin(yaw_) * std::cos(pitch_), std::sin(pitch_), -std::cos(yaw_) * std::cos(pitch_)};
}

void Controls::hold(BlockState state) {
    const auto found = std::ranges::find(hotbar_, state);
    if (found != hotbar_.end()) slot_ = found - hotbar_.begin();
    hotbar_[slot_] = state;
}

bool Controls::Repeater::fires(bool is_held) {
    const bool repeats = is_held && ticks_left == 1;
    ticks_left = is_held ? std::max(ticks_left - 1, 0) : 0;
    if (!std::exchange(pressed, false) && !repeats) return false;
    ticks_left = repeat_ticks;
    return true;
}

}  // namespace gloam
