#include "app/manifest.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "app/toml_file.h"
#include "client/view_settings.h"
#include "core/compression.h"
#include "core/text.h"
#include "sim/command.h"

namespace gloam {
namespace {

constexpr size_t longest_id = 64;

bool fits_an_id(char letter) {
    return absl::ascii_islower(letter) || absl::ascii_isdigit(letter) || letter == '_' || letter == '-';
}

Syntax<std::string> id_syntax() {
    return {.accepts = "up to 64 of a to z, 0 to 9, - and _", .parse = [](std::string_view text) {
                const bool fits =
                    !text.empty() && text.size() <= longest_id && std::ranges::all_of(text, fits_an_id);
                return fits ? std::optional(std::string(text)) : std::nullopt;
            }};
}

}  // namespace

Manifest Manifest::read(GameFiles& files) {
    Manifest manifest;
    Settings keys;
    keys.declare("name", manifest.name, syntax::text(), "");
    keys.declare("tagline", manifest.tagline, syntax::text(), "");
    keys.declare("id", manifest.id, id_syntax(), "");
    keys.declare("players", manifest.players, syntax::whole(1, max_players), "");
    keys.declare("saves", manifest.saves, syntax::choice<Saves>({"one", "many", "none"}), "");
    ViewSettings trial;
    Settings settings;
    trial.declare(settings);

    for_each_value(parse_toml(files.read_text("game.toml"), "game.toml"), [&](const std::string& key,
                                                                              const toml::node& value) {
        constexpr std::string_view prefix = "settings.";
        const std::string text = setting_text(value);
        if (key.starts_with(prefix))
            return settings.assign(key.substr(prefix.size()),
                                   manifest.settings[key.substr(prefix.size())] = text);
        std::vector<std::string> known = keys.keys();
        if (std::ranges::count(known, key) > 0) return keys.assign(key, text);
        for (const std::string& setting : settings.keys()) known.push_back(std::string(prefix) + setting);
        if (std::ranges::count(settings.keys(), key) > 0)
            throw BadInput(fmt::format("'{}' is a setting", key), "put it under a line that says [settings]");
        reject_name("key", key, known);
    });
    if (manifest.name.empty()) manifest.name = files.folder().filename().string();
    if (manifest.id.empty()) manifest.id = id_for(manifest.name);
    return manifest;
}

std::string Manifest::id_for(const std::string& name) {
    std::string id = absl::AsciiStrToLower(name);
    std::ranges::replace(id, ' ', '-');
    if (id_syntax().parse(id)) return id;
    std::erase_if(id, std::not_fn(fits_an_id));
    // What has been left out may be all that tells two names apart.
    return fmt::format("{:.50}{}{:08x}", id, id.empty() ? "" : "-", checksum(as_bytes(name)));
}

}  // namespace gloam
