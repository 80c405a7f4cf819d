#include "render/trace/light_tree.h"

#include "render/trace/halving.h"

namespace gloam {
namespace {

/// The high half of a float, rounded up.
uint32_t shortened(float value) {
    return (glm::floatBitsToUint(value) >> 16) + 1;
}

}  // namespace

std::vector<uvec4> light_tree(std::vector<Emitter> emitters) {
    std::vector<uvec4> texels;
    halve(std::span(emitters), [&](std::span<const Emitter> within, const ShapeBox& bounds) {
        float power = 0;
        for (const Emitter& emitter : within) power += emitter.power;
        texels.emplace_back(glm::floatBitsToUint((bounds.low + bounds.high) / 2.0f),
                            shortened(power) << 16 | shortened(glm::distance(bounds.low, bounds.high) / 2));
    });
    for (const Emitter& emitter : emitters) texels.emplace_back(glm::floatBitsToUint(emitter.position), emitter.record);
    return texels;
}

}  // namespace gloam
