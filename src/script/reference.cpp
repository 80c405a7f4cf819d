#include "script/reference.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include "script/value.h"

namespace gloam::script {
namespace {

// vec3 is written in Lua (lua/vec3.lua), so it has no binding to describe it.
constexpr std::string_view vec3_stub = R"(---A position or a direction, in blocks. Y is up and north is -Z.
---@class Vec3
---@field x number
---@field y number
---@field z number
---@field dot fun(self: Vec3, other: Vec3): number
---@field cross fun(self: Vec3, other: Vec3): Vec3
---@field length fun(self: Vec3): number
---@field normalized fun(self: Vec3): Vec3
---@field floor fun(self: Vec3): Vec3
---@field yaw fun(self: Vec3): number
---@field distance fun(self: Vec3, other: Vec3): number
---@field lerp fun(self: Vec3, other: Vec3, share: number): Vec3
---@operator add(Vec3): Vec3
---@operator sub(Vec3): Vec3
---@operator mul(Vec3|number): Vec3
---@operator div(number): Vec3
---@operator unm: Vec3

---@param x number
---@param y number
---@param z number
---@return Vec3
function vec3(x, y, z) end
)";

std::string signature(const FunctionDoc& function) {
    std::vector<std::string> names;
    names.reserve(function.parameters.size());
    for (const ItemDoc& parameter : function.parameters) names.push_back(parameter.name);
    return fmt::format("{}({})", function.name, fmt::join(names, ", "));
}

std::string table(std::string_view heading, const std::vector<ItemDoc>& items) {
    if (items.empty()) return {};
    std::string text = fmt::format("\n| {} | Type | Meaning |\n|---|---|---|\n", heading);
    for (const ItemDoc& item : items)
        text += fmt::format("| `{}` | `{}` | {} |\n", item.name,
                            absl::StrReplaceAll(item.type, {{"|", "\\|"}}), item.doc);
    return text;
}

constexpr std::string_view introduction = R"(# Lua reference

Written by `gloam docs lua`. [Making games](games.md) explains how the parts fit, and what each side means.

Scripts run on LuaJIT, with `math`, `string`, `table`, `bit`, `coroutine` and `require`, and no way to
reach other files or programs. `vec3(x, y, z)` makes a vector, which has `+`, `-`, `*`, `/`, `==`, `dot`,
`cross`, `length`, `distance`, `normalized`, `lerp`, `floor` and `yaw` (that of an entity which faces along it),
and cannot be changed. Where a block's position is wanted, a vector is rounded down. In the examples, `player` is a player's entity.

| Table | For |
|---|---|
)";

constexpr std::string_view arithmetic_of_noise = R"(---@operator add(Noise|number): Noise
---@operator sub(Noise|number): Noise
---@operator mul(Noise|number): Noise
---@operator div(Noise|number): Noise
---@operator pow(integer): Noise
---@operator unm: Noise
)";

std::string owner_of(const FunctionDoc& function) {
    return function.name.substr(0, function.name.find_first_of(".:"));
}

std::string_view when(Side side) {
    switch (side) {
        case Side::load: return "Call it as the game loads.";
        case Side::rules: return "Call it in the rules.";
        case Side::view: return "Call it while drawing.";
        case Side::setup: return "Call it as the game loads, or in the rules.";
        case Side::read: return "Call it in the rules, or while drawing.";
        default: return "Call it anywhere.";
    }
}

}  // namespace

std::string_view name_of(Side side) {
    return std::array{"", "load", "rules", "setup", "view", "", "read", "any"}[static_cast<size_t>(side)];
}

std::string Reference::markdown() const {
    std::string text(introduction);
    for (const auto& [name, doc] : topics)
        text += fmt::format("| [`{0}`](#{1}) | {2} |\n", name, absl::AsciiStrToLower(name), doc);
    for (const auto& [name, doc] : topics) {
        text += fmt::format("\n## {}\n", name);
        if (name == object_class) text += table("Field", records.at(name).fields);
        for (const FunctionDoc& function : functions)
            if (owner_of(function) == name)
                text +=
                    fmt::format("\n### {}\n\n{} *{}*\n{}{}\n```lua\n{}\n```\n", signature(function),
                                function.doc, when(function.side), table("Parameter", function.parameters),
                                table("Result", function.results), function.example);
    }
    text += "\n## Types\n\nA field whose type ends in `?` may be left out.\n";
    for (const auto& [name, record] : records)
        if (name != object_class)
            text += fmt::format("\n### {}\n\n{}\n{}", name, record.doc, table("Field", record.fields));
    return text;
}

std::string Reference::stubs() const {
    std::string text = fmt::format("---@meta\n-- Written by `gloam docs stubs`.\n\n{}", vec3_stub);
    for (const auto& [name, record] : records) {
        text += fmt::format("\n---{}\n---@class {}\n", record.doc, name);
        if (record.is_list) text += "---@field [integer] number\n";
        for (const ItemDoc& field : record.fields) {
            const bool optional = field.type.ends_with('?');
            text += fmt::format("---@field {}{} {} {}\n", field.name, optional ? "?" : "",
                                field.type.substr(0, field.type.size() - (optional ? 1 : 0)), field.doc);
        }
        if (name == "Noise") text += arithmetic_of_noise;
        if (name == object_class) text += fmt::format("---@field [string] any\nlocal {} = {{}}\n", name);
    }
    for (const auto& [name, doc] : topics)
        if (name != object_class && name != "os") text += fmt::format("\n---{}\n{} = {{}}\n", doc, name);
    for (const FunctionDoc& function : functions) {
        text += fmt::format("\n---{} {}\n", function.doc, when(function.side));
        for (const ItemDoc& item : function.parameters)
            text += fmt::format("---@param {} {} {}\n", item.name, item.type, item.doc);
        for (const ItemDoc& item : function.results)
            text += fmt::format("---@return {} {} {}\n", item.type, item.name, item.doc);
        text += fmt::format("function {} end\n", signature(function));
    }
    return text;
}

}  // namespace gloam::script
