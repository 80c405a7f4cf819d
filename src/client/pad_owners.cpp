#include "client/pad_owners.h"

#include <algorithm>
#include <utility>

namespace gloam {

int PadOwners::update(const platform::InputState& input, int players, int most) {
    for (size_t slot = 0; slot < owners_.size(); ++slot) {
        const platform::Pad& pad = input.pads[slot];
        int& owner = owners_[slot];
        if (owner > 0 && !pad.connected) lost_[std::exchange(owner, 0) - 1] = true;
        if (owner > players) owner = 0;
        if (owner > 0 || pad.pressed.empty()) continue;

        owner = static_cast<int>(std::ranges::find(lost_, true) - lost_.begin()) + 1;
        if (owner > players) owner = pad.was_pressed("Pad Start") && players < most ? players + 1 : 0;
        for (int turn = 1; turn <= players && (owner == 0 || owner > players); ++turn)
            if (const int player = turn % players + 1; !has_pad(player) && (player > 1 || owner == 0))
                owner = player;
        players = std::max(players, owner);
        if (owner > 0) lost_[owner - 1] = false;
    }
    return players;
}

bool PadOwners::has_pad(int player) const {
    return std::ranges::count(owners_, player) > 0;
}

const platform::Pad& PadOwners::pad_of(const platform::InputState& input, int player) const {
    static const platform::Pad idle;
    return has_pad(player) ? input.pads[std::ranges::find(owners_, player) - owners_.begin()] : idle;
}

}  // namespace gloam
