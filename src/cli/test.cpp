#include <fmt/format.h>

#include "app/game_tests.h"
#include "cli/stage.h"
#include "core/stopwatch.h"
#include "script/value.h"

namespace gloam::cli {
namespace {

void test(const Arguments& arguments) {
    const GameFiles game = game_named(arguments.text("GAME").value_or(""));
    const Path pictures =
        arguments.text("--output")
            .value_or(game.folder().empty() ? "screenshots" : game.folder() / "tests" / "screenshots");
    GameTests tests(game, read_setting_texts(arguments), pictures);
    std::vector<std::string> names = tests.names();
    const std::string only = arguments.text("--only").value_or("");
    std::erase_if(names, [&](const std::string& name) { return name.find(only) == name.npos; });
    if (names.empty()) throw BadInput("the game has no such tests", "put a .lua file in its folder `tests`");

    size_t failed = 0;
    for (const std::string& name : names) {
        const Stopwatch watch;
        try {
            tests.run(name);
            fmt::print("ok    {} ({:.2f} s)\n", name, watch.seconds());
        } catch (const script::ScriptError& error) {
            ++failed;
            fmt::print("FAIL  {}\n", name);
            std::fflush(stdout);
            fmt::print(stderr, "{}\n", error.what());
        }
    }
    if (failed > 0) throw Error(fmt::format("{} of {} tests failed", failed, names.size()), "see above");
}

}  // namespace

CommandSpec test_command() {
    return {
        "test", "Runs a game's tests/*.lua, each in a new world, with no window.", "gloam test my-game",
        with_setting_options({{"GAME", "", "A game's folder.", Option::Count::required},
                              {"--only", "TEXT", "Runs only the files that have this in their names."},
                              {"-o,--output", "DIR", "Where screenshots go; by default tests/screenshots."}}),
        test};
}

}  // namespace gloam::cli
