#pragma once

#include "render/lamps/cookies.h"
#include "render/lamps/lamp_maps.h"

namespace gloam {

LampMaps::Source source_of(const Lamp& lamp);
/// Its position from `origin`, and its range.
vec4 sphere_of(const Lamp& lamp, dvec3 origin);
/// As lamp_shape.glsl reads it, with no shadow map. `share` dims it.
std::array<vec4, lamp_texels> record_of(const Lamp& lamp, dvec3 origin, double share, Cookies& cookies);

}  // namespace gloam
