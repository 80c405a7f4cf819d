#include "app/host.h"

#include <fmt/format.h>

#include <utility>

#include "core/error.h"
#include "platform/process.h"

namespace gloam {
namespace {

constexpr double play_fov = 70;
constexpr size_t max_problems = 100;

}  // namespace

void Problems::add(const std::string& message) {
    // By its place, as one line may fail with other numbers in every tick.
    const size_t place_end = message.find(".lua:") == message.npos ? message.npos : message.find(": ");
    if (seen_.size() == max_problems || !seen_.insert(message.substr(0, place_end)).second) return;
    shown.push_back(message);
    if (prints) fmt::print(stderr, "gloam: {}\n", message);
}

void Problems::clear() {
    shown.clear();
    seen_.clear();
}

Host::Host(GameFiles game, SettingTexts flags, bool for_user)
    : files(std::move(game)), manifest(Manifest::read(files)), flags_(std::move(flags)) {
    settings.declare(table_);
    if (for_user) {
        const Path folder = platform::user_folder(manifest.id);
        worlds = WorldList(folder / "worlds");
        try {
            preferences_ = Preferences::read(folder / "settings.toml");
            preferences_path_ = folder / "settings.toml";
        } catch (const BadInput& error) {
            problems.add(fmt::format("{}\nThe file is left as it is. Until it is mended or removed, settings "
                                     "have their defaults and are not kept.",
                                     error.what()));
        }
    }
    apply_settings();
}

void Host::reread_manifest(GameFiles& game) {
    const std::string id = manifest.id;
    manifest = Manifest::read(game);
    manifest.id = id;
    players = std::min(players, manifest.players);
    apply_settings();
}

void Host::set_usual_quality(Quality quality) {
    usual_quality_ = quality;
    apply_settings();
}

void Host::apply_settings() {
    settings = {.fov = play_fov, .render = {.quality = usual_quality_}};
    for (const SettingTexts* layer : {&manifest.settings, &preferences_.settings, &flags_})
        for (const auto& [key, text] : *layer) table_.set(key, text);
    ++settings_revision;
}

void Host::choose(const std::string& key, const std::string& text) {
    table_.assign(key, text);
    flags_.erase(key);
    preferences_.settings[key] = text;
    preferences_changed_ = true;
    ++settings_revision;
}

void Host::rebind(int player, const std::string& action,
                  const std::optional<std::vector<std::string>>& controls) {
    auto& chosen = preferences_.controls.at(player - 1);
    if (controls) {
        require_controls(*controls);
        chosen[action] = *controls;
    } else {
        chosen.erase(action);
    }
    preferences_changed_ = true;
}

void Host::keep_preferences() {
    if (!std::exchange(preferences_changed_, false) || preferences_path_.empty()) return;
    try {
        preferences_.write(preferences_path_);
    } catch (const Error& error) {
        problems.add(error.what());
    }
}

}  // namespace gloam
