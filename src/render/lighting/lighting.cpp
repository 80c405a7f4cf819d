#include "render/lighting/lighting.h"

namespace gloam {

gpu::Image& add_lighting(const Frame& frame, const GBuffer& gbuffer, gpu::Image& shadows, Sky& sky,
                         bool any_metal) {
    const View view = frame.settings.view;
    gpu::Image& radiance = frame.image(
        "radiance",
        {view == View::final ? VK_FORMAT_R16G16B16A16_SFLOAT : VK_FORMAT_R32G32B32A32_SFLOAT, frame.size});
    gpu::Pass& pass = frame.graph.pass("lighting", gpu::PassKind::compute);
    // A view that needs no shadows binds another image in their place, and their passes drop out.
    gpu::Image& shadows_if_used = view == View::final || view == View::shadow ? shadows : gbuffer.depth;
    const gpu::Bindings bindings{sky.read_clouds(pass),
                                 {slot_surfaces, pass.read(gbuffer.surfaces, frame.exact)},
                                 {slot_depth, pass.read(gbuffer.depth, frame.exact)},
                                 {slot_shadows, pass.read(shadows_if_used, frame.exact)},
                                 {slot_target, pass.write(radiance)}};
    frame.record_pixels(pass, "lighting/lighting.comp",
                        {static_cast<int32_t>(view), frame.shadow_gathers(), any_metal, frame.cascade_count,
                         frame.uniforms.stars > 0},
                        bindings, frame.size);
    return radiance;
}

}  // namespace gloam
