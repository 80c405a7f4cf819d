#pragma once

#include "render/shader_interface.h"

namespace gloam {

/// Towards the sun. It rises in the east at 06:00, passes to the south and sets at 18:00.
dvec3 sun_direction_at(double hours);

/// Fills in the colours of the sky and its light, which follow from the height of the sun.
void set_daylight(dvec3 sun_direction, FrameUniforms& uniforms);

}  // namespace gloam
