#include "render/lamps/lamp_record.h"

namespace gloam {
namespace {

/// A spot that is wider than this has a cube of shadow maps, and a sphere for its volume.
constexpr double widest_pyramid = 60;
/// A map sees nothing of a face in whose plane its lamp lies, so lamps keep this far from the borders of
/// cells.
constexpr double clearance = 0.02;

/// The cosine of its edge, and one over how much greater that is where it stops fading.
vec2 cone_of(const Lamp& lamp) {
    if (lamp.kind != Lamp::Kind::spot) return {-2, 1};
    const double outer = std::cos(glm::radians(lamp.angle));
    return {outer, 1 / std::max(std::cos(glm::radians(lamp.angle * (1 - lamp.softness))) - outer, 1e-5)};
}

}  // namespace

LampMaps::Source source_of(const Lamp& lamp) {
    const bool is_pyramid = lamp.kind == Lamp::Kind::spot && lamp.angle <= widest_pyramid;
    // One that is all but upright is made so, lest floats and doubles disagree on which way is right.
    const bool is_upright = glm::length(dvec2(lamp.direction.x, lamp.direction.z)) < 1e-4;
    return {glm::floor(lamp.position) + glm::clamp(glm::fract(lamp.position), clearance, 1 - clearance),
            is_upright ? dvec3(0, lamp.direction.y < 0 ? -1 : 1, 0) : lamp.direction,
            is_pyramid ? std::tan(glm::radians(lamp.angle)) : 0, lamp.range};
}

vec4 sphere_of(const Lamp& lamp, dvec3 origin) {
    const LampMaps::Source source = source_of(lamp);
    const dvec3 at = source.position - origin;
    if (!lamp.is_directional()) return {at, lamp.range};
    // Only its cookie depends on where it is, and that repeats.
    const glm::dmat3 axes = axes_facing(-source.direction);
    return {axes * glm::mod(at * axes, lamp.cookie_size), -1};
}

std::array<vec4, lamp_texels> record_of(const Lamp& lamp, dvec3 origin, double share, Cookies& cookies) {
    const LampMaps::Source source = source_of(lamp);
    const vec2 cone = cone_of(lamp);
    return {sphere_of(lamp, origin),
            vec4(srgb_to_linear(unpack_colour(lamp.colour)) * static_cast<float>(share * lamp.strength()),
                 lamp.radius * lamp.radius * (lamp.mode == Lamp::Mode::baked ? -1 : 1)),
            vec4(source.direction, cone.x),
            vec4(cone.y, lamp.cookie.empty() ? -1 : cookies.layer_of(lamp.cookie),
                 lamp.shadows ? lamp_has_no_map : lamp_passes_blocks,
                 lamp.is_directional() ? 1 / lamp.cookie_size : source.spread)};
}

}  // namespace gloam
