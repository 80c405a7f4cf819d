#include "core/settings.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace gloam {
namespace syntax {
namespace {

template <class T>
Syntax<T> in_range(const std::string& noun, T low, T high) {
    return {"N", fmt::format("{} from {} to {}", noun, low, high),
            [=](std::string_view text) {
                const std::optional<T> value = parse_number<T>(text);
                return value && *value >= low && *value <= high ? value : std::nullopt;
            },
            [](T value) { return fmt::format("{}", value); }};
}

template <class T, class Check>
Syntax<glm::vec<3, T>> triple(std::string accepts, Check allowed) {
    using Vector = glm::vec<3, T>;
    return {"X,Y,Z", std::move(accepts),
            [=](std::string_view text) -> std::optional<Vector> {
                const auto parts = parse_numbers<T>(text, ',', 3);
                return parts ? allowed(Vector((*parts)[0], (*parts)[1], (*parts)[2])) : std::nullopt;
            },
            [](const Vector& value) { return fmt::format("{},{},{}", value.x, value.y, value.z); }};
}

double longest_side_of(dvec3 vector) {
    return std::max({std::abs(vector.x), std::abs(vector.y), std::abs(vector.z)});
}

}  // namespace

Syntax<double> number(double low, double high) {
    return in_range("a number", low, high);
}

Syntax<int> whole(int low, int high) {
    return in_range("a whole number", low, high);
}

Syntax<bool> on_off() {
    return choice<bool>({"off", "on"});
}

Syntax<std::string> text() {
    return {"TEXT", "any text", [](std::string_view given) { return std::optional(std::string(given)); },
            [](const std::string& value) { return value; }};
}

Syntax<ivec2> size(int longest_side) {
    return {"WxH", fmt::format("a size such as 1280x720, each side from 1 to {}", longest_side),
            [=](std::string_view text) -> std::optional<ivec2> {
                const auto sides = parse_numbers<int>(text, text.find('X') == text.npos ? 'x' : 'X', 2);
                if (!sides || std::ranges::min(*sides) < 1 || std::ranges::max(*sides) > longest_side)
                    return {};
                return ivec2((*sides)[0], (*sides)[1]);
            },
            [](ivec2 value) { return fmt::format("{}x{}", value.x, value.y); }};
}

Syntax<dvec3> position(double limit) {
    return triple<double>(
        fmt::format("three numbers such as -5,70.5,3, each within ±{:.0f}", limit),
        [=](dvec3 at) { return longest_side_of(at) <= limit ? std::optional(at) : std::nullopt; });
}

Syntax<ivec3> cell() {
    return triple<int>("three whole numbers such as -5,70,3", [](ivec3 at) { return std::optional(at); });
}

Syntax<dvec3> direction() {
    return triple<double>("three numbers such as 1,2,-0.5, not all zero", [](dvec3 towards) {
        const double scale = longest_side_of(towards);
        return scale > 0 ? std::optional(glm::normalize(towards / scale)) : std::nullopt;
    });
}

Syntax<double> time_of_day() {
    return {"HH:MM", "a time from 00:00 to 24:00",
            [](std::string_view text) -> std::optional<double> {
                const auto parts = parse_numbers<unsigned>(text, ':', 2);
                if (!parts || (*parts)[1] > 59) return {};
                const double hours = (*parts)[0] + (*parts)[1] / 60.0;
                return hours <= 24 ? std::optional(hours) : std::nullopt;
            },
            [](double hours) {
                const long minutes = std::lround(hours * 60);
                return fmt::format("{:02}:{:02}", minutes / 60, minutes % 60);
            }};
}

Syntax<uint32_t> colour() {
    return {"#RRGGBB", "a colour such as #ffc080",
            [](std::string_view text) -> std::optional<uint32_t> {
                uint32_t rgb = 0;
                if (text.size() != 7 || text[0] != '#' ||
                    std::from_chars(&text[1], text.end(), rgb, 16).ptr != text.end())
                    return {};
                return rgb;
            },
            [](uint32_t rgb) { return fmt::format("#{:06x}", rgb); }};
}

Syntax<uint64_t> seed() {
    return {"N", "a whole number that fits 64 bits",
            [](std::string_view text) -> std::optional<uint64_t> {
                if (text.starts_with('-')) return parse_number<int64_t>(text);
                return parse_number<uint64_t>(text);
            },
            [](uint64_t value) { return fmt::format("{}", value); }};
}

Syntax<int> name_index(const std::vector<std::string>& names) {
    return {"NAME", fmt::format("one of {}", fmt::join(names, ", ")),
            [=](std::string_view text) -> std::optional<int> {
                const auto found = std::ranges::find(names, text);
                if (found == names.end()) return {};
                return static_cast<int>(found - names.begin());
            },
            [=](int index) { return names.at(index); }};
}

}  // namespace syntax

void reject_value(std::string_view name, std::string_view text, const std::string& accepts) {
    throw BadInput(fmt::format("{} cannot be '{}'", name, text), "give " + accepts);
}

std::string Setting::flag() const {
    if (key.find('.') != key.npos) return {};
    std::string dashed = key;
    std::ranges::replace(dashed, '_', '-');
    return "--" + dashed;
}

std::vector<std::string> Settings::keys() const {
    std::vector<std::string> found(all_.size());
    std::ranges::transform(all_, found.begin(), &Setting::key);
    return found;
}

const Setting& Settings::named(std::string_view key) const {
    const auto setting = std::ranges::find(all_, key, &Setting::key);
    if (setting != all_.end()) return *setting;
    throw BadInput(
        fmt::format("no setting is named '{}'", key),
        fmt::format("try '{}', or list them with `gloam docs settings`", closest_word(key, keys())));
}

void Settings::set(std::string_view key, std::string_view text) const {
    const Setting& setting = named(key);
    const std::string flag = setting.flag();
    if (!setting.assign(text)) reject_value(flag.empty() ? key : flag, text, setting.accepts);
}

void Settings::assign(std::string_view key, std::string_view text) const {
    if (!named(key).assign(text)) reject_value(key, text, named(key).accepts);
}

}  // namespace gloam
