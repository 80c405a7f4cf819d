#pragma once

#include "render/blocks/block_renderer.h"
#include "render/lamps/lamps.h"

namespace gloam {

/// Draws all that is see-through over `radiance`, furthest first: water, glass, models and particles.
void add_blended(const Frame& frame, BlockRenderer& blocks, const BlockRenderer::Memory& memory,
                 const GBuffer& gbuffer, std::initializer_list<Reader> features, const Lamps& lamps,
                 gpu::Image& radiance);

}  // namespace gloam
