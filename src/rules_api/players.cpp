#include "rules_api/rules_api.h"
#include "script/api.h"
#include "sim/sim.h"
#include "voxel/checks.h"

namespace gloam {
namespace {

struct Sent {
    EntityId player;
    std::string name;
    script::Plain data;
};

/// Throws BadInput if the game has no such action.
const Command& command_for(Sim& sim, EntityId id, std::string_view action, bool earlier = false) {
    if (std::ranges::count(sim.actions, action) == 0) reject_name("action", action, sim.actions);
    return sim.command_of(entity_of(sim, id), earlier);
}

float value_in(const Command& command, std::string_view action) {
    const auto held = command.held.find(action);
    if (held != command.held.end()) return held->second;
    return command.pressed.contains(action) ? 1 : 0;
}

bool is_down(const Command& command, std::string_view action) {
    return value_in(command, action) >= half_pushed;
}

void bind_actions(script::Api& api, Sim& sim) {
    constexpr const char* an_action = "A name given to `input.define`.";
    api.function("Entity:down", script::Side::read)
        .doc("Tells whether its player holds an action in this tick.")
        .param("action", an_action)
        .result("down", "A tap counts for one tick.")
        .example(R"(local speed = player:down("sprint") and 7 or 4.5)")
        .bind_hot([&sim](EntityId id, std::string_view action) {
            return is_down(command_for(sim, id, action), action);
        });

    api.function("Entity:pressed", script::Side::read)
        .doc("Tells whether its player has just pressed an action.")
        .param("action", an_action)
        .result("pressed", "True for one tick, at any frame rate.")
        .example(R"(if player:pressed("jump") then player.velocity = vec3(0, 9, 0) end)")
        .bind_hot([&sim](EntityId id, std::string_view action) {
            return command_for(sim, id, action).pressed.contains(action);
        });

    api.function("Entity:released", script::Side::read)
        .doc("Tells whether its player has just let go of an action.")
        .param("action", an_action)
        .result("released", "True for one tick.")
        .example(R"(if player:released("jump") then player.charge = 0 end)")
        .bind_hot([&sim](EntityId id, std::string_view action) {
            return is_down(command_for(sim, id, action, true), action) &&
                   !is_down(command_for(sim, id, action), action);
        });

    api.function("Entity:value", script::Side::read)
        .doc("Tells how far its player pushes an action, as a stick or a trigger can be pushed part of the "
             "way.")
        .param("action", an_action)
        .result("value", "From 0 to 1.")
        .example(R"(local sideways = player:value("right") - player:value("left"))")
        .bind_hot([&sim](EntityId id, std::string_view action) {
            return value_in(command_for(sim, id, action), action);
        });
}

}  // namespace

template <>
struct script::Lua<Sent> : Record<Sent> {
    static Fields<Sent> fields() {
        return Fields<Sent>("", "")
            .result("player", &Sent::player, "")
            .result("name", &Sent::name, "")
            .result("data", &Sent::data, "");
    }
};

void bind_players(script::Api& api, Sim& sim) {
    api.property(
        "number", "Its player's, from 1 to 4; or 0.",
        [&sim](EntityId id) { return entity_of(sim, id).player; }, nullptr);
    api.property(
        "look", "The way that its player looks, of length one. Setting it turns them.",
        [&sim](EntityId id) { return entity_of(sim, id).look; },
        [&sim](EntityId id, dvec3 look) { entity_of(sim, id).look = unit_direction(look); });
    api.property(
        "eye", "Where its player sees from.", [&sim](EntityId id) { return entity_of(sim, id).eye(); },
        nullptr);
    api.property(
        "eye_height", "Above its position. 1.62 by default.",
        [&sim](EntityId id) { return entity_of(sim, id).eye_height; },
        [&sim](EntityId id, double height) {
            entity_of(sim, id).eye_height = script::in_range(height, 0, 256);
        });
    bind_actions(api, sim);

    api.topic("players", "Finds the players, who are entities of the kind `player`.");
    api.function("players.all", script::Side::read)
        .doc("Lists those who are playing now.")
        .result("players", "By number.")
        .example("for _, each in ipairs(players.all()) do\n    each.score = 0\nend")
        .bind([&sim] {
            std::vector<EntityId> present;
            for (int number = 1; number <= max_players; ++number)
                if (const Entity* entity = sim.player(number); entity && entity->exists())
                    present.push_back(entity->id);
            return present;
        });

    api.internal("player").bind(
        [&sim](int number) { return sim.player(number) ? sim.player(number)->id : EntityId::none; });
    api.internal("set_player").bind([&sim](int number, EntityId id) {
        sim.set_player(number, entity_of(sim, id));
    });
    api.internal("is_playing").bind_hot([&sim](int number) {
        return std::ranges::count(sim.commands(), number, &Command::player) > 0;
    });
    api.internal("messages").bind([&sim] {
        std::vector<Sent> sent;
        for (const Command& command : sim.commands())
            for (const Message& message : command.messages)
                if (const Entity* entity = sim.player(command.player))
                    sent.push_back({entity->id, message.name, {message.data}});
        return sent;
    });
}

}  // namespace gloam
