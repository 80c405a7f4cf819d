#include "client/play.h"

#include <algorithm>

#include <fmt/format.h>

#include "client/hud.h"
#include "sim/building.h"

namespace gloam {
namespace {

/// After a longer stall the game slows down, rather than leap ahead.
constexpr double longest_frame = 0.5;

std::vector<BlockState> starting_hotbar(const BlockRegistry& blocks) {
    std::vector<BlockState> hotbar;
    for (const char* name :
         {"base:cobblestone", "base:oak_planks", "base:oak_log", "base:bricks", "base:oak_stairs",
          "base:stone_brick_slab", "base:glass", "base:glowstone", "base:torch"})
        hotbar.push_back(blocks.named(name));
    return hotbar;
}

}  // namespace

Play::Play(World& world, const ViewSettings& settings, const Shot& shot, bool flying)
    : world_(world),
      sim_(world, {shot.hours, settings.minutes_per_day}),
      controls_(shot.camera.forward, settings.mouse_speed, starting_hotbar(world.blocks())),
      shot_(shot),
      previous_eye_(shot.camera.position) {
    sim_.add_player({.body = {.position = shot.camera.position - dvec3(0, Player::eye_height, 0)},
                     .look = shot.camera.forward,
                     .flying = flying});
}

void Play::advance(const platform::InputState& input, double seconds) {
    controls_.read(input);
    for (const std::string& key : input.pressed) choose_block(key);
    spare_seconds_ = std::min(spare_seconds_ + seconds, longest_frame);
    for (; spare_seconds_ >= tick_seconds && sim_.ready(); spare_seconds_ -= tick_seconds) {
        previous_eye_ = player().eye();
        sim_.tick(std::array{controls_.take_command(sim_.ticks())});
    }
    spare_seconds_ = std::min(spare_seconds_, tick_seconds);
}

Shot Play::shot() const {
    Shot now = shot_;
    now.camera.position = glm::mix(previous_eye_, player().eye(), spare_seconds_ / tick_seconds);
    now.camera.forward = controls_.look();
    now.hours = sim_.clock().hours;
    return now;
}

void Play::decorate(FramePacket& packet) {
    packet.overlay = draw_hud(world_.blocks(), controls_, packet.size);
    if (const std::optional<RayHit> hit = aim())
        for (const ShapeBox& box : world_.blocks()[hit->state].boxes)
            packet.outlines.emplace_back(dvec3(hit->block) + dvec3(box.low),
                                         dvec3(hit->block) + dvec3(box.high));
}

void Play::record(WorldState& state) const {
    state.hours = sim_.clock().hours;
    state.player_position = player().body.position;
    state.player_look = player().look;
    state.player_flying = player().flying;
}

std::string Play::status() {
    const BlockRegistry& blocks = world_.blocks();
    const dvec3 at = player().body.position;
    const std::optional<RayHit> hit = aim();
    const char* gait = player().swimming ? "swimming" : "walking";
    return fmt::format(
        "{} at {:.1f},{:.1f},{:.1f} | holding {} | facing {}", player().flying ? "flying" : gait, at.x, at.y,
        at.z, block_id(blocks[controls_.hotbar()[controls_.slot()]].name),
        hit ? fmt::format("{} at {},{},{}", blocks[hit->state].name, hit->block.x, hit->block.y, hit->block.z)
            : "nothing");
}

std::optional<RayHit> Play::aim() {
    return sim_.ready() ? aimed_block(world_, shot().camera.position, controls_.look()) : std::nullopt;
}

void Play::choose_block(const std::string& key) {
    if (key == "Mouse Middle") {
        if (const std::optional<RayHit> hit = aim()) controls_.hold(hit->state);
    } else if (key == "E" || key == "Q") {
        std::vector<BlockState> choices = world_.blocks().default_states();
        std::erase_if(choices, [&](BlockState state) {
            return state == BlockState::air || std::ranges::count(controls_.hotbar(), state) > 0;
        });
        const size_t next =
            std::ranges::upper_bound(choices, controls_.hotbar()[controls_.slot()]) - choices.begin();
        controls_.hold(choices[(key == "E" ? next : next + choices.size() - 1) % choices.size()]);
    }
}

}  // namespace gloam
