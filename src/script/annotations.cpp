#include "script/annotations.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace gloam::script {
namespace {

/// Takes what comes before the first `separator` that is not inside brackets.
std::string_view take(std::string_view& text, char separator) {
    size_t end = 0;
    for (int depth = 0; end < text.size() && (depth > 0 || text[end] != separator); ++end)
        depth += static_cast<int>(std::string_view("(<{").find(text[end]) != text.npos) -
                 static_cast<int>(std::string_view(")>}").find(text[end]) != text.npos);
    return std::exchange(text, text.substr(std::min(end + 1, text.size()))).substr(0, end);
}

ItemDoc named_item(std::string_view text) {
    ItemDoc item{.name = std::string(take(text, ' '))};
    item.type = take(text, ' ');
    item.doc = text;
    if (item.name.ends_with('?')) {
        item.name.pop_back();
        item.type += '?';
    }
    return item;
}

Side side_named(std::string_view name) {
    for (const Side side : {Side::load, Side::rules, Side::view, Side::setup, Side::read})
        if (name_of(side) == name) return side;
    return Side::any;
}

void append(std::string& text, char separator, std::string_view more) {
    if (!text.empty()) text += separator;
    text += more;
}

void check_record(const Value& table, const RecordDoc& record, const Reference& reference) {
    std::vector<std::string> names(record.fields.size());
    std::ranges::transform(record.fields, names.begin(), &ItemDoc::name);
    std::vector<ItemDoc> missing = record.fields;
    table.for_each_field(
        [&](std::string_view name, const Value& value) {
            const auto field = std::ranges::find(missing, name, &ItemDoc::name);
            if (field == missing.end()) reject_field(name, names);
            check_type(value, field->type, reference);
            missing.erase(field);
        },
        record.is_list);
    for (const ItemDoc& field : missing)
        if (!field.type.ends_with('?')) throw BadInput(fmt::format("it has no '{}'", field.name), "add one");
}

/// Whether it is the right sort of thing. What is inside a table of the right sort is checked as well.
bool is_a(const Value& value, std::string_view type, const Reference& reference) {
    const std::string_view given = value.type_name();
    if (type.starts_with('"')) return value.is_string() && value.string() == type.substr(1, type.size() - 2);
    if (type.starts_with("(fun") || type.starts_with("fun")) return given == "function";
    if (type == "integer") return given == "number" && value.number() == std::floor(value.number());
    if (type == "number") return given == "number" && !std::isnan(value.number());
    if (type == "any" || type == given) return true;
    if (given != "table") return false;
    if (type.ends_with("[]")) {
        value.for_each_element(
            [&](const Value& element) { check_type(element, type.substr(0, type.size() - 2), reference); });
    } else if (constexpr std::string_view map = "table<string, "; type.starts_with(map)) {
        value.for_each_field([&](std::string_view, const Value& field) {
            check_type(field, type.substr(map.size(), type.size() - map.size() - 1), reference);
        });
    } else {
        const auto record = reference.records.find(std::string(type));
        if (record == reference.records.end() || type == object_class || type == "Noise")
            return type.starts_with("table");
        check_record(value, record->second, reference);
    }
    return true;
}

}  // namespace

void read_annotations(std::string_view source, Reference& reference) {
    FunctionDoc function;
    bool is_public = false;
    RecordDoc* record = nullptr;
    for (std::string_view line : split(source, '\n')) {
        if (!line.starts_with("---")) {
            if (take(line, ' ') == "function") function.name = line.substr(0, line.find('('));
            if (std::exchange(is_public, false)) reference.functions.push_back(function);
            function = {};
            continue;
        }
        line.remove_prefix(3);
        const std::string_view tag = line.starts_with('@') ? take(line, ' ') : "";
        if (tag.empty()) append(function.doc, ' ', line);
        if (tag == "@usage") append(function.example, '\n', line);
        if (tag == "@param") function.parameters.push_back(named_item(line));
        if (tag == "@field" && record) record->fields.push_back(named_item(line));
        if (tag == "@class") (record = &reference.records[std::string(line)])->doc = function.doc;
        if (tag == "@return") {
            ItemDoc& result = function.results.emplace_back(ItemDoc{.type = std::string(take(line, ' '))});
            result.name = take(line, ' ');
            result.doc = line;
        }
        if (tag == "@side") function.side = side_named(line);
        is_public = is_public || tag == "@side";
    }
}

void check_type(const Value& value, std::string_view type, const Reference& reference) {
    if (type.ends_with('?')) {
        if (value.is_nil()) return;
        type.remove_suffix(1);
    }
    std::vector<std::string_view> choices;
    while (!type.empty()) {
        const std::string_view choice = take(type, '|');
        if (is_a(value, choice, reference)) return;
        choices.push_back(choice.find("fun") <= 1 ? "function" : choice);
    }
    if (value.is_string() && choices[0].starts_with('"'))
        throw BadInput(fmt::format("'{}' was given", value.string()),
                       fmt::format("give one of {}", fmt::join(choices, ", ")));
    value.reject(fmt::format("a value of type {}", fmt::join(choices, " or ")));
}

}  // namespace gloam::script
