#pragma once

#include "assets/image.h"

namespace gloam {

/// A panorama, with north in its middle. A picture that is less than 3:2 is taken for a cube, unfolded into a
/// cross with west, north, east and south along its middle.
Image as_panorama(const Image& picture);
/// Linear.
vec3 panorama_along(const Image& panorama, vec3 ray);

}  // namespace gloam
