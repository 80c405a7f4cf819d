#include <fmt/format.h>

#include "app/game_tests.h"
#include "cli/command.h"
#include "rules_api/rules_api.h"
#include "script/api.h"

namespace gloam::cli {
namespace {

enum class Topic : uint8_t { settings, lua, stubs };

std::string settings_page() {
    ViewSettings defaults;
    Settings table;
    defaults.declare(table);
    std::string page =
        "# Settings\n\nWritten by `gloam docs settings`.\n\n"
        "`play`, `test`, `render` and `bench frame` take each of these as `--set KEY=VALUE`, and some "
        "as a flag too.\nA game gives its own defaults under `[settings]` in its `game.toml`.\n\n"
        "| Key | Flag | Default | Values | Meaning |\n|---|---|---|---|---|\n";
    for (const Setting& setting : table.all())
        page += fmt::format("| `{}` | {} | {} | {} | {} |\n", setting.key,
                            setting.flag().empty() ? "" : fmt::format("`{}`", setting.flag()),
                            setting.text().value_or("automatic"), setting.accepts, setting.help);
    return page;
}

script::Reference lua_reference() {
    script::Reference reference = GameTests::reference();
    BlockRegistry blocks;
    script::Api base_only;
    bind_block_imports(base_only, blocks);
    std::ranges::copy(base_only.reference().functions, std::back_inserter(reference.functions));
    reference.records.insert(base_only.reference().records.begin(), base_only.reference().records.end());
    return reference;
}

void docs(const Arguments& arguments) {
    switch (arguments.all("TOPIC", syntax::choice<Topic>({"settings", "lua", "stubs"})).front()) {
        case Topic::settings: return fmt::print("{}", settings_page());
        case Topic::lua: return fmt::print("{}", lua_reference().markdown());
        case Topic::stubs: return fmt::print("{}", lua_reference().stubs());
    }
}

}  // namespace

CommandSpec docs_command() {
    return {"docs",
            "Prints a reference page.",
            "gloam docs stubs > gloam.d.lua",
            {{"TOPIC", "", "settings, lua, or stubs for the Lua language server.", Option::Count::required}},
            docs};
}

}  // namespace gloam::cli
