#pragma once

#include "mesh/solids.h"
#include "render/blocks/chunk_meshes.h"
#include "render/frame.h"

namespace gloam {

/// The distance to the nearest block that stops light, sampled every half block round the camera. A chunk's
/// part is made again when it or a neighbour changes.
class DistanceField {
public:
    void update(Frame& frame, const ChunkMeshes& meshes);
    gpu::Binding read(const Frame& frame, gpu::Pass& pass) const;

private:
    using Around = std::array<std::shared_ptr<const Solids>, 27>;

    gpu::Image* volume_ = nullptr;
    gpu::Sampler sampler_;
    /// What each part of the volume was made from.
    absl::flat_hash_map<int, Around> sources_;
};

}  // namespace gloam
