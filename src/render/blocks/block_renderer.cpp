#include "render/blocks/block_renderer.h"

namespace gloam {
namespace {

static_assert(sizeof(Quad) == quad_words * sizeof(uint32_t));

bool sees_by_flood(const Frame& frame) {
    return frame.settings.culling && frame.packet.in_the_open && !frame.packet.camera.height;
}

Culling culling_for(const Frame& frame, const mat4& to_clip, const VisibleSet* visible) {
    const bool on = frame.settings.culling;
    return {.eye = frame.packet.camera.position,
            .frustum = on ? std::optional(Frustum(to_clip)) : std::nullopt,
            .visible = visible,
            .parallel =
                frame.packet.camera.height ? std::optional<vec3>(-frame.packet.camera.forward) : std::nullopt,
            .both_sides = !on};
}

enum class Writes : uint8_t { depth, surfaces, both };

/// Draws the opaque quads, and then the cut-out ones.
void add_solid_pass(const Frame& frame, const GBuffer& gbuffer, const QuadCuller::Seen& seen, Writes writes,
                    bool is_first) {
    const bool counts = frame.settings.view == View::overdraw;
    gpu::Pass& pass = frame.graph.pass(writes == Writes::depth ? "depth" : "surfaces", gpu::PassKind::draw);
    if (writes != Writes::depth) pass.colour(gbuffer.surfaces, is_first && counts);
    writes == Writes::surfaces ? pass.depth_read_only(gbuffer.depth) : pass.depth(gbuffer.depth, is_first);
    gpu::Buffer& lightmaps = frame.lightmaps ? *frame.lightmaps : frame.graph.buffer("no lightmaps", 0);
    pass.record(
        [draw = seen.prepare(pass, {{slot_lightmaps, pass.read(lightmaps, VK_FORMAT_R32G32B32A32_UINT)}}),
         writes, counts, constants = frame.constants({})](gpu::Commands& commands) {
            for (const Draw kind : {Draw::opaque, Draw::cutout}) {
                gpu::PipelineRecipe recipe{
                    .shaders = {"blocks/block.vert"},
                    .constants = constants,
                    .depth = writes == Writes::surfaces ? gpu::DepthTest::read : gpu::DepthTest::write,
                    .cull_back = true,
                    .blend = counts ? gpu::Blending::over : gpu::Blending::none};
                recipe.constants[0] = kind == Draw::cutout;
                if (writes != Writes::depth)
                    recipe.shaders.emplace_back(counts ? "blocks/overdraw.frag" : "blocks/surface.frag");
                else if (kind == Draw::cutout)
                    recipe.shaders.emplace_back("blocks/depth.frag");
                commands.use(recipe);
                draw(commands, kind);
            }
        });
}

}  // namespace

BlockRenderer::BlockRenderer(gpu::FrameGraph& graph, const BlockRegistry& blocks,
                             const TextureLibrary& textures)
    : materials_(graph.device(), blocks, textures),
      meshes_(graph.device()),
      quad_indices_(graph.device(), sizeof(uint32_t) * 6 * ClusterList::Segment::part_quads,
                    gpu::Memory::device) {
    std::vector<uint32_t> indices;
    for (uint32_t quad = 0; quad < ClusterList::Segment::part_quads; ++quad)
        for (const uint32_t corner : {0, 1, 2, 0, 2, 3}) indices.push_back(quad * 4 + corner);
    graph.store({{graph.upload(indices), &quad_indices_, 0}});
}

QuadCuller BlockRenderer::camera_culler(const Frame& frame, const ClusterList& list, std::string name) {
    const QuadCuller::Target target{
        frame.uniforms.to_clip, frame.size,
        frame.packet.camera.height ? 1e18f : std::min(frame.uniforms.fog_end, 1e18f), true};
    return {frame,   list,       target,       std::move(name) + std::to_string(frame.view),
            meshes_, materials_, quad_indices_};
}

GBuffer BlockRenderer::add_surfaces(const Frame& frame, Memory& memory) {
    const bool counts = frame.settings.view == View::overdraw;
    const GBuffer gbuffer{
        frame.image("surfaces",
                    {counts ? VK_FORMAT_R16G16B16A16_SFLOAT : VK_FORMAT_R32G32B32A32_UINT, frame.size}),
        frame.image("depth", {VK_FORMAT_D32_SFLOAT, frame.size})};
    if (sees_by_flood(frame)) memory.visible.look_from(meshes_, frame.packet.camera.position);
    const Culling culling =
        culling_for(frame, frame.uniforms.to_clip, sees_by_flood(frame) ? &memory.visible : nullptr);
    QuadCuller culler = camera_culler(frame, solid_clusters(meshes_, culling), "solid");
    if (!frame.settings.culling || (memory.pyramid && memory.pyramid->size != frame.size))
        memory.pyramid.reset();

    const bool prepass = frame.preset.depth_prepass;
    const bool guesses = memory.pyramid.has_value();
    std::vector<QuadCuller::Seen> phases{memory.pyramid ? culler.guess(*memory.pyramid)
                                                        : culler.test(nullptr)};
    add_solid_pass(frame, gbuffer, phases[0], prepass ? Writes::depth : Writes::both, true);
    if (frame.settings.culling) {
        const DepthPyramid& pyramid = memory.pyramid.emplace(frame, gbuffer.depth);
        if (guesses)
            add_solid_pass(frame, gbuffer, phases.emplace_back(culler.correct(pyramid)),
                           prepass ? Writes::depth : Writes::both, false);
    }
    for (size_t i = 0; prepass && i < phases.size(); ++i)
        add_solid_pass(frame, gbuffer, phases[i], Writes::surfaces, i == 0);
    return gbuffer;
}

BlockRenderer::Casters BlockRenderer::add_casters(const Frame& frame, const ShadowView& view) {
    const bool floods = frame.settings.culling && view.towards_sun;
    if (floods) sunlit_.shine_from(meshes_, *view.towards_sun);
    Culling culling = culling_for(frame, view.to_clip, floods ? &sunlit_ : nullptr);
    culling.parallel = view.towards_sun;
    culling.viewpoint = view.lamp;
    culling.reach = view.reach;
    culling.plants = view.plants;
    QuadCuller culler(frame, solid_clusters(meshes_, culling), {view.to_clip, view.size}, "shadows", meshes_,
                      materials_, quad_indices_);
    const QuadCuller::Seen seen = culler.test(nullptr);
    gpu::Pass& pass = frame.graph.pass("shadows", gpu::PassKind::draw);
    return {pass, [draw = seen.prepare(pass, {}),
                   pushed = std::pair(view.to_clip, view.margin)](gpu::Commands& commands) {
                // Clamping flattens casters that lie between the cascade and the light on to its near side.
                gpu::PipelineRecipe recipe{.shaders = {"blocks/caster.vert"},
                                           .depth = gpu::DepthTest::write,
                                           .clamp_depth = true,
                                           .cull_back = true};
                for (const Draw kind : {Draw::opaque, Draw::cutout}) {
                    commands.use(recipe);
                    commands.push(pushed);
                    draw(commands, kind);
                    recipe.shaders.emplace_back("blocks/caster.frag");
                }
            }};
}

void BlockRenderer::add_tints(const Frame& frame, const ShadowView& view, gpu::Image& tints, ivec2 corner) {
    Culling culling = culling_for(frame, view.to_clip, nullptr);
    culling.parallel = view.towards_sun;
    QuadCuller culler(frame, stained_clusters(meshes_, culling), {view.to_clip, view.size}, "shadows",
                      meshes_, materials_, quad_indices_);
    const QuadCuller::Seen seen = culler.test(nullptr);
    gpu::Pass& pass = frame.graph.pass("shadows", gpu::PassKind::draw);
    pass.colour(tints, true);
    pass.area(corner, view.size);
    pass.record([draw = seen.prepare(pass, {}), to_clip = view.to_clip](gpu::Commands& commands) {
        commands.use({.shaders = {"shadow/tint.vert", "shadow/tint.frag"},
                      .clamp_depth = true,
                      .cull_back = true,
                      .blend = gpu::Blending::gather});
        commands.push(to_clip);
        draw(commands, Draw::blend);
    });
}

void BlockRenderer::cull_blended(const Frame& frame, const Memory& memory, std::span<const PiecePlace> pieces,
                                 const std::function<void(const QuadCuller::Seen&)>& draw) {
    Culling culling =
        culling_for(frame, frame.uniforms.to_clip, sees_by_flood(frame) ? &memory.visible : nullptr);
    culling.both_sides = culling.both_sides || frame.packet.underwater;
    QuadCuller culler = camera_culler(frame, blended_clusters(meshes_, culling, pieces), "blended");
    if (!culler.empty()) draw(culler.test(memory.pyramid ? &*memory.pyramid : nullptr));
}

}  // namespace gloam
