#include "assets/content.h"
#include "rules_api/rules_api.h"
#include "script/api.h"
#include "script/script.h"
#include "sim/sim.h"
#include "terrain/recipe.h"

namespace gloam {

EmbeddedFiles rules_scripts();

template <>
struct script::Lua<BlockUpdates::Due> : Record<BlockUpdates::Due> {
    static Fields<BlockUpdates::Due> fields() {
        using Due = BlockUpdates::Due;
        return Fields<Due>("", "").result("at", &Due::at, "").result("tick", &Due::tick, "");
    }
};

namespace {

/// Each side has its own stream, so that what is drawn cannot change what the rules roll.
void bind_random(script::Api& api, Sim& sim, const std::unique_ptr<script::Script>& script) {
    const auto stream =
        [&sim, &script,
         others = std::make_shared<std::array<Random, 2>>(std::array{Random(1), Random(2)})]() -> Random& {
        return overlap(script->side(), script::Side::rules)
                   ? sim.random
                   : (*others)[script->side() == script::Side::load ? 0 : 1];
    };
    api.internal("random").bind_hot(
        [stream] { return static_cast<double>(stream().bits() >> 11) * 0x1p-53; });
    api.internal("seed_random").bind([stream](double seed) {
        stream() = Random(std::bit_cast<uint64_t>(seed));
    });
}

}  // namespace

void bind_world_api(script::Api& api, RulesHost& host) {
    bind_blocks(api, host);
    bind_world(api, host);
    bind_shaping(api, host);
    bind_ways(api, host.sim);
    api.internal("suggest").bind([](std::string_view typo, const std::vector<std::string>& known) {
        return closest_word(typo, known);
    });
    api.library(rules_scripts(), "lua/blocks.lua");
}

void bind_game_api(script::Api& api, RulesHost& host, const std::unique_ptr<script::Script>& script) {
    Sim& sim = host.sim;
    api.topic("events", "Runs a game's code when things happen.");
    api.topic("game", "Saved state, and the game's own clock.");
    api.topic("timer", "Runs code later, again and again, or as a script that waits.");
    api.topic("scenes", "Levels, and other stages of a game.");
    bind_world_api(api, host);
    api.topic("terrain", "What lies where nothing has been built.");
    api.topic("noise", "Makes the graphs that terrain follows.");
    api.topic("items", "Things that are carried, and inventories of them.");
    bind_entities(api, host);
    bind_physics(api, sim);
    bind_minds(api, sim);
    bind_players(api, sim);
    bind_sky(api, sim);
    bind_random(api, sim, script);

    api.internal("ticks").bind_hot([&sim] { return sim.ticks; });
    api.internal("set_ticks").bind([&sim](uint32_t ticks) { sim.ticks = ticks; });
    api.internal("is_loading").bind_hot([&script] { return script->side() == script::Side::load; });
    api.internal("watch_blocks").bind([&sim](const std::map<std::string, int>& delays) {
        sim.updates.watch({delays.begin(), delays.end()});
    });
    api.internal("schedule_block").bind_hot([&sim](BlockPos at, uint64_t tick) {
        sim.updates.schedule(at, tick);
    });
    api.internal("due_blocks").bind([&sim] { return sim.updates.take(sim.ticks); });
    api.internal("pending_blocks").bind([&sim] { return sim.updates.pending(); });
    api.internal("check_terrain").bind([&blocks = host.content.blocks](const script::Plain& recipe) {
        for (const std::string& name : TerrainRecipe::parse(recipe.json).block_names) blocks.named(name);
    });
    for (const char* name :
         {"events", "game", "timers", "entities", "physics", "ai", "scenes", "items", "terrain", "tick"})
        api.library(rules_scripts(), fmt::format("lua/{}.lua", name));
}

}  // namespace gloam
