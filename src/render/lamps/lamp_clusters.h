#pragma once

#include "render/frame.h"

namespace gloam {

/// Lists the lamps that may reach each part of the view, as lamp_clusters.glsl reads them, and sets the
/// uniforms that say how it is divided. Each sphere counts from the camera; one whose radius is below zero
/// reaches everywhere.
std::vector<uint32_t> list_by_cluster(std::span<const vec4> spheres, Frame& frame);

}  // namespace gloam
