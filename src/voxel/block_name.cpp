#include "voxel/block_name.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace gloam {

BlockName BlockName::parse(std::string_view text) {
    if (std::optional<BlockName> name = try_parse(text)) return std::move(*name);
    throw BadInput(fmt::format("'{}' is not a block name", text), "write it like 'base:oak_log[axis=x]'");
}

std::optional<BlockName> BlockName::try_parse(std::string_view text) {
    BlockName name{.id = std::string(block_id(text))};
    const std::string_view brackets = text.substr(name.id.size());
    if (name.id.empty()) return std::nullopt;
    if (brackets.empty() || brackets == "[]") return name;
    if (!brackets.ends_with(']')) return std::nullopt;
    for (const std::string_view property : split(brackets.substr(1, brackets.size() - 2), ',')) {
        const std::vector<std::string_view> parts = split(property, '=');
        if (parts.size() != 2 || parts[0].empty()) return std::nullopt;
        name.properties[std::string(parts[0])] = parts[1];
    }
    return name;
}

bool BlockName::well_formed() const {
    const auto plain = [](std::string_view word) {
        return std::ranges::none_of(
            word, [](unsigned char c) { return c <= ' ' || c == '[' || c == ']' || c == ',' || c == '='; });
    };
    return !id.empty() && plain(id) && std::ranges::all_of(properties, [&](const auto& property) {
        return !property.first.empty() && plain(property.first) && plain(property.second);
    });
}

std::string BlockName::text() const {
    std::string text = id;
    char separator = '[';
    for (const auto& [key, value] : properties) {
        text += fmt::format("{}{}={}", separator, key, value);
        separator = ',';
    }
    return properties.empty() ? text : text + ']';
}

}  // namespace gloam
