#pragma once

#include <array>

#include "sim/command.h"

namespace gloam {

/// Something that a player can do, whatever it is done with.
struct Action {
    std::string name;
    std::string title;
    /// Names from platform::control_names. Keys and the mouse are the first player's.
    std::vector<std::string> controls;
    /// Keys for a second player at the same keyboard.
    std::vector<std::string> second;
};

/// For each player, the controls that they have chosen in place of an action's own.
using Rebindings = std::array<std::map<std::string, std::vector<std::string>>, max_players>;

/// Throws BadInput with the nearest name.
void require_controls(const std::vector<std::string>& controls);

/// A game's actions, and what each player does them with.
class Actions {
public:
    explicit Actions(const Rebindings& rebindings) : rebindings_(rebindings) {}

    /// Throws BadInput with the nearest name.
    const Action& named(std::string_view name) const;
    std::vector<std::string> names() const;
    std::vector<std::string> controls_of(const Action& action, int player) const;

    std::vector<Action> all;

private:
    const Rebindings& rebindings_;
};

}  // namespace gloam
