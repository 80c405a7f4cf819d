#include "render/renderer.h"

#include <utility>

#include "gpu/swapchain.h"
#include "render/bake/baker.h"
#include "render/blended/blended.h"
#include "render/lamps/lamps.h"
#include "render/lighting/lighting.h"
#include "render/overlay/overlay.h"
#include "render/post/post.h"
#include "render/shadow/cascades.h"
#include "render/sky/sky.h"
#include "render/trace/denoise.h"

namespace gloam {

EmbeddedFiles render_shaders();

namespace {

/// The seconds that one slice of tracing takes: while someone waits for all of it, and while they watch.
constexpr double waited_slice = 0.25;
constexpr double watched_slice = 0.06;
/// What baking may add to a frame, on a GPU and on a processor.
constexpr double bake_slice = 0.003;
constexpr double software_bake_slice = 0.025;
constexpr int most_watched_samples = 1024;

/// What is kept only while there are photos or bakes to make.
struct Tracing {
    Tracing(const Tracer::Shared& shared, const BlockRegistry& registry, const TextureLibrary& textures,
            ChunkMeshes& meshes, JobPool& pool, size_t budget)
        : tracer(shared, registry, pool, budget), baker(tracer, meshes, textures) {}

    Tracer tracer;
    Baker baker;
    double baked_share = 0;
    /// That of the view which is developing, and how many samples it had when it was last shown.
    std::unique_ptr<Photo> photo;
    int shown_samples = 0;
};

}  // namespace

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

    Parts(const gpu::Device& device, const BlockRegistry& defined, const TextureLibrary& library,
          const RenderSettings& chosen)
        : settings(chosen),
          registry(defined),
          textures(library),
          graph(device, render_shaders()),
          samplers(device),
          blocks(graph, registry, textures),
          sky(graph, textures),
          cookies(device, textures) {}

    void take_meshes(const std::vector<MeshUpdate>& meshes) {
        const std::vector<Box> boxes = blocks.meshes().update(graph, meshes);
        for (ViewState& view : views) view.changed.insert(view.changed.end(), boxes.begin(), boxes.end());
        if (tracing) tracing->tracer.scene.take(meshes);
    }

    Tracing& traced() const {
        if (!tracing) throw std::logic_error("tracing has not been started");
        return *tracing;
    }

    double bake(const FramePacket& packet) {
        const double hurried_slice = graph.device().is_software() ? software_bake_slice : bake_slice;
        return traced().baked_share =
                   traced().baker.work(packet, settings, packet.hurried ? hurried_slice : waited_slice);
    }

    gpu::Image& add_photo(const FramePacket& packet, bool for_display) {
        if (!packet.developed) {
            Photo photo(traced().tracer, packet, settings, {0, packet.size.y});
            const int wanted = settings.photo.samples.value_or(PhotoSettings::usual_samples);
            while (photo.samples() < wanted) photo.add_samples(wanted, waited_slice);
            return add_finishing(photo.packet(), &photo, for_display);
        }
        return add_finishing(packet, nullptr, for_display);
    }

    /// Without a `photo`, the packet has its radiance.
    gpu::Image& add_finishing(const FramePacket& packet, Photo* photo, bool for_display) {
        const RenderSettings own = settings.traced();
        Frame frame(graph, packet, own, samplers, 0);
        frame.uniform_buffer = graph.upload(std::span<const FrameUniforms>(&frame.uniforms, 1));
        gpu::Image& radiance = photo ? photo->add_developing() : radiance_image(frame, packet.size);
        if (!photo) graph.store(graph.upload(*packet.developed), radiance);
        return Post().add_passes(frame, radiance, frame.blank(), for_display);
    }

    /// Traces the first view a little further, and shows that whenever it has got much better.
    void develop(const FramePacket& shown) {
        Tracing& state = traced();
        if (!state.photo) {
            FramePacket packet = shown;
            packet.size = shown.shown_size.value_or(shown.size);
            state.photo =
                std::make_unique<Photo>(state.tracer, packet, settings, Photo::Rows{0, packet.size.y});
            state.shown_samples = 0;
        }
        Photo& photo = *state.photo;
        const int wanted = settings.photo.samples.value_or(most_watched_samples);
        if (photo.samples() < wanted) photo.add_samples(wanted, watched_slice);
        if (photo.samples() == state.shown_samples ||
            photo.samples() < std::min(state.shown_samples * 3 / 2, wanted))
            return;
        state.shown_samples = photo.samples();
        views[0].picture = &add_finishing(photo.packet(), &photo, true);
    }

    gpu::Image& add_passes(const FramePacket& packet, bool for_display, size_t index = 0) {
        if (views.size() <= index) views.resize(index + 1);
        take_meshes(packet.meshes);
        if (tracing) tracing->photo.reset();
        if (settings.quality == Quality::photo && !packet.hurried)
            return *(views[index].picture = &add_photo(packet, for_display));
        // Baking submits what has been added so far, so it comes before all views, and follows the first.
        if (tracing && index == 0 && packet.bake)
            while (bake(packet) < 1 && !packet.hurried) {
            }
        if (tracing && index == 0 && !packet.bake) tracing->baker.clear();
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
        if (tracing) tracing->baker.light(frame);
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
            const FramePacket& view = packet.views[i];
            const bool develops = view.develops && tracing;
            const bool is_baking = view.bake && tracing && tracing->baked_share < 1 && !develops;
            const bool kept = packet.same_views && views[i].picture && !is_baking &&
                              (views[i].picture->size() == view.size || develops);
            if (kept && develops) develop(view);
            pictures.push_back(kept ? views[i].picture : &add_passes(view, true, i));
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
    const BlockRegistry& registry;
    const TextureLibrary& textures;
    gpu::FrameGraph graph;
    Samplers samplers;
    BlockRenderer blocks;
    Sky sky;
    Cookies cookies;
    SolidCache solids;
    Overlay overlay;
    std::deque<ViewState> views;
    std::unique_ptr<Tracing> tracing;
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

bool Renderer::start_tracing(JobPool& pool, size_t budget) {
    Parts& parts = *parts_;
    if (parts.tracing) return false;
    parts.tracing = std::make_unique<Tracing>(
        Tracer::Shared{parts.graph, parts.samplers, parts.blocks.materials(), parts.sky, parts.cookies},
        parts.registry, parts.textures, parts.blocks.meshes(), pool, budget);
    return true;
}

void Renderer::stop_tracing() {
    if (!parts_->tracing) return;
    parts_->tracing->baker.clear();
    parts_->graph.submit();
    parts_->tracing.reset();
}

Photo Renderer::photo(const FramePacket& packet, Photo::Rows rows) {
    return {parts_->traced().tracer, packet, parts_->settings, rows};
}

double Renderer::bake(const FramePacket& packet) {
    const double share = parts_->bake(packet);
    parts_->graph.submit();
    return share;
}

void Renderer::forget_earlier_frames() {
    parts_->views.clear();
    if (parts_->tracing) parts_->tracing->baker.clear();
}

int Renderer::photo_samples() const {
    return parts_->tracing && parts_->tracing->photo ? parts_->tracing->shown_samples : 0;
}

Renderer::BakeProgress Renderer::bake_progress() const {
    if (!parts_->tracing) return {};
    const Baker& baker = parts_->tracing->baker;
    return {baker.zones_baked(), parts_->tracing->baked_share, baker.has_met_faces()};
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
