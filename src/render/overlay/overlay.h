#pragma once

#include "render/blocks/materials.h"
#include "render/frame.h"

namespace gloam {

/// Draws the packet's outlines into the scene.
void add_outlines(const Frame& frame, const GBuffer& gbuffer, gpu::Image& radiance);

/// Draws the packet's flat shapes over the finished picture.
void add_overlay(const Frame& frame, BlockMaterials& materials, gpu::Image& picture);

}  // namespace gloam
