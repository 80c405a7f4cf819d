#pragma once

#include "platform/input.h"
#include "render/camera.h"

namespace gloam {

/// 1, 0 or -1. A tap counts, since it may be over before a slow frame is.
double key_axis(const platform::Controls& keys, const char* less, const char* more);

/// Moves it by W A S D, Space and Shift, zooms it by the wheel, and turns it by dragging. Returns whether it
/// is dragged.
bool fly(Camera& camera, const platform::InputState& input, double seconds, double mouse_speed);

}  // namespace gloam
