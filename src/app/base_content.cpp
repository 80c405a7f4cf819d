#include "app/base_content.h"

#include <fmt/format.h>

#include "assets/pack/resource_pack.h"
#include "rules_api/rules_api.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

/// The first few, and how many more there are.
std::string some_of(const std::vector<std::string>& items, std::string_view separator) {
    constexpr size_t shown = 8;
    if (items.size() <= shown) return fmt::format("{}", fmt::join(items, separator));
    return fmt::format("{}{}and {} more", fmt::join(items.begin(), items.begin() + shown, separator),
                       separator, items.size() - shown);
}

}  // namespace

BaseContent::BaseContent(GameFiles game, const std::vector<std::string>& packs, bool with_textures)
    : Content(std::move(game)) {
    define_base_blocks(blocks);
    if (with_textures) paint_base_textures(textures);
    use_resource_packs({packs.begin(), packs.end()}, blocks, textures, broken_assets_);
}

void BaseContent::report_omissions(const Input& input) const {
    for (const Omissions* omissions : {input.omissions.get(), broken_assets_.get()})
        if (const std::vector<std::string> damaged = omissions->damaged(); !damaged.empty())
            fmt::print(stderr, "Skipped as damaged:\n  {}\n", some_of(damaged, "\n  "));
    if (const size_t count = input.omissions->unfinished_count())
        fmt::print(stderr, "Left out {} chunks that Minecraft had not finished generating.\n", count);
    if (const std::vector<std::string> guessed = blocks.guessed_imports(); !guessed.empty())
        fmt::print(stderr, "Guessed the look of {}.\n", some_of(guessed, ", "));
}

}  // namespace gloam
