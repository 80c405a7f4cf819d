#pragma once

#include "render/frame_packet.h"

namespace gloam {

/// Adds the faces of `models` to `patches`, counting from `origin`, and returns the tree of boxes over them
/// that ray.glsl reads: two texels a node.
std::vector<uvec4> model_tree(std::span<const ModelInstance> models, dvec3 origin,
                              std::vector<uvec4>& patches);

}  // namespace gloam
