#pragma once

#include "render/sky/sky_fit.h"

namespace gloam {

/// Towards the sun. It rises in the east at 06:00, passes to the south and sets at 18:00.
dvec3 sun_direction_at(double hours);

/// Fills in the colours of the sky and its light, which follow from the height of the sun. `moon` is its
/// phase: 0 and 1 are full.
void set_daylight(dvec3 sun_direction, double moon, FrameUniforms& uniforms);
/// Only the sky's, which fog and reflections take.
void set_sky(const SkyFit& sky, FrameUniforms& uniforms);

}  // namespace gloam
