#include "cli/inputs.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/text.h"

namespace gloam::cli {
namespace {

std::optional<Box> parse_box(std::string_view text) {
    const auto numbers = parse_numbers<int>(text, ',', 6);
    if (!numbers || std::ranges::min(*numbers) < -world_limit || std::ranges::max(*numbers) > world_limit)
        return std::nullopt;
    Box box;
    for (size_t first = 0; first < 6; first += 3)
        box.include({(*numbers)[first], (*numbers)[first + 1], (*numbers)[first + 2]});
    return box;
}

}  // namespace

GameFiles game_named(const std::string& name) {
    std::error_code ignored;
    const Path path =
        Path(name).filename() == "game.toml" ? std::filesystem::absolute(name).parent_path() : Path(name);
    if (exists(path / "game.toml", ignored)) return GameFiles::in_folder(path);
    if (built_in_games().contains(name)) return GameFiles::built_in(name);
    throw BadInput(fmt::format("{} is not a folder with a game.toml", name),
                   is_regular_file(path, ignored) ? "to play a world, give it with --world"
                                                  : "make a game with `gloam new`");
}

WorldOptions read_world_options(const Arguments& arguments) {
    WorldOptions options;
    options.dimension = arguments.text("--dimension").value_or("");
    options.box = arguments.value(
        "--box", Syntax<Box>{.accepts = "two corners, such as -64,0,-64,63,127,63", .parse = parse_box});
    return options;
}

}  // namespace gloam::cli
