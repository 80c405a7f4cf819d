#include "app/toml_file.h"

#include <fmt/format.h>

namespace gloam {

toml::table parse_toml(std::string_view text, const std::string& name) {
    try {
        return toml::parse(text, name);
    } catch (const toml::parse_error& error) {
        throw BadInput(fmt::format("{}:{}: {}", name, error.source().begin.line, error.description()),
                       "write each line as key = value, with text in double quotes");
    }
}

void for_each_value(const toml::table& table,
                    const std::function<void(const std::string&, const toml::node&)>& use,
                    const std::string& prefix) {
    for (const auto& entry : table) {
        const std::string key = prefix + std::string(entry.first.str());
        const toml::node& value = entry.second;
        if (const toml::table* inner = value.as_table())
            for_each_value(*inner, use, key + '.');
        else
            blaming([&] { return fmt::format("{}:{}", *value.source().path, value.source().begin.line); },
                    [&] { use(key, value); });
    }
}

std::string setting_text(const toml::node& value) {
    if (const auto* flag = value.as_boolean()) return flag->get() ? "on" : "off";
    if (const auto* whole = value.as_integer()) return std::to_string(whole->get());
    if (const auto* real = value.as_floating_point()) return fmt::format("{}", real->get());
    if (const auto* text = value.as_string()) return text->get();
    throw BadInput("it is a list or a date", "give a number, true or false, or text in double quotes");
}

}  // namespace gloam
