#pragma once

#include "mesh/solids.h"
#include "render/blocks/chunk_meshes.h"

namespace gloam {

/// What stops light near lamps, on the device, for lamp.glsl to walk through. Each chunk has one place that
/// it may be in, which it shares with chunks that are far from it.
class SolidCache {
public:
    /// Starts on a view, whose lamps may take any place.
    void begin() { ++turn_; }
    /// Keeps the chunks that hold `blocks`. False if a lamp that came earlier has one of their places.
    bool require(const Box& blocks, const ChunkMeshes& meshes);
    /// Uploads what has changed.
    gpu::Buffer& flush(gpu::FrameGraph& graph);

private:
    struct Place {
        std::optional<ChunkPos> chunk;
        std::shared_ptr<const Solids> solids;
        uint64_t turn = 0;
    };

    absl::flat_hash_map<size_t, Place> places_;
    std::set<size_t> stale_;
    uint64_t turn_ = 0;
};

}  // namespace gloam
