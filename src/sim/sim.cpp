#include "sim/sim.h"

#include <algorithm>

#include "sim/building.h"

namespace gloam {

uint32_t Sim::add_player(const Player& player) {
    players_.push_back(player);
    return players_.size() - 1;
}

bool Sim::ready() const {
    return std::ranges::all_of(players_, [&](const Player& player) {
        const ChunkPos home = chunk_of(block_of(player.body.position));
        return world_.is_resident({home - 1, home + 1});
    });
}

void Sim::tick(std::span<const Command> commands) {
    for (uint32_t id = 0; id < players_.size(); ++id) {
        Player& player = players_[id];
        const auto given = std::ranges::find(commands, id, &Command::player);
        const Command command = given != commands.end() ? *given : Command{.look = player.look};
        // Build first, from where the player stood when the outline was drawn.
        player.look = glm::normalize(dvec3(command.look));
        world_.apply(building_edit(world_, player, command));
        move_player(world_, player, command);
    }
    clock_.advance(tick_seconds);
    ++ticks_;
}

}  // namespace gloam
