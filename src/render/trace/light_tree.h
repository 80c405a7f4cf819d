#pragma once

#include <vector>

#include "voxel/block.h"

namespace gloam {

/// A block or a lamp that paths aim at.
struct Emitter {
    vec3 position;
    float radius;
    float power;
    uint32_t record;  ///< As interface.h has it.

    ShapeBox bounds() const { return {position - radius * 0.58f, position + radius * 0.58f}; }
};

/// The texels that beams.glsl reads. There must be at least one emitter.
std::vector<uvec4> light_tree(std::vector<Emitter> emitters);

}  // namespace gloam
