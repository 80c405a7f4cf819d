#pragma once

#include "platform/input.h"
#include "ui/ui.h"

namespace gloam {

/// Turns keys, the mouse and a pad into what menus take. These controls are fixed, so that a player cannot
/// rebind their way out of being able to rebind.
class MenuInput {
public:
    ui::Input read(const platform::InputState& desk, const platform::Pad& pad, double seconds);

private:
    double until_repeat_ = 0;
};

}  // namespace gloam
