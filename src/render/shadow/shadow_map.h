#pragma once

#include "render/blocks/block_renderer.h"
#include "render/models/models.h"

namespace gloam {

/// Draws one map into an atlas. `then` runs only if the pass does: the graph drops it if nothing reads the
/// atlas.
void add_shadow_map(const Frame& frame, BlockRenderer& blocks, const ModelDraws& models,
                    const ShadowView& view, gpu::Image& atlas, ivec2 corner,
                    const std::function<void()>& then);

}  // namespace gloam
