#include "render/culling/quad_culler.h"

namespace gloam {
namespace {

/// The strictest that a device may be about a buffer's offset.
constexpr size_t alignment = 256;
/// In pixels: more than block.vert adds to a merged quad.
constexpr float widening = 0.04f;
constexpr size_t verdict_size = 3 * sizeof(uint32_t);

gpu::BufferSlice reserve(size_t size, size_t& used) {
    const gpu::BufferSlice slice{VK_NULL_HANDLE, used, size};
    used += (size + alignment - 1) / alignment * alignment;
    return slice;
}

gpu::BufferSlice draw_of(VkBuffer draws, size_t segment) {
    return {draws, segment * alignment, draw_parts * sizeof(VkDrawIndexedIndirectCommand)};
}

}  // namespace

QuadCuller::QuadCuller(const Frame& frame, const ClusterList& list, const Target& target, std::string name,
                       ChunkMeshes& meshes, BlockMaterials& materials, gpu::Buffer& indices)
    : frame_(frame), target_(target), name_(std::move(name)), materials_(materials), indices_(indices) {
    for (const ClusterList::Segment& segment : list.segments)
        segments_.push_back({segment.draw, &meshes.pool(segment.draw == Draw::blend).page(segment.page),
                             frame.graph.upload(segment.clusters),
                             reserve(segment.clusters.size() * verdict_size, verdict_bytes_),
                             reserve(segment.quads * sizeof(uvec2), seen_bytes_)});
}

QuadCuller::Seen QuadCuller::add_pass(const DepthPyramid* pyramid, Phase phase) {
    gpu::FrameGraph& graph = frame_.graph;
    const std::string own_name = phase == Phase::second ? name_ + " again" : name_;
    Seen seen;
    seen.culler_ = this;
    seen.quads_ = &graph.buffer(own_name + " seen", seen_bytes_);
    seen.draws_ = &graph.buffer(own_name + " draws", segments_.size() * alignment);

    const int precision = static_cast<int>(graph.device().properties().limits.subPixelPrecisionBits);
    const CullingUniforms uniforms{
        target_.to_clip,
        pyramid ? mat4(pyramid->camera.to_clip(pyramid->size, frame_.packet.camera.position)) : mat4(1),
        pyramid ? pyramid->rows : ivec4(0),
        target_.size,
        std::ldexp(1.0f, -precision) + widening,
        target_.farthest};
    gpu::Pass& pass = graph.pass(target_.counted ? "culling" : name_, gpu::PassKind::compute);
    gpu::Image& depths = pyramid ? *pyramid->image : graph.image("no pyramid", {VK_FORMAT_R32_SFLOAT});
    const gpu::Bindings common{
        frame_.uniform_binding(),
        materials_.read_face_bounds(pass),
        {slot_culling, graph.upload(std::span(&uniforms, 1))},
        {slot_depth, pass.read(depths, frame_.exact)},
        {slot_counter, target_.counted ? pass.write(graph.counter()) : pass.read(indices_)}};
    VkBuffer verdicts = pass.write(graph.buffer(name_ + " verdicts", verdict_bytes_)).buffer;
    VkBuffer quads = pass.write(*seen.quads_).buffer;
    VkBuffer draws = pass.write(*seen.draws_).buffer;

    std::vector<std::pair<gpu::Bindings, uvec2>> work;
    for (const Segment& segment : segments_) {
        gpu::Bindings bindings = common;
        bindings.insert(
            bindings.end(),
            {{slot_quads, pass.read(*segment.page, VK_FORMAT_R32_UINT)},
             {slot_clusters, segment.clusters},
             {slot_verdicts, gpu::BufferSlice{verdicts, segment.verdicts.offset, segment.verdicts.size}},
             {slot_seen, gpu::BufferSlice{quads, segment.seen.offset, segment.seen.size}},
             {slot_draw, draw_of(draws, work.size())}});
        work.emplace_back(std::move(bindings),
                          uvec2(segment.clusters.size / sizeof(uvec2), segment.seen.offset / sizeof(uvec2)));
    }
    const std::array<gpu::PipelineRecipe, 3> steps{{
        {.shaders = {"culling/test.comp"},
         .constants = {frame_.settings.culling, pyramid != nullptr, phase == Phase::first,
                       phase == Phase::second}},
        {.shaders = {"culling/scan.comp"}, .constants = {target_.counted}},
        {.shaders = {"culling/emit.comp"}},
    }};
    pass.record([steps, work = std::move(work)](gpu::Commands& commands) {
        for (size_t step = 0; step < steps.size(); ++step) {
            if (step > 0) commands.wait_for_compute();
            commands.use(steps[step]);
            for (const auto& [bindings, constants] : work) {
                commands.bind(bindings);
                commands.push(constants);
                commands.dispatch({step == 1 ? 1 : (constants.x + cluster_group - 1) / cluster_group, 1, 1});
            }
        }
    });
    return seen;
}

std::function<void(gpu::Commands&, Draw)> QuadCuller::Seen::prepare(gpu::Pass& pass,
                                                                    const gpu::Bindings& bindings) const {
    struct Call {
        Draw draw;
        gpu::Bindings bindings;
    };
    gpu::Bindings common = gather(pass, bindings, {culler_->materials_.textures()});
    common.insert(common.end(), {culler_->frame_.uniform_binding(),
                                 culler_->materials_.read_faces(pass),

                                 {slot_seen, pass.read(*quads_, VK_FORMAT_R32G32_UINT)}});
    std::vector<Call> calls;
    for (const Segment& segment : culler_->segments_)
        calls.emplace_back(Call{segment.draw, common})
            .bindings.emplace_back(slot_quads, pass.read(*segment.page, VK_FORMAT_R32_UINT));
    return [calls, indices = pass.read(culler_->indices_).buffer, draws = pass.read(*draws_).buffer](
               gpu::Commands& commands, Draw draw) {
        for (size_t i = 0; i < calls.size(); ++i) {
            if (calls[i].draw != draw) continue;
            commands.bind(calls[i].bindings);
            for (int part = 0; part < draw_parts; ++part) {
                commands.draw_indirect(
                    indices, {draws, draw_of(draws, i).offset + part * sizeof(VkDrawIndexedIndirectCommand)});
                commands.hand_over();
            }
        }
    };
}

}  // namespace gloam
