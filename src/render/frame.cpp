#include "render/frame.h"

#include <fmt/format.h>

#include <algorithm>

namespace gloam {
namespace {

/// On a processor, each invocation of a shader that visits pixels takes this many.
constexpr int software_run = 20;
constexpr int usual_anisotropy = 8;
/// At 1, a block of sunlit air scatters this much.
constexpr double usual_shafts = 0.0004;
/// At 1, this much haze lies in each block of air, or less where it would hide a far view.
constexpr double usual_haze = 1.0 / 3200;
constexpr double wave_period = 64;

FrameUniforms uniforms_for(const FramePacket& packet, const RenderSettings& settings, ivec2 size) {
    const dvec3 eye = packet.camera.position;
    FrameUniforms uniforms{};
    if (packet.camera.height) uniforms.parallel_ray = vec4(packet.camera.forward, 1);
    uniforms.pixel_size = 2.0f / vec2(size);
    uniforms.eye_in_chunk = eye - dvec3(origin_of(chunk_of(block_of(eye))));
    uniforms.eye_chunk = ivec4(chunk_of(block_of(eye)), 0);
    uniforms.eye_in_waves = glm::mod(eye, wave_period);
    uniforms.seconds = static_cast<float>(packet.seconds);
    uniforms.eye_sky = packet.eye_sky;
    uniforms.buried = packet.buried;
    uniforms.underwater = packet.underwater ? 1 : 0;
    uniforms.sun_needs_sky = packet.world_continues ? 1 : 0;
    uniforms.fog_end = packet.world_continues ? static_cast<float>(packet.depth_range.y) : 1e30f;
    // A model is a thing on a table, not a landscape, so little air lies before it.
    uniforms.haze = static_cast<float>(settings.haze * (packet.world_continues
                                                            ? std::min(usual_haze, 0.7 / packet.depth_range.y)
                                                            : 0.06 / packet.depth_range.y));
    uniforms.sun_radius = static_cast<float>(glm::radians(settings.sun_radius));
    uniforms.cloud_cover = static_cast<float>(settings.cloud_cover);
    uniforms.exposure = static_cast<float>(settings.exposure);
    uniforms.farthest = static_cast<float>(packet.depth_range.y);
    uniforms.pixel_width =
        static_cast<float>(packet.camera.height.value_or(2 * packet.camera.spread(size).y) / size.y);
    // Those of reduced detail have none, and they go as soon as a block is no wider than such a cell.
    const double cell_width = settings.preset().cell_pixels * uniforms.pixel_width * size.y / packet.size.y;
    uniforms.leaves_close_at =
        packet.camera.height || cell_width == 0 ? 1e30f : static_cast<float>(std::max(1 / cell_width, 64.0));
    uniforms.darkest = static_cast<float>(settings.darkest);
    return uniforms;
}

void set_fog(const Fog& fog, const FramePacket& packet, double shafts, FrameUniforms& uniforms) {
    if (fog.colour) uniforms.fog_colour = vec4(srgb_to_linear(unpack_colour(*fog.colour)), 1);
    uniforms.fog_shape = fog.mode == FogMode::linear
                             ? vec4(fog.start, std::max(fog.end, fog.start + 0.01), 0, 0)
                             : vec4(fog.density, fog.falloff, packet.camera.position.y - fog.height, 0);
    uniforms.shafts = static_cast<float>(packet.camera.height ? 0 : usual_shafts * shafts);
}

int anisotropy_for(const RenderSettings& settings, const gpu::Device& device) {
    const int wanted = settings.anisotropy.value_or(device.is_software() ? 1 : usual_anisotropy);
    return wanted > 1 && device.offers(gpu::Feature::anisotropy, "far ground is filtered trilinearly")
               ? wanted
               : 1;
}

}  // namespace

Samplers::Samplers(const gpu::Device& device)
    : exact(gpu::make_sampler(device, VK_FILTER_NEAREST, VK_SAMPLER_MIPMAP_MODE_NEAREST,
                              VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)),
      smooth(gpu::make_sampler(device, VK_FILTER_LINEAR, VK_SAMPLER_MIPMAP_MODE_NEAREST,
                               VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)) {}

Frame::Frame(gpu::FrameGraph& into, const FramePacket& shown, const RenderSettings& chosen,
             const Samplers& samplers, size_t index)
    : graph(into),
      packet(shown),
      settings(chosen),
      preset(chosen.preset()),
      exact(samplers.exact.get()),
      smooth(samplers.smooth.get()),
      size(shown.size * (is_finished() ? chosen.supersample.value_or(1) : 1)),
      view(index),
      anisotropy(anisotropy_for(chosen, into.device())),
      uniforms(uniforms_for(shown, chosen, size)) {
    // A single picture has no earlier frames to blend with.
    if (!settings.antialias && !packet.hurried)
        preset.antialias = std::min(preset.antialias, Antialias::fxaa);
    if (!is_finished() || (!settings.antialias && size != packet.size)) preset.antialias = Antialias::off;
    if (!is_finished()) preset.bloom = preset.shafts = 0;
    if (!is_finished() && settings.view != View::ao && settings.view != View::indirect) preset.occlusion = 0;
    uniforms.occlusion = static_cast<float>(preset.occlusion);
    uniforms.bloom = static_cast<float>(preset.bloom);
    set_fog(settings.fog, packet, preset.shafts, uniforms);
    set_jitter({});
}

void Frame::set_jitter(vec2 pixels) {
    glm::dmat4 shift(1);
    shift[3] = glm::dvec4(pixels * uniforms.pixel_size, 0, 1);
    const glm::dmat4 to_clip = shift * packet.camera.to_clip(packet.size);
    uniforms.to_clip = to_clip;
    uniforms.from_clip = glm::inverse(to_clip);
    uniforms.jitter = pixels;
}

gpu::Image& Frame::blank(uint32_t layers, uint32_t slices) const {
    return graph.image(fmt::format("blank {} {}", layers, slices),
                       {VK_FORMAT_R8G8B8A8_UNORM, ivec2(1), layers, 1, slices});
}

std::vector<int32_t> Frame::constants(std::vector<int32_t> own) const {
    own.resize(first_feature_id);
    own.insert(own.end(),
               {graph.device().is_software() ? software_run : 1, static_cast<int32_t>(preset.shadow_filter),
                cascade_count, static_cast<int32_t>(settings.fog.mode), preset.gloss, has_ambience(),
                anisotropy > 1, lightmaps != nullptr});
    return own;
}

void Frame::record_pixels(gpu::Pass& pass, std::string_view shader, std::vector<int32_t> own_constants,
                          gpu::Bindings bindings, ivec2 pixels, float pushed) const {
    const gpu::PipelineRecipe recipe{.shaders = {shader}, .constants = constants(std::move(own_constants))};
    const int run = recipe.constants[first_feature_id];
    const int ways = graph.device().is_software() ? 4 : 1;
    bindings.push_back(uniform_binding());
    pass.record([=](gpu::Commands& commands) {
        commands.use(recipe);
        commands.bind(bindings);
        commands.push(pushed);
        commands.dispatch(
            {(pixels.x + 16 * run - 1) / (16 * run), (pixels.y + 4 * ways - 1) / (4 * ways), ways});
    });
}

gpu::Bindings gather(gpu::Pass& pass, gpu::Bindings bindings, std::initializer_list<Reader> readers) {
    for (const Reader& reader : readers) std::ranges::copy(reader(pass), std::back_inserter(bindings));
    return bindings;
}

Reader GBuffer::reader(const Frame& frame) const {
    return [*this, exact = frame.exact](gpu::Pass& pass) -> gpu::Bindings {
        return {{slot_surfaces, pass.read(surfaces, exact)}, {slot_depth, pass.read(depth, exact)}};
    };
}

}  // namespace gloam
