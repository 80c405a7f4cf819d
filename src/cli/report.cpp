#include "cli/report.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

namespace gloam::cli {
namespace {

using Json = nlohmann::ordered_json;

template <class Plain>
Json to_json(const Plain& value) {
    return value;
}

Json to_json(double number) {
    return std::round(number * 1000) / 1000;
}

template <class Number>
Json to_json(const glm::vec<3, Number>& vector) {
    return {to_json(vector.x), to_json(vector.y), to_json(vector.z)};
}

template <class Number>
Json to_json(const Report::Table<Number>& table) {
    Json object = Json::object();
    for (const auto& [key, number] : table)
        object.get_ref<Json::object_t&>().emplace_back(key, to_json(number));
    return object;
}

std::string plain_text(const Json& value) {
    if (value.is_string()) return value.get<std::string>();
    if (value.is_number()) return value.dump();
    std::string text;
    for (const auto& item : value.items())
        text += value.is_object() ? fmt::format("\n  {:<40} {:>10}", item.key(), plain_text(item.value()))
                                  : (text.empty() ? "" : ", ") + plain_text(item.value());
    return text;
}

}  // namespace

void Report::print(bool as_json) const {
    Json object = Json::object();
    for (const auto& [key, value] : entries_)
        object[key] = std::visit([](const auto& given) { return to_json(given); }, value);
    if (as_json) return fmt::print("{}\n", object.dump(-1, ' ', false, Json::error_handler_t::replace));
    for (const auto& item : object.items())
        if (!item.value().empty()) fmt::print("{:<14}{}\n", item.key(), plain_text(item.value()));
}

}  // namespace gloam::cli
