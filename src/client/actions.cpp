#include "client/actions.h"

#include <algorithm>

#include "core/text.h"
#include "platform/input.h"

namespace gloam {

void require_controls(const std::vector<std::string>& controls) {
    for (const std::string& control : controls)
        if (std::ranges::count(platform::control_names(), control) == 0)
            reject_name("control", control,
                        control == "Enter" ? std::vector<std::string>{"Return"} : platform::control_names());
}

const Action& Actions::named(std::string_view name) const {
    const auto found = std::ranges::find(all, name, &Action::name);
    if (found == all.end()) reject_name("action", name, names());
    return *found;
}

std::vector<std::string> Actions::names() const {
    std::vector<std::string> found(all.size());
    std::ranges::transform(all, found.begin(), &Action::name);
    return found;
}

std::vector<std::string> Actions::controls_of(const Action& action, int player) const {
    const auto& chosen = rebindings_.at(player - 1);
    if (const auto own = chosen.find(action.name); own != chosen.end()) return own->second;
    if (player == 1) return action.controls;
    std::vector<std::string> controls = player == 2 ? action.second : std::vector<std::string>();
    std::ranges::copy_if(action.controls, std::back_inserter(controls), platform::is_on_pad);
    return controls;
}

}  // namespace gloam
