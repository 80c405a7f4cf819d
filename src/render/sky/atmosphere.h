#pragma once

#include "core/math.h"

/// The Earth's air: Rayleigh scattering by its molecules, Mie scattering by dust, and absorption by ozone.
namespace gloam::atmosphere {

/// The share of the sun's light that reaches the ground, given the sine of its elevation.
vec3 sunlight(float height);
/// What the air sends down a ray from the ground, for a sun of one.
vec3 scattered(vec3 ray, vec3 sun);

}  // namespace gloam::atmosphere
