#pragma once

#include "render/blocks/materials.h"
#include "render/frame.h"

namespace gloam {

/// The models of one frame: one instanced draw for each.
class ModelDraws {
public:
    ModelDraws(const Frame& frame, BlockMaterials& materials);

    void add_surfaces(const GBuffer& gbuffer) const;
    /// Changes whenever the shadows in a map would. Zero if there are none.
    uint64_t hash_of_casters(const mat4& to_clip) const;
    /// What `pass` must run to draw their depth, if there are any.
    std::function<void(gpu::Commands&)> casters(gpu::Pass& pass, const mat4& to_clip) const;

private:
    /// Those in a view, in the order of their models.
    std::vector<const ModelInstance*> within(const mat4& to_clip, bool casters_only) const;
    std::function<void(gpu::Commands&)> prepare(gpu::Pass& pass,
                                                std::span<const ModelInstance* const> instances) const;

    const Frame& frame_;
    BlockMaterials& materials_;
};

}  // namespace gloam
