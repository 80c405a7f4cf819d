#pragma once

#include "render/blocks/materials.h"
#include "render/shadow/shadow_view.h"

namespace gloam {

/// As the shaders of models unpack them.
uint32_t pack_light(Light light);
uint32_t pack_tint(uint32_t tint);
/// The way that a face is lit from.
vec3 normal_of(const Face& face);
/// No corner is further than this from its position.
float reach_of(const ModelInstance& instance);

/// The opaque faces of one frame's models: one instanced draw for each model.
class ModelDraws {
public:
    ModelDraws(const Frame& frame, BlockMaterials& materials);

    void add_surfaces(const GBuffer& gbuffer) const;
    /// Changes whenever the shadows in a map would. Zero if there are none.
    uint64_t hash_of_casters(const ShadowView& view) const;
    /// What `pass` must run to draw their depth, if there are any.
    std::function<void(gpu::Commands&)> casters(gpu::Pass& pass, const ShadowView& view) const;

private:
    /// Those in a view, in the order of their models.
    std::vector<const ModelInstance*> within(const mat4& to_clip) const;
    std::vector<const ModelInstance*> casting(const ShadowView& view) const;
    std::function<void(gpu::Commands&)> prepare(gpu::Pass& pass,
                                                std::span<const ModelInstance* const> instances) const;

    const Frame& frame_;
    BlockMaterials& materials_;
};

}  // namespace gloam
