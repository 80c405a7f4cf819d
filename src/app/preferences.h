#pragma once

#include "app/manifest.h"
#include "client/actions.h"

namespace gloam {

/// What a player has chosen, as kept in their `settings.toml`.
struct Preferences {
    SettingTexts settings;
    Rebindings controls;

    /// Empty if there is no such file. Throws BadInput with the file and the line.
    static Preferences read(const Path& path);
    void write(const Path& path) const;
};

}  // namespace gloam
