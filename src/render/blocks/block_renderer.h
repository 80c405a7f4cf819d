#pragma once

#include "render/culling/quad_culler.h"
#include "render/shadow/shadow_view.h"

namespace gloam {

/// The passes that draw blocks.
class BlockRenderer {
public:
    /// What culling keeps of one view from frame to frame.
    struct Memory {
        VisibleSet visible;
        std::optional<DepthPyramid> pyramid;
    };

    BlockRenderer(gpu::FrameGraph& graph, const BlockRegistry& blocks, const TextureLibrary& textures);

    /// For View::overdraw, the buffer of surfaces holds how many were written to each pixel.
    GBuffer add_surfaces(const Frame& frame, Memory& memory);
    /// Adds the pass that culls all that casts a shadow, and returns the next, which is to draw it with
    /// `draw`.
    struct Casters {
        gpu::Pass& pass;
        std::function<void(gpu::Commands&)> draw;
    };
    Casters add_casters(const Frame& frame, const ShadowView& view);
    /// Draws how stained glass colours the sun's light, into a part of `tints`.
    void add_tints(const Frame& frame, const ShadowView& view, gpu::Image& tints, ivec2 corner);
    /// After add_surfaces(). Unless nothing see-through is in view, it calls `draw` with all that is,
    /// furthest first.
    void cull_blended(const Frame& frame, const Memory& memory, std::span<const PiecePlace> pieces,
                      const std::function<void(const QuadCuller::Seen&)>& draw);

    BlockMaterials& materials() { return materials_; }
    ChunkMeshes& meshes() { return meshes_; }

private:
    QuadCuller camera_culler(const Frame& frame, const ClusterList& list, std::string name);

    BlockMaterials materials_;
    ChunkMeshes meshes_;
    gpu::Buffer quad_indices_;
    VisibleSet sunlit_;
};

}  // namespace gloam
