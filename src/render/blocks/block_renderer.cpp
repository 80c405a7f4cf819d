#include "render/blocks/block_renderer.h"

#include <utility>

namespace gloam {
namespace {

static_assert(sizeof(Quad) == quad_words * sizeof(uint32_t));

Culling culling_for(const Frame& frame, const mat4& to_clip) {
    const bool on = frame.settings.culling;
    return {.eye = frame.packet.camera.position,
            .frustum = on ? std::optional(Frustum(to_clip)) : std::nullopt,
            .parallel =
                frame.packet.camera.height ? std::optional<vec3>(-frame.packet.camera.forward) : std::nullopt,
            .both_sides = !on};
}

}  // namespace

BlockRenderer::BlockRenderer(gpu::FrameGraph& graph, const BlockRegistry& blocks,
                             const TextureLibrary& textures)
    : materials_(graph.device(), blocks, textures),
      meshes_(graph.device()),
      quad_indices_(graph.device(), sizeof(uint32_t) * 6 * DrawList::max_quads, gpu::Memory::device) {
    std::vector<uint32_t> indices;
    for (uint32_t quad = 0; quad < DrawList::max_quads; ++quad) append_quad_indices(quad, indices);
    gpu::Pass& pass = graph.pass("upload", gpu::PassKind::copy);
    pass.write(quad_indices_);
    pass.keep();
    pass.record([this, staged = graph.upload(indices)](gpu::Commands& commands) {
        commands.copy(staged, quad_indices_, 0);
    });
}

GBuffer BlockRenderer::add_surfaces(const Frame& frame) {
    const GBuffer gbuffer{frame.image("surfaces", {VK_FORMAT_R32G32B32A32_UINT, frame.size}),
                          frame.image("depth", {VK_FORMAT_D32_SFLOAT, frame.size})};
    gpu::Pass& pass = frame.graph.pass("surfaces", gpu::PassKind::draw);
    pass.colour(gbuffer.surfaces, false);
    pass.depth(gbuffer.depth);
    const auto [opaque, cutout] = meshes_.solid_draws(culling_for(frame, frame.uniforms.to_clip));
    quads_drawn_ = opaque.quads + cutout.quads;
    const std::array drawings{prepare(frame, pass, opaque), prepare(frame, pass, cutout)};
    pass.record([drawings](gpu::Commands& commands) {
        for (const int32_t with_holes : {0, 1}) {
            commands.use({.shaders = {"blocks/block.vert", "blocks/surface.frag"},
                          .constants = {with_holes},
                          .depth = gpu::DepthTest::write,
                          .cull_back = true});
            drawings[with_holes](commands);
        }
    });
    return gbuffer;
}

BlockRenderer::Drawing BlockRenderer::casters(const Frame& frame, gpu::Pass& pass, const mat4& to_clip,
                                              vec3 light, bool plants) {
    Culling culling = culling_for(frame, to_clip);
    culling.parallel = light;
    culling.plants = plants;
    const auto [opaque, cutout] = meshes_.solid_draws(culling);
    const std::array drawings{prepare(frame, pass, opaque), prepare(frame, pass, cutout)};
    return [drawings, to_clip](gpu::Commands& commands) {
        // Clamping flattens casters that lie between the cascade and the light on to its near side.
        gpu::PipelineRecipe recipe{.shaders = {"blocks/caster.vert"},
                                   .depth = gpu::DepthTest::write,
                                   .clamp_depth = true,
                                   .cull_back = true};
        for (const Drawing& draw : drawings) {
            commands.use(recipe);
            commands.push(to_clip);
            draw(commands);
            recipe.shaders.emplace_back("blocks/caster.frag");
        }
    };
}

void BlockRenderer::add_blended(const Frame& frame, const GBuffer& gbuffer, gpu::Image& shadows,
                                gpu::Image& radiance) {
    Culling culling = culling_for(frame, frame.uniforms.to_clip);
    culling.both_sides = culling.both_sides || frame.packet.underwater;
    const DrawList list = meshes_.blended_draws(culling);
    if (list.quads == 0) return;
    quads_drawn_ += list.quads;

    gpu::Pass& pass = frame.graph.pass("blended", gpu::PassKind::draw);
    pass.colour(radiance, false);
    pass.depth_read_only(gbuffer.depth);
    const Drawing draw = prepare(frame, pass, list,
                                 {{slot_depth, pass.read(gbuffer.depth, frame.exact)},
                                  {slot_shadows, pass.read(shadows, frame.exact)}});
    const gpu::PipelineRecipe recipe{.shaders = {"blocks/block.vert", "blocks/blended.frag"},
                                     .constants = {0, frame.shadow_gathers()},
                                     .depth = gpu::DepthTest::read,
                                     .cull_back = !frame.packet.underwater,
                                     .blend = true};
    pass.record([draw, recipe](gpu::Commands& commands) {
        commands.use(recipe);
        draw(commands);
    });
}

BlockRenderer::Drawing BlockRenderer::prepare(const Frame& frame, gpu::Pass& pass, const DrawList& list,
                                              gpu::Bindings bindings) {
    struct Call {
        gpu::BufferSlice quads;
        VkBuffer indices;
        gpu::BufferSlice draws;
    };
    std::vector<Call> calls;
    for (const DrawList::Batch& batch : list.batches) {
        if (batch.draws.empty()) continue;
        const gpu::BufferSlice indices =
            batch.indices.empty() ? pass.read(quad_indices_) : frame.graph.upload(batch.indices);
        // Lavapipe 22.3 ignores the offset of an index buffer in indirect draws, so each draw carries it.
        std::vector<VkDrawIndexedIndirectCommand> draws = batch.draws;
        for (VkDrawIndexedIndirectCommand& draw : draws) draw.firstIndex += indices.offset / sizeof(uint32_t);
        calls.push_back(
            {pass.read(meshes_.pool().page(batch.page)), indices.buffer, frame.graph.upload(draws)});
    }
    bindings.insert(bindings.end(),
                    {frame.uniform_binding(), materials_.read_faces(pass), materials_.read_textures(pass)});
    return [calls, bindings](gpu::Commands& commands) {
        VkBuffer bound = VK_NULL_HANDLE;
        for (const Call& call : calls) {
            if (std::exchange(bound, call.quads.buffer) != call.quads.buffer) {
                gpu::Bindings with_quads = bindings;
                with_quads.emplace_back(slot_quads, call.quads);
                commands.bind(with_quads);
            }
            commands.draw_indirect(call.indices, call.draws);
        }
    };
}

}  // namespace gloam
