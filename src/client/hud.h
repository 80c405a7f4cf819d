#pragma once

#include "client/controls.h"
#include "render/frame_packet.h"
#include "voxel/block_registry.h"

namespace gloam {

/// The crosshair and the hotbar, for a picture of `size` pixels.
std::vector<OverlayShape> draw_hud(const BlockRegistry& blocks, const Controls& controls, ivec2 size);

}  // namespace gloam
