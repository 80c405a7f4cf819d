#pragma once

#include "platform/input.h"
#include "sim/command.h"

namespace gloam {

/// Who has which gamepad. A pad is nobody's until it is used. Then it goes to a player who has lost theirs;
/// or, if Start was pressed, to a new player; or to one who has none, the keyboard's last.
class PadOwners {
public:
    /// Returns how many players there now are, which is at most `most`.
    int update(const platform::InputState& input, int players, int most);
    /// An idle pad if they have none.
    const platform::Pad& pad_of(const platform::InputState& input, int player) const;
    void give(size_t slot, int player) { owners_.at(slot) = player; }
    bool has_pad(int player) const;
    bool has_lost_pad(int player) const { return lost_.at(player - 1); }

private:
    std::array<int, platform::max_pads> owners_{};
    std::array<bool, max_players> lost_{};
};

}  // namespace gloam
