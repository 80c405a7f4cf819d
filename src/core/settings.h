#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/math.h"

namespace gloam {

/// How one type of value is written as text.
template <class T>
struct Syntax {
    std::string placeholder;  ///< As in `--size WxH`.
    std::string accepts;      ///< Completes "give ...".
    std::function<std::optional<T>(std::string_view)> parse;
    std::function<std::string(const T&)> print;
};

namespace syntax {

Syntax<double> number(double low, double high);
Syntax<int> whole(int low, int high);
Syntax<bool> on_off();
Syntax<std::string> text();
Syntax<ivec2> size(int longest_side);
Syntax<dvec3> position(double limit);
Syntax<ivec3> cell();
/// Normalised on reading.
Syntax<dvec3> direction();
/// HH:MM, as hours.
Syntax<double> time_of_day();
/// #RRGGBB, as 0xRRGGBB.
Syntax<uint32_t> colour();
/// Any 64-bit integer, signed or not.
Syntax<uint64_t> seed();
/// One of `names`, as its index.
Syntax<int> name_index(const std::vector<std::string>& names);

/// `names` are those of the enumerators, in order.
template <class Enum>
Syntax<Enum> choice(const std::vector<std::string>& names) {
    const Syntax<int> index = name_index(names);
    return {index.placeholder, index.accepts,
            [index](std::string_view text) -> std::optional<Enum> {
                const std::optional<int> found = index.parse(text);
                return found ? std::optional(static_cast<Enum>(*found)) : std::nullopt;
            },
            [index](Enum value) { return index.print(static_cast<int>(value)); }};
}

}  // namespace syntax

/// Throws BadInput: `text` is not what `name` accepts.
[[noreturn]] void reject_value(std::string_view name, std::string_view text, const std::string& accepts);

/// One declaration, from which come the flag, the `--set` key, the check and the line in the docs.
struct Setting {
    std::string key;
    std::string help;
    std::string placeholder;
    std::string accepts;
    std::function<bool(std::string_view)> assign;
    /// Nothing while it is left to be chosen automatically.
    std::function<std::optional<std::string>()> text;

    /// A key with no dot in it is also a flag: `look_at` is `--look-at`. Otherwise this is empty.
    std::string flag() const;
};

/// A table of settings, each bound to a variable that must outlive it.
class Settings {
public:
    /// `variable` is a T, or an optional T that is chosen automatically while empty.
    template <class Variable, class T>
    void declare(std::string key, Variable& variable, const Syntax<T>& syntax, std::string help) {
        const auto assign = [&variable, parse = syntax.parse](std::string_view text) {
            const std::optional<T> value = parse(text);
            if (value) variable = T(*value);
            return value.has_value();
        };
        const auto text = [&variable, print = syntax.print] {
            const std::optional<T> value = variable;
            return value ? std::optional(print(*value)) : std::nullopt;
        };
        all_.push_back({std::move(key), std::move(help), syntax.placeholder, syntax.accepts, assign, text});
    }

    /// Throws BadInput with the nearest key, or with the values that the key accepts.
    void set(std::string_view key, std::string_view text) const;
    /// The same, for a file: a message speaks of the key and not of its flag.
    void assign(std::string_view key, std::string_view text) const;
    std::vector<std::string> keys() const;
    const std::deque<Setting>& all() const { return all_; }

private:
    const Setting& named(std::string_view key) const;

    std::deque<Setting> all_;
};

}  // namespace gloam
