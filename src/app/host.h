#pragma once

#include "app/preferences.h"
#include "app/world_list.h"
#include "client/pad_owners.h"
#include "client/view_settings.h"
#include "sim/world_file.h"
#include "ui/fonts.h"

namespace gloam {

/// Which world to play, and how.
struct Opening {
    /// A world that is only looked at, behind the title screen.
    bool is_title = false;
    /// Without it, the world is new and is not saved.
    std::optional<Path> path;
    WorldOptions options = WorldOptions();
    // For a new world.
    std::optional<uint64_t> seed;
    std::optional<std::string> name;
    std::string game_options = "null";
    /// A recording to play back, in place of all the above.
    std::optional<Path> replay;
};

/// What has gone wrong, to be shown until it is mended or dismissed. Each is printed once.
class Problems {
public:
    void add(const std::string& message);
    void clear();

    std::vector<std::string> shown;
    bool prints = true;

private:
    std::set<std::string> seen_;
};

/// All of a running game that outlasts one world.
class Host {
public:
    /// `flags` lie over all other settings. Unless `for_user`, their folder is neither read nor written.
    Host(GameFiles game, SettingTexts flags, bool for_user);
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;
    ~Host() { keep_preferences(); }

    /// Takes in a changed `game.toml`, but for its id.
    void reread_manifest(GameFiles& game);
    /// What suits the device, where nothing else has been said.
    void set_usual_quality(Quality quality);
    /// As a player does. Throws BadInput.
    void choose(const std::string& key, const std::string& text);
    void rebind(int player, const std::string& action,
                const std::optional<std::vector<std::string>>& controls);
    /// Writes them if they have changed, unless the file could not be read.
    void keep_preferences();

    bool was_flagged(const std::string& key) const { return flags_.contains(key); }
    const Rebindings& rebindings() const { return preferences_.controls; }
    const Settings& table() const { return table_; }

    GameFiles files;
    Manifest manifest;
    ViewSettings settings;
    /// Rises whenever they change.
    uint64_t settings_revision = 0;
    std::vector<std::string> packs;
    /// Where to record the next world that is played.
    std::optional<Path> record;
    WorldList worlds{{}};
    ui::Fonts fonts;
    Problems problems;
    PadOwners pads;
    int players = 1;

    // What the game has asked for.
    std::optional<Opening> next;
    bool quitting = false;

private:
    void apply_settings();

    Settings table_;
    SettingTexts flags_;
    Preferences preferences_;
    Path preferences_path_;
    bool preferences_changed_ = false;
    Quality usual_quality_ = Quality::low;
};

}  // namespace gloam
