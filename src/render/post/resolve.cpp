#include "render/post/resolve.h"

namespace gloam {

gpu::Image& add_resolve(const Frame& frame, gpu::Image& radiance, bool for_display) {
    const ivec2 size = frame.packet.size;
    gpu::Image& picture = frame.image(
        "picture", {for_display ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R32G32B32A32_SFLOAT, size});
    gpu::Pass& pass = frame.graph.pass("tone map", gpu::PassKind::compute);
    const gpu::Bindings bindings{{slot_source, pass.read(radiance, frame.exact)},
                                 {slot_target, pass.write(picture)}};
    frame.record_pixels(pass, "post/resolve.comp",
                        {static_cast<int32_t>(frame.settings.view), frame.size.x / size.x, for_display},
                        bindings, size);
    return picture;
}

}  // namespace gloam
