#include "render/trace/light_tree.h"

#include "render/trace/halving.h"

namespace gloam {
namespace {

/// The high half of a float, rounded up.
uint32_t shortened(float value) {
    return (glm::floatBitsToUint(value) >> 16) + 1;
}

}  // namespace

void add_light_tree(std::vector<Emitter> emitters, std::vector<uvec4>& texels) {
    if (emitters.empty()) return;
    halve(std::span(emitters), [&](std::span<const Emitter> within, const ShapeBox& bounds) {
        float power = 0;
        for (const Emitter& emitter : within) power += emitter.power;
        // Across, it is kept to half a block, which the radius allows for.
        const vec3 middle = (bounds.low + bounds.high) / 2.0f;
        const ivec2 across =
            ivec2(glm::clamp(glm::round(2.0f * vec2(middle.x, middle.z)), -32767.0f, 32767.0f)) & 0xffff;
        const float radius = glm::distance(bounds.low, bounds.high) / 2 + 0.36f;
        texels.emplace_back(across.x | across.y << 16, glm::floatBitsToUint(middle.y), within.size(),
                            shortened(power) << 16 | shortened(radius));
    });
    for (const Emitter& emitter : emitters)
        texels.emplace_back(glm::floatBitsToUint(emitter.position), emitter.record);
}

}  // namespace gloam
