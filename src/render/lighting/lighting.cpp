#include "render/lighting/lighting.h"

namespace gloam {

Reader add_ambience(const Frame& frame, const GBuffer& gbuffer, const Reader& shadows) {
    gpu::Image* result = &frame.blank();
    if (frame.has_ambience()) {
        const gpu::ImageShape shape{VK_FORMAT_R16G16B16A16_SFLOAT, (frame.packet.size + 1) / 2};
        result = &frame.image("ambience", shape);
        gpu::Pass& pass = frame.graph.pass("ambience", gpu::PassKind::compute);
        frame.record_pixels(
            pass, "lighting/ambience.comp", {frame.preset.occlusion > 0, frame.preset.shafts > 0},
            gather(pass, {{slot_target, pass.write(*result)}}, {gbuffer.reader(frame), shadows}), shape.size);
        const std::array<gpu::Image*, 2> images{result, &frame.image("half-blurred ambience", shape)};
        for (const int axis : {0, 1}) {
            gpu::Pass& blur = frame.graph.pass("ambience", gpu::PassKind::compute);
            frame.record_pixels(blur, "lighting/blur.comp", {axis},
                                {{slot_source, blur.read(*images[axis], frame.exact)},
                                 {slot_target, blur.write(*images[1 - axis])}},
                                shape.size);
        }
    }
    return [result, exact = frame.exact](gpu::Pass& pass) -> gpu::Bindings {
        return {{slot_ambience, pass.read(*result, exact)}};
    };
}

gpu::Image& add_lighting(const Frame& frame, const GBuffer& gbuffer, std::initializer_list<Reader> features) {
    gpu::Image& radiance = frame.image(
        "radiance",
        {frame.is_finished() ? VK_FORMAT_R16G16B16A16_SFLOAT : VK_FORMAT_R32G32B32A32_SFLOAT, frame.size});
    gpu::Pass& pass = frame.graph.pass("lighting", gpu::PassKind::compute);
    gpu::Bindings bindings = gather(pass, gbuffer.reader(frame)(pass), features);
    bindings.emplace_back(slot_target, pass.write(radiance));
    frame.record_pixels(
        pass, "lighting/lighting.comp",
        {static_cast<int32_t>(frame.settings.view), frame.uniforms.stars > 0, !frame.settings.sky_box.empty(),
         frame.has_tints, frame.packet.underwater && frame.preset.reflections},
        bindings, frame.size);
    return radiance;
}

}  // namespace gloam
