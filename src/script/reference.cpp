#include "script/reference.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <set>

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

}  // namespace

std::string Reference::markdown() const {
    std::string text = "# Lua reference\n\nWritten by `gloam docs lua`.\n\n"
                       "Scripts run on LuaJIT, with `math`, `string`, `table`, `bit`, `coroutine` and "
                       "`require`, and no way to\n"
                       "reach files or other programs. `vec3(x, y, z)` makes a vector, which has `+`, `-`, "
                       "`*`, `/`, `==`, `dot`,\n"
                       "`cross`, `length`, `normalized` and `floor`. Where a block's position is wanted, a "
                       "vector is rounded down.\n";
    for (const FunctionDoc& function : functions)
        text += fmt::format("\n## {}\n\n{}\n{}{}\n```lua\n{}\n```\n", signature(function), function.doc,
                            table("Parameter", function.parameters), table("Result", function.results),
                            function.example);
    for (const auto& [name, record] : records)
        text += fmt::format("\n## {}\n\n{}\n{}", name, record.doc, table("Field", record.fields));
    return text;
}

std::string Reference::stubs() const {
    std::string text = fmt::format("---@meta\n-- Written by `gloam docs stubs`.\n\n{}", vec3_stub);
    for (const auto& [name, record] : records) {
        text += fmt::format("\n---{}\n---@class {}\n", record.doc, name);
        if (record.is_list) text += "---@field [integer] number\n";
        for (const ItemDoc& field : record.fields)
            text += fmt::format("---@field {}? {} {}\n", field.name, field.type, field.doc);
    }
    std::set<std::string> tables{"os"};
    for (const FunctionDoc& function : functions) {
        const std::string owner = function.name.substr(0, function.name.find('.'));
        if (tables.insert(owner).second) text += fmt::format("\n{} = {{}}\n", owner);
        text += fmt::format("\n---{} ({} side.)\n", function.doc,
                            function.side == Side::rules ? "Rules" : "View");
        for (const ItemDoc& item : function.parameters)
            text += fmt::format("---@param {} {} {}\n", item.name, item.type, item.doc);
        for (const ItemDoc& item : function.results)
            text += fmt::format("---@return {} {} {}\n", item.type, item.name, item.doc);
        text += fmt::format("function {} end\n", signature(function));
    }
    return text;
}

}  // namespace gloam::script
