#include <fmt/format.h>

#include "assets/texture_library.h"
#include "cli/command.h"
#include "client/view_settings.h"
#include "rules_api/rules_api.h"
#include "script/api.h"
#include "view_api/view_api.h"
#include "voxel/world.h"

namespace gloam::cli {
namespace {

enum class Topic : uint8_t { settings, lua, stubs };

std::string settings_page() {
    ViewSettings defaults;
    Settings table;
    defaults.declare(table);
    std::string page = "# Settings\n\nWritten by `gloam docs settings`.\n\n"
                       "`play`, `render` and `bench frame` take each of these as `--set KEY=VALUE`, and some "
                       "as a flag too.\n\n"
                       "| Key | Flag | Default | Values | Meaning |\n|---|---|---|---|---|\n";
    for (const Setting& setting : table.all())
        page += fmt::format("| `{}` | {} | {} | {} | {} |\n", setting.key,
                            setting.flag().empty() ? "" : fmt::format("`{}`", setting.flag()),
                            setting.text().value_or("automatic"), setting.accepts, setting.help);
    return page;
}

script::Reference lua_reference() {
    BlockRegistry blocks;
    TextureLibrary textures;
    script::Api api;
    World world(blocks);
    bind_world(api, world, {}, {});
    bind_block_definitions(api, blocks);
    bind_block_imports(api, blocks);
    bind_textures(api, textures);
    return api.reference();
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
