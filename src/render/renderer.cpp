#include "render/renderer.h"

#include <utility>

#include "gpu/swapchain.h"
#include "render/lighting/lighting.h"
#include "render/models/models.h"
#include "render/overlay/overlay.h"
#include "render/post/resolve.h"
#include "render/shadow/cascades.h"
#include "render/sky/daylight.h"

namespace gloam {

EmbeddedFiles render_shaders();

namespace {

/// At 1, this much haze lies in each block of air, or less where it would hide a far view.
constexpr double usual_haze = 1.0 / 3200;
constexpr double wave_period = 64;

FrameUniforms uniforms_for(const FramePacket& packet, const RenderSettings& settings, ivec2 size) {
    const dvec3 eye = packet.camera.position;
    const glm::dmat4 to_clip = packet.camera.to_clip(packet.size);
    FrameUniforms uniforms{};
    set_daylight(packet.sun_direction, uniforms);
    uniforms.to_clip = to_clip;
    uniforms.from_clip = glm::inverse(to_clip);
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

}  // namespace

struct Renderer::Parts {
    Parts(const gpu::Device& device, const BlockRegistry& registry, const TextureLibrary& textures,
          const RenderSettings& chosen)
        : settings(chosen),
          graph(device, render_shaders()),
          exact(gpu::make_sampler(device, VK_FILTER_NEAREST, VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                  VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)),
          blocks(graph, registry, textures),
          sky(graph) {}

    void take_meshes(const std::vector<MeshUpdate>& meshes) {
        const std::vector<Box> boxes = blocks.meshes().update(graph, meshes);
        for (ViewState& view : views) view.changed.insert(view.changed.end(), boxes.begin(), boxes.end());
    }

    gpu::Image& add_passes(const FramePacket& packet, bool for_display, size_t index = 0) {
        const bool finished = settings.view == View::final;
        Frame frame{graph,
                    packet,
                    settings,
                    exact.get(),
                    packet.size * (finished ? settings.supersample.value_or(1) : 1),
                    index};
        if (views.size() <= index) views.resize(index + 1);
        ViewState& view = views[index];
        take_meshes(packet.meshes);
        blocks.materials().update(graph, packet.seconds);
        frame.uniforms = uniforms_for(packet, settings, frame.size);
        view.cascades.fit(frame, std::exchange(view.changed, {}));
        frame.uniform_buffer = graph.upload(std::span<const FrameUniforms>(&frame.uniforms, 1));

        const ModelDraws models(frame, blocks.materials());
        gpu::Image& shadows = view.cascades.add_passes(frame, blocks, models);
        const GBuffer gbuffer = blocks.add_surfaces(frame, view.culling);
        if (settings.view == View::overdraw)
            return *(view.picture = &add_resolve(frame, gbuffer.surfaces, for_display));
        models.add_surfaces(gbuffer);
        gpu::Image& radiance = add_lighting(frame, gbuffer, shadows, sky, blocks.materials().any_metal());
        if (finished) {
            blocks.add_blended(frame, view.culling, gbuffer, shadows, radiance);
            add_outlines(frame, gbuffer, radiance);
        }
        return *(view.picture = &add_resolve(frame, radiance, for_display));
    }

    gpu::Image& add_passes(const ScreenPacket& packet) {
        views.resize(packet.views.size());
        std::vector<gpu::Image*> pictures;
        for (size_t i = 0; i < views.size(); ++i) {
            const bool kept =
                packet.same_views && views[i].picture && views[i].picture->size() == packet.views[i].size;
            pictures.push_back(kept ? views[i].picture : &add_passes(packet.views[i], true, i));
        }
        return overlay.add_passes(graph, packet, pictures, exact.get());
    }

    template <class Picture>
    Picture read_back(gpu::Image& image) {
        Picture picture(image.size());
        graph.submit_and_read(image, std::as_writable_bytes(std::span(picture.pixels)));
        return picture;
    }

    /// What each view keeps from one frame to the next.
    struct ViewState {
        Cascades cascades;
        BlockRenderer::Memory culling;
        std::vector<Box> changed;
        gpu::Image* picture = nullptr;
    };

    const RenderSettings& settings;
    gpu::FrameGraph graph;
    gpu::Sampler exact;
    BlockRenderer blocks;
    Sky sky;
    Overlay overlay;
    std::deque<ViewState> views;
};

Renderer::Renderer(const gpu::Device& device, const BlockRegistry& blocks, const TextureLibrary& textures,
                   const RenderSettings& settings)
    : parts_(std::make_unique<Parts>(device, blocks, textures, settings)) {}

Renderer::~Renderer() {
    parts_->graph.device().wait_idle();
}

void Renderer::upload(const std::vector<MeshUpdate>& meshes) {
    parts_->take_meshes(meshes);
    parts_->graph.submit();
}

void Renderer::present(const ScreenPacket& packet, gpu::Swapchain& window) {
    window.present(parts_->graph, parts_->add_passes(packet), packet.size);
}

Image Renderer::picture(const ScreenPacket& packet) {
    return parts_->read_back<Image>(parts_->add_passes(packet));
}

Image Renderer::picture(const FramePacket& packet) {
    return parts_->read_back<Image>(parts_->add_passes(packet, true));
}

FloatImage Renderer::linear_picture(const FramePacket& packet) {
    gpu::Image& image = parts_->add_passes(packet, false);
    parts_->views[0].picture = nullptr;
    return parts_->read_back<FloatImage>(image);
}

void Renderer::draw_unseen(const FramePacket& packet) {
    gpu::Image& picture = parts_->add_passes(packet, true);
    gpu::Pass& sink = parts_->graph.pass("present", gpu::PassKind::copy);
    sink.read(picture);
    sink.keep();
    parts_->graph.submit();
    parts_->graph.finish();
}

size_t Renderer::quads_drawn() const {
    return parts_->graph.count();
}

const std::vector<gpu::PassTime>& Renderer::pass_times() const {
    return parts_->graph.pass_times();
}

}  // namespace gloam
