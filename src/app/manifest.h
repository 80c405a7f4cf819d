#pragma once

#include <map>
#include <string>

#include "assets/game_files.h"

namespace gloam {

using SettingTexts = std::map<std::string, std::string>;

/// A game's `game.toml`.
struct Manifest {
    enum class Saves : uint8_t { one, many, none };

    std::string name;
    std::string tagline;
    /// Names the folder of its settings and worlds, and its state in a world.
    std::string id;
    int players = 1;  ///< The most that may share a screen.
    Saves saves = Saves::one;
    /// In place of the engine's defaults.
    SettingTexts settings;

    /// Throws BadInput with the file and the line.
    static Manifest read(GameFiles& files);
    /// An id that is like `name`.
    static std::string id_for(const std::string& name);
};

}  // namespace gloam
