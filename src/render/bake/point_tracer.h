#pragma once

#include "render/bake/layout.h"
#include "render/trace/tracer.h"

namespace gloam {

/// One batch of paths from one point. The same batch always follows the same paths.
struct BakeItem {
    const BakePoint* point;
    ChunkPos chunk;
    int batch;
};

struct ItemLight {
    TracedLight light;
    float brightness;
    /// The share of its paths that start inside a block.
    float buried;
};

/// One dispatch takes no more. At the ten million paths a second of a weak GPU, that is a twentieth of a
/// second.
inline constexpr size_t max_bake_items = 1 << 15;

/// Waits for the device.
std::vector<ItemLight> trace_items(const Tracer::Setup& setup, dvec3 origin, std::span<const BakeItem> items);

}  // namespace gloam
