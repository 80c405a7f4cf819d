#include "cli/inputs.h"

#include <fmt/format.h>

#include "assets/pack/resource_pack.h"
#include "core/error.h"
#include "core/text.h"
#include "rules_api/rules_api.h"
#include "view_api/view_api.h"

namespace gloam::cli {
namespace {

/// The first few, and how many more there are.
std::string some_of(const std::vector<std::string>& items, std::string_view separator) {
    constexpr size_t shown = 8;
    if (items.size() <= shown) return fmt::format("{}", fmt::join(items, separator));
    return fmt::format("{}{}and {} more", fmt::join(items.begin(), items.begin() + shown, separator),
                       separator, items.size() - shown);
}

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

WorldOptions read_world_options(const Arguments& arguments) {
    WorldOptions options;
    options.dimension = arguments.text("--dimension").value_or("");
    options.box = arguments.value(
        "--box", Syntax<Box>{.accepts = "two corners, such as -64,0,-64,63,127,63", .parse = parse_box});
    return options;
}

Content::Content(const Arguments& arguments, bool with_textures) {
    define_base_blocks(blocks);
    if (with_textures) paint_base_textures(textures);
    const std::vector<std::string> packs = arguments.all("--assets");
    use_resource_packs({packs.begin(), packs.end()}, blocks, textures, broken_assets);
}

void Content::report_omissions(const Input& input) const {
    for (const Omissions* omissions : {input.omissions.get(), broken_assets.get()})
        if (const std::vector<std::string> damaged = omissions->damaged(); !damaged.empty())
            fmt::print(stderr, "Skipped as damaged:\n  {}\n", some_of(damaged, "\n  "));
    if (const size_t count = input.omissions->unfinished_count())
        fmt::print(stderr, "Left out {} chunks that Minecraft had not finished generating.\n", count);
    if (const std::vector<std::string> guessed = blocks.guessed_imports(); !guessed.empty())
        fmt::print(stderr, "Guessed the look of {}.\n", some_of(guessed, ", "));
}

void create_if_new(const Path& path, const WorldState& state, BlockRegistry& blocks) {
    std::error_code ignored;
    if (!exists(path, ignored))
        SaveFile::create(path, false, blocks, [&](SaveFile& file) { file.write({}, state); });
}

}  // namespace gloam::cli
