#pragma once

#include "terrain/material.h"

namespace gloam {

/// Stone gives way to deepslate about here.
inline constexpr int deepslate_level = -64;
/// Caves are flooded with lava below the first, and end at the second.
inline constexpr int lava_level = -106;
inline constexpr int cave_bottom = -120;

/// Hollows out tunnels and caverns, in each stack below its height in `roofs`.
void carve_caves(uint64_t seed, const std::array<float, chunk_area>& roofs, ChunkDraft& chunk);

/// Scatters ores and pockets of other rock through the stone.
void add_ores(uint64_t seed, ChunkDraft& chunk);

}  // namespace gloam
