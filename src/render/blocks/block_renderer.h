#pragma once

#include "render/blocks/chunk_meshes.h"
#include "render/blocks/materials.h"
#include "render/frame.h"

namespace gloam {

/// The passes that draw blocks.
class BlockRenderer {
public:
    BlockRenderer(gpu::FrameGraph& graph, const BlockRegistry& blocks, const TextureLibrary& textures);

    GBuffer add_surfaces(const Frame& frame);
    /// What `pass` must run to draw the depth of all that casts a shadow.
    std::function<void(gpu::Commands&)> casters(const Frame& frame, gpu::Pass& pass, const mat4& to_clip,
                                                vec3 light, bool plants);
    void add_blended(const Frame& frame, const GBuffer& gbuffer, gpu::Image& shadows, gpu::Image& radiance);

    BlockMaterials& materials() { return materials_; }
    ChunkMeshes& meshes() { return meshes_; }
    /// In the camera's view, in the latest frame.
    size_t quads_drawn() const { return quads_drawn_; }

private:
    using Drawing = std::function<void(gpu::Commands&)>;

    /// Declares what `list` reads. The result draws it with the pipeline that is in use.
    Drawing prepare(const Frame& frame, gpu::Pass& pass, const DrawList& list, gpu::Bindings bindings = {});

    BlockMaterials materials_;
    ChunkMeshes meshes_;
    gpu::Buffer quad_indices_;
    size_t quads_drawn_ = 0;
};

}  // namespace gloam
