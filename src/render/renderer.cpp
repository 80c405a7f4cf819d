#include "render/renderer.h"

#include <utility>

#include "gpu/swapchain.h"
#include "render/blended/blended.h"
#include "render/lamps/lamps.h"
#include "render/lighting/lighting.h"
#include "render/overlay/overlay.h"
#include "render/post/post.h"
#include "render/shadow/cascades.h"
#include "render/sky/sky.h"

namespace gloam {

EmbeddedFiles render_shaders();

struct Renderer::Parts {
    /// What each view keeps from one frame to the next.
    struct ViewState {
        Cascades cascades;
        LampMaps lamp_maps;
        Post post;
        BlockRenderer::Memory culling;
        std::vector<Box> changed;
        gpu::Image* picture = nullptr;
    };

    Parts(const gpu::Device& device, const BlockRegistry& registry, const TextureLibrary& textures,
          const RenderSettings& chosen)
        : settings(chosen),
          graph(device, render_shaders()),
          samplers(device),
          blocks(graph, registry, textures),
          sky(graph, textures),
          cookies(device, textures) {}

    void take_meshes(const std::vector<MeshUpdate>& meshes) {
        const std::vector<Box> boxes = blocks.meshes().update(graph, meshes);
        for (ViewState& view : views) view.changed.insert(view.changed.end(), boxes.begin(), boxes.end());
    }

    gpu::Image& add_passes(const FramePacket& packet, bool for_display, size_t index = 0) {
        if (views.size() <= index) views.resize(index + 1);
        take_meshes(packet.meshes);
        // A single picture gets the frames that temporal anti-aliasing would have had before it.
        const bool settles =
            !packet.hurried && settings.antialias == Antialias::taa && settings.view == View::final;
        if (settles) views[index].post = {};
        for (int i = 1; settles && i < Post::jitter_period; ++i) {
            add_view(packet, for_display, index);
            graph.submit();
        }
        return *(views[index].picture = &add_view(packet, for_display, index));
    }

    gpu::Image& add_view(const FramePacket& packet, bool for_display, size_t index) {
        ViewState& view = views[index];
        Frame frame(graph, packet, settings, samplers, index);
        blocks.materials().update(frame);
        const Reader heavens = sky.prepare(frame);
        view.post.prepare(frame);
        const std::vector<Box> changed = std::exchange(view.changed, {});
        view.cascades.fit(frame, changed, blocks.meshes());
        view.lamp_maps.forget(changed);
        Lamps lamps(frame, blocks.meshes(), solids);
        frame.uniform_buffer = graph.upload(std::span<const FrameUniforms>(&frame.uniforms, 1));

        const ModelDraws models(frame, blocks.materials());
        const Reader shadows = view.cascades.add_passes(frame, blocks, models);
        const GBuffer gbuffer = blocks.add_surfaces(frame, view.culling);
        if (settings.view == View::overdraw)
            return view.post.add_passes(frame, gbuffer.surfaces, gbuffer.depth, for_display);
        models.add_surfaces(gbuffer);
        const Reader ambience = add_ambience(frame, gbuffer, shadows);
        gpu::Image& radiance = add_lighting(frame, gbuffer, {shadows, ambience, heavens});
        if (frame.is_finished()) {
            lamps.prepare(view.lamp_maps, cookies, blocks, models);
            lamps.add_light(gbuffer, radiance);
            add_blended(frame, blocks, view.culling, gbuffer, {shadows, ambience}, lamps, radiance);
            add_outlines(frame, gbuffer, radiance);
        }
        return view.post.add_passes(frame, radiance, gbuffer.depth, for_display);
    }

    gpu::Image& add_passes(const ScreenPacket& packet) {
        views.resize(packet.views.size());
        std::vector<gpu::Image*> pictures;
        for (size_t i = 0; i < views.size(); ++i) {
            const bool kept =
                packet.same_views && views[i].picture && views[i].picture->size() == packet.views[i].size;
            pictures.push_back(kept ? views[i].picture : &add_passes(packet.views[i], true, i));
        }
        return overlay.add_passes(graph, packet, pictures, samplers.exact.get());
    }

    template <class Picture>
    Picture read_back(gpu::Image& image) {
        Picture picture(image.size());
        graph.submit_and_read(image, std::as_writable_bytes(std::span(picture.pixels)));
        return picture;
    }

    const RenderSettings& settings;
    gpu::FrameGraph graph;
    Samplers samplers;
    BlockRenderer blocks;
    Sky sky;
    Cookies cookies;
    SolidCache solids;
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
