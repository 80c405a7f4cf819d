#include "render/post/resolve.h"

namespace gloam {

gpu::Image& add_resolve(const Frame& frame, gpu::Image& radiance, bool for_display) {
    const ivec2 size = frame.packet.size;
    gpu::Image& picture = frame.image(
        "picture", {for_display ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R32G32B32A32_SFLOAT, size});
    gpu::Pass& pass = frame.graph.pass("tone map", gpu::PassKind::compute);
    const gpu::Bindings bindings{{slot_source, pass.read(radiance, frame.exact)},
                                 {slot_target, pass.write(picture)}};
    const gpu::PipelineRecipe recipe{
        .shaders = {"post/resolve.comp"},
        .constants = {static_cast<int32_t>(frame.settings.view), frame.size.x / size.x, for_display ? 1 : 0}};
    const vec2 exposure_and_farthest(frame.settings.exposure, frame.packet.depth_range.y);
    pass.record([=](gpu::Commands& commands) {
        commands.use(recipe);
        commands.bind(bindings);
        commands.push(exposure_and_farthest);
        commands.dispatch(size);
    });
    return picture;
}

}  // namespace gloam
