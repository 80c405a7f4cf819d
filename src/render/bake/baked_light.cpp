#include "render/bake/baked_light.h"

#include <glm/gtc/packing.hpp>

#include "render/sky/sky_fit.h"

namespace gloam {
namespace {

/// Leans are stored as shares of the light, up to this.
constexpr float greatest_lean = 2;

uint32_t pack_lean(vec3 lean, vec3 light) {
    return glm::packSnorm4x8(vec4(lean / (greatest_lean * luminance(light) + 1e-12f), 0));
}

vec3 unpack_lean(uint32_t bits, vec3 light) {
    return vec3(glm::unpackSnorm4x8(bits)) * (greatest_lean * luminance(light));
}

}  // namespace

void TracedLight::add(const TracedLight& other, float weight) {
    daylight += other.daylight * weight;
    lamplight += other.lamplight * weight;
    daylight_lean += other.daylight_lean * weight;
    lamplight_lean += other.lamplight_lean * weight;
}

BakedLight::BakedLight(const TracedLight& light)
    : words(glm::packF3x9_E1x5(light.daylight), glm::packF3x9_E1x5(light.lamplight),
            pack_lean(light.daylight_lean, light.daylight),
            pack_lean(light.lamplight_lean, light.lamplight)) {}

TracedLight BakedLight::unpacked() const {
    const vec3 daylight = glm::unpackF3x9_E1x5(words.x);
    const vec3 lamplight = glm::unpackF3x9_E1x5(words.y);
    return {daylight, lamplight, unpack_lean(words.z, daylight), unpack_lean(words.w, lamplight)};
}

BakedLight BakedLight::buried() {
    BakedLight mark;
    mark.words.w = UINT32_MAX;
    return mark;
}

}  // namespace gloam
