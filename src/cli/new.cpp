#include <fmt/format.h>

#include "app/game_tests.h"
#include "cli/command.h"
#include "core/bytes.h"

namespace gloam::cli {
namespace {

constexpr std::string_view language_server_settings = R"({
  "runtime.version": "LuaJIT",
  "runtime.builtin": { "debug": "disable", "ffi": "disable", "io": "disable", "jit": "disable" },
  "workspace.library": [".gloam"],
  "workspace.checkThirdParty": false,
  "diagnostics.globals": ["player"]
}
)";

/// The template's own, with the new game's name and id for its first two lines.
std::string renamed(const std::string& manifest, const std::string& name) {
    std::string quoted;
    for (const char letter : name)
        quoted += letter == '"' || letter == '\\' || (letter >= 0 && letter < ' ') ? ' ' : letter;
    // Not the id of a built-in game, whose worlds it would then share.
    const std::string id =
        Manifest::id_for(built_in_games().contains(Manifest::id_for(name)) ? "my " + name : name);
    return fmt::format("name = \"{}\"\nid = \"{}\"{}", quoted, id,
                       manifest.substr(manifest.find('\n', manifest.find('\n') + 1)));
}

void make_game(const Arguments& arguments) {
    const Path folder = arguments.text("DIR").value_or("");
    const std::vector<std::string> templates(built_in_games().begin(), built_in_games().end());
    const std::string chosen =
        templates[arguments.value("--template", syntax::name_index(templates)).value_or(0)];
    std::error_code error;
    if (exists(folder, error) && !(is_directory(folder, error) && is_empty(folder, error)))
        throw BadInput(fmt::format("{} exists, and is not an empty folder", folder.string()),
                       "choose another name");
    create_directories(folder, error);
    if (error)
        throw BadInput(fmt::format("cannot make {}: {}", folder.string(), error.message()),
                       "check the path and its permissions");

    const auto write = [&](const Path& name, std::string_view text) {
        create_directories((folder / name).parent_path());
        write_file(folder / name, as_bytes(text));
    };
    for (const auto& [source, place] : {std::pair<std::string, Path>(chosen, ""), {"base", ".gloam/base"}}) {
        GameFiles files = GameFiles::built_in(source);
        for (const std::string& name : files.names())
            write(place / name, name == "game.toml"
                                    ? renamed(files.read(name), canonical(folder).filename().string())
                                    : files.read(name));
    }
    write(".gloam/gloam.d.lua", GameTests::reference().stubs());
    write(".luarc.json", language_server_settings);
    write(".gitignore", "tests/screenshots/\n");
    fmt::print(
        stderr,
        "Made {0}. Play it, and edit its main.lua while it runs:\n  gloam play {0}\n  gloam test {0}\n",
        folder.string());
}

}  // namespace

CommandSpec new_command() {
    return {"new",
            "Starts a game from a template.",
            "gloam new my-game --template first-person",
            {{"DIR", "", "The folder to make.", Option::Count::required},
             {"--template", "NAME", "first-person, which is the default; third-person; or sandbox."}},
            make_game};
}

}  // namespace gloam::cli
