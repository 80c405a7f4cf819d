#include "sim/sim.h"

#include <algorithm>

#include "core/compression.h"

namespace gloam {

bool Sim::ready() {
    return std::ranges::all_of(commands_, [&](const Command& command) {
        const Entity* entity = player(command.player);
        const ChunkPos home = entity ? chunk_of(block_of(entity->body.position)) : ChunkPos(0);
        return !entity || world.is_resident({home - 1, home + 1});
    });
}

void Sim::tick(std::span<const Command> commands, const Rules& rules) {
    earlier_commands_ = std::exchange(commands_, {commands.begin(), commands.end()});
    random = Random(scramble(seed) + ticks);
    wake();
    navigation.begin_tick(ticks, edit_hash_);
    rules.update();
    const std::vector<Collision> collisions = dynamics.tick(world, entities, edit_hash_);
    for (const auto& entity : entities.all())
        if (entity->awake && entity->exists() && entity->parent == EntityId::none && !entity->is_rigid() &&
            dynamics.move(world, entities, *entity))
            entities.moved(*entity);
    rules.settle(entities.update_contacts(), collisions);
    entities.sweep();
    clock.minutes_per_day = weather.day_minutes.value_or(clock.minutes_per_day);
    clock.advance(tick_seconds);
    ++ticks;
}

void Sim::wake() {
    std::vector<dvec3> centres;
    for (int number = 1; number <= max_players; ++number) {
        Entity* entity = player(number);
        if (!entity) continue;
        const auto command = std::ranges::find(commands_, number, &Command::player);
        entity->absent = command == commands_.end();
        if (entity->absent) continue;
        entity->look = glm::normalize(dvec3(command->look));
        centres.push_back(entity->body.position);
    }
    for (const auto& entity : entities.all()) {
        entity->earlier_pose = entity->pose;
        entity->awake = !entity->absent && std::ranges::any_of(centres, [&](dvec3 centre) {
            return glm::all(
                glm::lessThan(glm::abs(glm::clamp(centre, entity->low(), entity->high()) - centre),
                              dvec3(waking_distance)));
        });
    }
}

void Sim::apply(const Edit& edit) {
    world.apply(edit);
    for (const auto& [box, state] : edit.fills) {
        // By name: a state's number depends on the order in which files were read.
        edit_hash_ = scramble(edit_hash_ + PositionHash()(box.low)) + PositionHash()(box.high) +
                     checksum(as_bytes(world.blocks()[state].name));
        updates.notice(world, box, ticks);
    }
}

Entity* Sim::player(int number) {
    Entity* entity = entities.find(players_.at(number - 1));
    return entity && !entity->removed ? entity : nullptr;
}

void Sim::set_player(int number, Entity& entity) {
    players_.at(number - 1) = entity.id;
    entity.player = number;
}

const Command& Sim::command_of(const Entity& entity, bool earlier) const {
    static const Command idle;
    const std::vector<Command>& commands = earlier ? earlier_commands_ : commands_;
    const auto found = std::ranges::find(commands, entity.player, &Command::player);
    return found == commands.end() ? idle : *found;
}

Entity& entity_of(Sim& sim, EntityId id) {
    Entity* entity = sim.entities.find(id);
    if (!entity) throw BadInput("the entity has been removed", "check its `alive` first");
    return *entity;
}

}  // namespace gloam
