#include "store/world_state.h"

#include <fmt/format.h>

#include "core/bytes.h"
#include "core/settings.h"

namespace gloam {
namespace {

Settings table_of(WorldState& state) {
    Settings table;
    table.declare("generator.seed", state.seed, syntax::seed(), "");
    table.declare("generator.version", state.generator_version, syntax::whole(1, INT_MAX), "");
    table.declare("generator.recipe", state.generator_recipe, syntax::text(), "");
    table.declare("made_by", state.made_by, syntax::text(), "");
    table.declare("name", state.name, syntax::text(), "");
    table.declare("box.low", state.box_low, syntax::cell(), "");
    table.declare("box.high", state.box_high, syntax::cell(), "");
    table.declare("spawn", state.spawn, syntax::cell(), "");
    table.declare("bake.low", state.bake_low, syntax::cell(), "");
    table.declare("bake.high", state.bake_high, syntax::cell(), "");
    table.declare("bake.sun", state.bake_sun, syntax::direction(), "");
    table.declare("bake.resolution", state.bake_resolution, syntax::whole(1, 4), "");
    table.declare("bake.directional", state.bake_directional, syntax::on_off(), "");
    table.declare("bake.lights", state.bake_lights, syntax::text(), "");
    table.declare("hours", state.hours, syntax::number(0, 1e15), "");
    table.declare("player.position", state.player_position, syntax::position(world_limit), "");
    table.declare("player.look", state.player_look, syntax::direction(), "");
    table.declare("player.flying", state.player_flying, syntax::on_off(), "");
    table.declare("recording.game", state.recorded_game, syntax::text(), "");
    table.declare("recording.input", state.recorded_input, syntax::text(), "");
    table.declare("recording.day_minutes", state.recorded_day_minutes, syntax::number(0, 1e15), "");
    return table;
}

}  // namespace

WorldState::Rows WorldState::to_rows() const {
    WorldState copy = *this;
    const Settings table = table_of(copy);
    Rows rows = std::move(copy.others);
    for (const Setting& setting : table.all())
        if (const std::optional<std::string> text = setting.text()) rows[setting.key] = *text;
    return rows;
}

WorldState WorldState::from_rows(const Rows& rows) {
    WorldState state{.others = rows};
    const Settings table = table_of(state);
    for (const Setting& setting : table.all())
        if (const auto row = state.others.extract(setting.key); row && !setting.assign(row.mapped()))
            throw Damaged(fmt::format("its {} is malformed", setting.key));
    return state;
}

}  // namespace gloam
