#pragma once

#include "render/lamps/cookies.h"
#include "render/lamps/lamp_maps.h"
#include "render/lamps/solid_cache.h"

namespace gloam {

/// The point, spot and directional lamps of one frame.
class Lamps {
public:
    /// Finds those that light something in view, and sets the uniforms that lead to them.
    Lamps(Frame& frame, const ChunkMeshes& meshes, SolidCache& solids);

    /// Draws their shadow maps and uploads them. The rest needs this first.
    void prepare(LampMaps& maps, Cookies& cookies, BlockRenderer& blocks, const ModelDraws& models);
    /// Adds their light on the opaque scene.
    void add_light(const GBuffer& gbuffer, gpu::Image& radiance) const;
    /// For lamp_clusters.glsl.
    const Reader& reader() const { return reader_; }

    bool empty() const { return shown_.empty(); }
    bool any_cookie() const { return any_cookie_; }
    bool any_map() const { return any_map_; }

private:
    struct Shown {
        const Lamp* lamp;
        LampMaps::Source source;
        double share;
        /// The most prominent get the shadow maps.
        double prominence;
    };

    void add_volumes(const GBuffer& gbuffer, gpu::Image& radiance) const;
    std::vector<int32_t> constants() const { return {0, 0, 0, 0, any_cookie_, any_map_}; }

    const Frame& frame_;
    SolidCache& solids_;
    std::vector<Shown> shown_;
    std::vector<vec4> spheres_;
    std::vector<uint32_t> lists_;
    Reader reader_;
    bool any_cookie_ = false;
    bool any_map_ = false;
};

}  // namespace gloam
