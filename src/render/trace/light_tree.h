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

/// Adds the texels that beams.glsl reads: the nodes, depth first, and then the leaves.
void add_light_tree(std::vector<Emitter> emitters, std::vector<uvec4>& texels);

}  // namespace gloam
