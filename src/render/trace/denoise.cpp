#include "render/trace/denoise.h"

namespace gloam {
namespace {

enum Stage : uint8_t { start, blur, finish };
constexpr int widest_spacing = 8;

}  // namespace

bool traces_shafts(const Frame& frame) {
    return frame.uniforms.shafts > 0 &&
           (frame.settings.fog.mode != FogMode::none || frame.packet.eye_sky < 1 || frame.packet.underwater);
}

gpu::Image& radiance_image(const Frame& frame, ivec2 size) {
    return frame.graph.image(
        "traced radiance",
        {frame.is_finished() ? VK_FORMAT_R16G16B16A16_SFLOAT : VK_FORMAT_R32G32B32A32_SFLOAT, size});
}

gpu::Image& add_denoising(const Frame& frame, gpu::Image& sums, int paths_per_ray) {
    gpu::FrameGraph& graph = frame.graph;
    const bool blurs = is_denoised(frame.settings);
    const ivec2 size = blurs ? sums.size() : ivec2(1);
    gpu::Image* light = &graph.image("traced light", {VK_FORMAT_R32G32B32A32_SFLOAT, size, 3});
    gpu::Image* next_light = &graph.image("traced light, again", light->shape());
    gpu::Image& guides = graph.image("traced guides", {VK_FORMAT_R32G32B32A32_UINT, size});
    gpu::Image& no_guides = graph.image("traced blank", {VK_FORMAT_R32G32B32A32_UINT});
    gpu::Image& radiance = radiance_image(frame, sums.size());

    const auto add = [&](Stage stage, int number) {
        gpu::Pass& pass = graph.pass("denoising", gpu::PassKind::compute);
        frame.record_pixels(pass, "trace/denoise.comp", {stage, blurs, traces_shafts(frame)},
                            {{slot_source, pass.read(sums, frame.exact)},
                             {slot_history, pass.read(*light, frame.exact)},
                             {slot_target, pass.write(*next_light)},
                             {slot_surfaces, pass.write(stage == start ? guides : no_guides)},
                             {slot_depth, pass.read(stage == start ? no_guides : guides, frame.exact)},
                             {slot_scene, pass.write(radiance)}},
                            sums.size(), static_cast<float>(number));
        std::swap(light, next_light);
    };
    if (blurs) add(start, paths_per_ray);
    for (int spacing = 1; blurs && spacing <= widest_spacing; spacing *= 2) add(blur, spacing);
    add(finish, 0);
    return radiance;
}

}  // namespace gloam
