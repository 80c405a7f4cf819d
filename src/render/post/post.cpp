#include "render/post/post.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

constexpr VkFormat half_floats = VK_FORMAT_R16G16B16A16_SFLOAT;
constexpr float greatest_history_share = 0.9f;
/// Bloom stops at a level that is less than this tall, so that it spreads as far at any size.
constexpr int least_bloom_height = 8;
/// The seconds that an eye takes to grow used to the dark, and to the light.
constexpr dvec2 adapting_seconds(1.6, 0.5);

gpu::Image& add_bloom(const Frame& frame, gpu::Image& radiance) {
    std::vector<gpu::Image*> levels;
    const auto step = [&](gpu::Image& source, gpu::Image* own_level, const std::string& name,
                          ivec2 size) -> gpu::Image& {
        gpu::Image& target = frame.image(fmt::format("{} {} ", name, levels.size()), {half_floats, size});
        gpu::Pass& pass = frame.graph.pass("bloom", gpu::PassKind::compute);
        frame.record_pixels(pass, "post/bloom.comp", {&source == &radiance, own_level != nullptr},
                            {{slot_source, pass.read(source, frame.smooth)},
                             {slot_bloom, pass.read(own_level ? *own_level : source, frame.exact)},
                             {slot_target, pass.write(target)}},
                            size);
        return target;
    };
    levels.push_back(&step(radiance, nullptr, "bloom", (frame.packet.size + 3) / 4));
    while (levels.back()->size().y >= least_bloom_height)
        levels.push_back(&step(*levels.back(), nullptr, "bloom", (levels.back()->size() + 1) / 2));
    gpu::Image* sum = levels.back();
    for (levels.pop_back(); !levels.empty(); levels.pop_back())
        sum = &step(*sum, levels.back(), "bloom sum", levels.back()->size());
    return *sum;
}

gpu::Image& add_fxaa(const Frame& frame, gpu::Image& jagged) {
    gpu::Image& smoothed = frame.image("smoothed", jagged.shape());
    gpu::Pass& pass = frame.graph.pass("anti-aliasing", gpu::PassKind::compute);
    pass.keep();
    frame.record_pixels(pass, "post/fxaa.comp", {},
                        {{slot_source, pass.read(jagged, frame.smooth)}, {slot_target, pass.write(smoothed)}},
                        jagged.size());
    return smoothed;
}

}  // namespace

void Post::prepare(Frame& frame) {
    const bool is_temporal = frame.preset.antialias == Antialias::taa;
    if (std::exchange(size_, frame.size) != frame.size || !is_temporal) frames_ = 0;
    if (!is_temporal) return;
    // Eight places, no two in one row or column.
    const auto place = static_cast<int>(frames_ % jitter_period);
    frame.set_jitter((vec2(place * 3 % jitter_period, place) + 0.5f) / float{jitter_period} - 0.5f);
    frame.uniforms.to_earlier_clip =
        std::exchange(camera_, frame.packet.camera).to_clip(frame.size, frame.packet.camera.position);
}

gpu::Image& Post::add_passes(const Frame& frame, gpu::Image& radiance, gpu::Image& depth, bool for_display) {
    gpu::Image& scene =
        frame.preset.antialias == Antialias::taa ? add_temporal(frame, radiance, depth) : radiance;
    gpu::Image& bloom = frame.preset.bloom > 0 ? add_bloom(frame, scene) : frame.blank();
    gpu::Image& exposure = for_display && frame.is_finished() ? add_meter(frame, scene) : frame.blank();

    const ivec2 size = frame.packet.size;
    gpu::Image& picture = frame.image(
        "picture", {for_display ? VK_FORMAT_R8G8B8A8_UNORM : VK_FORMAT_R32G32B32A32_SFLOAT, size});
    gpu::Pass& pass = frame.graph.pass("tone map", gpu::PassKind::compute);
    pass.keep();
    frame.record_pixels(
        pass, "post/resolve.comp",
        {static_cast<int32_t>(frame.settings.view), frame.size.x / size.x, for_display,
         frame.preset.bloom > 0, frame.is_traced() && frame.settings.photo.background == Background::none},
        {{slot_source, pass.read(scene, frame.exact)},
         {slot_bloom, pass.read(bloom, frame.smooth)},
         {slot_exposure, pass.read(exposure, frame.exact)},
         {slot_target, pass.write(picture)}},
        size);
    return frame.preset.antialias == Antialias::fxaa && for_display ? add_fxaa(frame, picture) : picture;
}

gpu::Image& Post::add_temporal(const Frame& frame, gpu::Image& radiance, gpu::Image& depth) {
    const auto history = [&](int64_t number) -> gpu::Image& {
        return frame.image(number % 2 == 0 ? "even history" : "odd history", {half_floats, frame.size});
    };
    const float share =
        std::min(static_cast<float>(frames_) / static_cast<float>(frames_ + 1), greatest_history_share);
    gpu::Pass& pass = frame.graph.pass("anti-aliasing", gpu::PassKind::compute);
    frame.record_pixels(pass, "post/temporal.comp", {},
                        {{slot_source, pass.read(radiance, frame.exact)},
                         {slot_depth, pass.read(depth, frame.exact)},
                         {slot_history, pass.read(history(frames_ + 1), frame.smooth)},
                         {slot_target, pass.write(history(frames_))}},
                        frame.size, share);
    return history(frames_++);
}

gpu::Image& Post::add_meter(const Frame& frame, gpu::Image& radiance) {
    const std::optional<double> before = std::exchange(metered_at_, frame.packet.seconds);
    const dvec2 shares = frame.packet.hurried && before
                             ? 1.0 - glm::exp(-std::abs(frame.packet.seconds - *before) / adapting_seconds)
                             : dvec2(1);
    gpu::Image& exposure = frame.image("exposure", {VK_FORMAT_R32_SFLOAT});
    gpu::Pass& pass = frame.graph.pass("tone map", gpu::PassKind::compute);
    const gpu::Bindings bindings{{slot_source, pass.read(radiance, frame.exact)},
                                 {slot_exposure, pass.write(exposure)}};
    pass.record([bindings, adapting = vec3(shares, frame.settings.adaptation)](gpu::Commands& commands) {
        commands.use({.shaders = {"post/meter.comp"}});
        commands.bind(bindings);
        commands.push(adapting);
        commands.dispatch(ivec3(1));
    });
    return exposure;
}

}  // namespace gloam
