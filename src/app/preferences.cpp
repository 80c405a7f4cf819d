#include "app/preferences.h"

#include <fmt/format.h>

#include <sstream>

#include "app/toml_file.h"
#include "client/view_settings.h"
#include "core/bytes.h"
#include "core/text.h"

namespace gloam {
namespace {

std::string table_of(size_t player_index) {
    return fmt::format("player{}", player_index + 1);
}

std::vector<std::string> controls_in(const toml::node& value) {
    if (!value.is_array())
        throw BadInput("it is not a list of controls", R"(write it like ["Space", "Pad A"])");
    std::vector<std::string> controls;
    for (const toml::node& control : *value.as_array()) controls.push_back(setting_text(control));
    require_controls(controls);
    return controls;
}

}  // namespace

Preferences Preferences::read(const Path& path) {
    Preferences chosen;
    std::error_code error;
    if (!exists(path, error) && !error) return chosen;
    ViewSettings trial;
    Settings settings;
    trial.declare(settings);
    for_each_value(parse_toml(read_text_file(path), path.string()),
                   [&](const std::string& key, const toml::node& value) {
                       for (size_t i = 0; i < chosen.controls.size(); ++i) {
                           if (const std::string prefix = table_of(i) + '.'; key.starts_with(prefix)) {
                               chosen.controls[i][key.substr(prefix.size())] = controls_in(value);
                               return;
                           }
                       }
                       settings.assign(key, chosen.settings[key] = setting_text(value));
                   });
    return chosen;
}

void Preferences::write(const Path& path) const {
    toml::table table;
    std::ostringstream text;
    for (const auto& [key, value] : settings) {
        text << key << " = ";
        if (value == "on" || value == "off")
            text << (value == "on" ? "true" : "false");
        else if (parse_number<double>(value))
            text << value;
        else
            text << toml::value(value);
        text << '\n';
    }
    for (size_t i = 0; i < controls.size(); ++i) {
        for (const auto& [action, chosen] : controls[i]) {
            toml::array list;
            for (const std::string& control : chosen) list.push_back(control);
            table.emplace<toml::table>(table_of(i)).first->second.as_table()->insert(action, std::move(list));
        }
    }
    if (!table.empty()) text << '\n' << table << '\n';
    write_file(path, as_bytes(text.str()));
}

}  // namespace gloam
