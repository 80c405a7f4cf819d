#pragma once

#include <charconv>
#include <cmath>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace gloam {

/// The pieces between separators, with the spaces round each removed.
std::vector<std::string_view> split(std::string_view text, char separator);

/// The candidate that is the fewest edits from `typo`, for "did you mean" messages.
std::string closest_word(std::string_view typo, std::span<const std::string> candidates);

/// Throws BadInput: no `kind` of thing is named `typo`, and this one of `known` is nearest.
[[noreturn]] void reject_name(std::string_view kind, std::string_view typo,
                              std::span<const std::string> known);

/// The same for a table's field. If none is near, it lists them all.
[[noreturn]] void reject_field(std::string_view typo, std::span<const std::string> known);

/// The keys of a map by name.
template <class Map>
std::vector<std::string> names_in(const Map& map) {
    std::vector<std::string> names;
    names.reserve(map.size());
    for (const auto& entry : map) names.emplace_back(entry.first);
    return names;
}

/// The finite number that is the whole of `text`, in any locale.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
    if (!std::isfinite(static_cast<double>(value))) return std::nullopt;
    return value;
}

/// Exactly `count` numbers between separators.
template <class Number>
std::optional<std::vector<Number>> parse_numbers(std::string_view text, char separator, size_t count) {
    std::vector<Number> numbers;
    for (const std::string_view piece : split(text, separator)) {
        const std::optional<Number> number = parse_number<Number>(piece);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    if (numbers.size() != count) return std::nullopt;
    return numbers;
}

}  // namespace gloam
