#include "render/trace/photo.h"

#include <algorithm>

#include "core/compression.h"
#include "core/stopwatch.h"
#include "render/trace/denoise.h"
#include "render/trace/tracer.h"

namespace gloam {
namespace {

/// Edges and textures need fewer samples than light does, so paths share the ray from the camera.
constexpr int usual_paths_per_ray = 4;
/// The pixels of one dispatch. At the ten million paths a second of a weak GPU, it takes a tenth of a second.
constexpr int dispatch_pixels = 1 << 18;
constexpr int software_dispatch_pixels = 1 << 15;
constexpr int group_side = 8;
/// Lavapipe gives each thread one range of groups, which these interleave.
constexpr int software_ways = 8;

struct Batch {
    int first_row;
    int end_row;
    int top;
    int until;
    int paths_per_ray;
};

/// The others are the same for every sample.
}  // namespace

Photo::Photo(Tracer& tracer, FramePacket packet, const RenderSettings& settings, Rows rows)
    : tracer_(tracer),
      packet_(std::move(packet)),
      settings_(settings.traced()),
      rows_(rows),
      paths_per_ray_(settings.photo.aperture > 0 ? 1 : usual_paths_per_ray) {
    if (settings.view == View::overdraw)
        throw BadInput("a photo has no overdraw", "choose another --quality or --view");
    packet_.hurried = false;
    packet_.meshes.clear();
    const int apron = is_denoised(settings_) ? denoiser_reach : 0;
    traced_ = {std::max(rows.first - apron, 0), std::min(rows.end + apron, packet_.size.y)};
    gpu::Pass& pass = tracer.shared.graph.pass("upload", gpu::PassKind::copy);
    pass.write(sums_image());
    pass.keep();
    pass.record([&sums = sums_image()](gpu::Commands& commands) { commands.clear(sums); });
}

gpu::Image& Photo::sums_image() const {
    return tracer_.shared.graph.image(
        "traced sums",
        {VK_FORMAT_R32G32B32A32_SFLOAT, {packet_.size.x, traced_.end - traced_.first}, sum_layers});
}

int Photo::until(int wanted) const {
    return std::min(wanted, (samples_ / paths_per_ray_ + 1) * paths_per_ray_);
}

double Photo::progress() const {
    return samples_ +
           static_cast<double>(until(INT_MAX) - samples_) * next_row_ / (traced_.end - traced_.first);
}

uint64_t Photo::hash() {
    const Tracer::Setup setup = tracer_.prepare(packet_, settings_, whole_space);
    tracer_.shared.graph.submit();
    return hash_with(hash_with(hash_with(tracer_.hash(), setup.frame.uniforms), packet_.camera.position),
                     packet_.focus);
}

void Photo::add_samples(int wanted, double seconds) {
    gpu::FrameGraph& graph = tracer_.shared.graph;
    Tracer::Setup setup = tracer_.prepare(packet_, settings_, whole_space);
    setup.constants.insert(setup.constants.end(), {packet_.camera.is_panorama, traces_shafts(setup.frame),
                                                   settings_.photo.background == Background::sky});
    const gpu::PipelineRecipe recipe{.shaders = {"trace/photo.comp"}, .constants = setup.constants};

    const ivec2 size = sums_image().size();
    const bool is_software = graph.device().is_software();
    const int ways = is_software ? std::min(software_ways, (size.x + group_side - 1) / group_side) : 1;
    const int strip =
        std::max((is_software ? software_dispatch_pixels : dispatch_pixels) / size.x / group_side, 1) *
        group_side;
    size_t dispatches = 0;
    while (dispatches < pace_.next() && samples_ < wanted) {
        std::vector<Batch> batches;
        for (; dispatches < pace_.next() && next_row_ < size.y; ++dispatches, next_row_ += strip) {
            batches.push_back({next_row_, std::min(next_row_ + strip, size.y), traced_.first, until(wanted),
                               paths_per_ray_});
            paths_ +=
                static_cast<double>(batches.back().end_row - next_row_) * size.x * (until(wanted) - samples_);
        }
        gpu::Pass& pass = graph.pass("tracing", gpu::PassKind::compute);
        pass.keep();
        pass.record([=, bindings = gather(pass, {{slot_target, pass.write(sums_image())}}, {setup.reader})](
                        gpu::Commands& commands) {
            commands.use(recipe);
            commands.bind(bindings);
            for (const Batch& batch : batches) {
                commands.push(batch);
                commands.dispatch({(size.x + group_side * ways - 1) / (group_side * ways),
                                   (batch.end_row - batch.first_row + group_side - 1) / group_side, ways});
            }
        });
        if (next_row_ < size.y) continue;
        next_row_ = 0;
        samples_ = is_noisy(settings_.view) ? until(wanted) : wanted;
    }
    const Stopwatch watch;
    graph.submit();
    graph.finish();
    pace_.note(dispatches, watch.seconds(), seconds);
}

Bytes Photo::sums() {
    gpu::Image& image = sums_image();
    Bytes bytes(sizeof(vec4) * image.size().x * image.size().y * sum_layers);
    tracer_.shared.graph.submit_and_read(image, std::as_writable_bytes(std::span(bytes)));
    return bytes;
}

void Photo::resume(ByteView sums) {
    gpu::Image& image = sums_image();
    const size_t pixels = static_cast<size_t>(image.size().x) * image.size().y;
    if (sums.size() != pixels * sizeof(vec4) * sum_layers) throw Damaged("it is of another size");
    float fewest = 1 << 20;
    for (size_t pixel = 0; pixel < pixels; ++pixel) {
        vec4 albedo;
        std::memcpy(&albedo, &sums[(sum_albedo * pixels + pixel) * sizeof albedo], sizeof albedo);
        if (!(albedo.w >= 0)) throw Damaged("a pixel has no count");
        fewest = std::min(fewest, albedo.w);
    }
    samples_ = static_cast<int>(fewest);
    tracer_.shared.graph.store(tracer_.shared.graph.upload(sums), image);
}

gpu::Image& Photo::add_developing() {
    Frame frame(tracer_.shared.graph, packet_, settings_, tracer_.shared.samplers, 0);
    frame.uniform_buffer = frame.graph.upload(std::span<const FrameUniforms>(&frame.uniforms, 1));
    return add_denoising(frame, sums_image(), paths_per_ray_);
}

Bytes Photo::develop() {
    gpu::Image& radiance = add_developing();
    const auto row = static_cast<ptrdiff_t>(radiance_bytes(settings_) * packet_.size.x);
    Bytes bytes(row * radiance.size().y);
    tracer_.shared.graph.submit_and_read(radiance, std::as_writable_bytes(std::span(bytes)));
    return {bytes.begin() + row * (rows_.first - traced_.first),
            bytes.begin() + row * (rows_.end - traced_.first)};
}

}  // namespace gloam
