#include "render/lamps/lamps.h"

#include <algorithm>

#include "render/lamps/lamp_clusters.h"
#include "render/lamps/lamp_record.h"

namespace gloam {
namespace {

/// As volume.vert makes them.
constexpr uint32_t volume_vertices = 8 * 6 * 6;

/// Where detail is reduced, no block is known to stop a lamp. So it fades out before its light gets there.
double share_shown(double furthest, const Frame& frame) {
    const double limit = std::min<double>(2 * frame.uniforms.leaves_close_at, 1e9);
    return 1 - glm::smoothstep(0.85 * limit, limit, furthest);
}

}  // namespace

Lamps::Lamps(Frame& frame, const ChunkMeshes& meshes, SolidCache& solids) : frame_(frame), solids_(solids) {
    if (!frame.is_finished()) return;
    const dvec3 eye = frame.packet.camera.position;
    const Frustum frustum(frame.uniforms.to_clip);
    for (const Lamp& lamp : frame.packet.lamps) {
        const dvec3 at = lamp.position - eye;
        const double share = lamp.is_directional() ? 1 : share_shown(glm::length(at) + lamp.range, frame);
        if (share * lamp.strength() > 0 &&
            (lamp.is_directional() || frustum.touches(at - lamp.range, at + lamp.range)))
            shown_.push_back({&lamp, source_of(lamp), share,
                              lamp.is_directional()
                                  ? INFINITY
                                  : lamp.range * lamp.range / (glm::length(at) + lamp.range)});
    }
    std::ranges::stable_sort(shown_, std::greater(), &Shown::prominence);
    solids.begin();
    std::erase_if(shown_, [&](const Shown& each) {
        const Lamp& lamp = *each.lamp;
        const BlockPos middle = block_of(lamp.is_directional() ? eye : lamp.position);
        return lamp.shadows && !solids.require(Box{middle, middle}.grown(
                                                   lamp.is_directional() ? directional_reach
                                                                         : static_cast<int>(lamp.range) + 1),
                                               meshes);
    });
    for (const Shown& each : shown_) spheres_.push_back(sphere_of(*each.lamp, eye));
    if (!empty()) lists_ = list_by_cluster(spheres_, frame);
}

void Lamps::prepare(LampMaps& maps, Cookies& cookies, BlockRenderer& blocks, const ModelDraws& models) {
    std::vector<size_t> mapped;
    std::vector<LampMaps::Source> sources;
    std::vector<vec4> texels;
    for (size_t i = 0; i < shown_.size(); ++i) {
        const auto& [lamp, source, share, prominence] = shown_[i];
        // From inside a cube, a map would not see the blocks beside it, which have no faces there.
        if (std::ssize(mapped) < frame_.preset.mapped_lamps && lamp->shadows && !lamp->is_directional() &&
            (lamp->mode != Lamp::Mode::baked || !frame_.lightmaps) &&
            !blocks.meshes().is_solid(source.position)) {
            mapped.push_back(i);
            sources.push_back(source);
        }
        any_cookie_ = any_cookie_ || !lamp->cookie.empty();
        std::ranges::copy(record_of(*lamp, frame_.packet.camera.position, share, cookies),
                          std::back_inserter(texels));
    }
    const std::vector<int> rows = maps.add_passes(frame_, sources, blocks, models);
    for (size_t i = 0; i < rows.size(); ++i)
        texels[mapped[i] * lamp_texels + 3].z = static_cast<float>(rows[i] * maps_per_row);
    any_map_ = !rows.empty();
    cookies.flush(frame_);

    gpu::FrameGraph& graph = frame_.graph;
    reader_ = [&records = graph.filled("lamps", texels), &lists = graph.filled("lamp lists", lists_),
               &solids = empty() ? graph.buffer("no solids", 0) : solids_.flush(graph),
               &atlas = any_map_ ? LampMaps::atlas(frame_) : frame_.blank(), &cookies,
               exact = frame_.exact](gpu::Pass& pass) -> gpu::Bindings {
        return {{slot_lamps, pass.read(records, VK_FORMAT_R32G32B32A32_SFLOAT)},
                {slot_lamp_lists, pass.read(lists, VK_FORMAT_R32_UINT)},
                {slot_solids, pass.read(solids, VK_FORMAT_R8_UINT)},
                {slot_lamp_maps, pass.read(atlas, exact)},
                {slot_cookies, cookies.read(pass)}};
    };
}

void Lamps::add_light(const GBuffer& gbuffer, gpu::Image& radiance) const {
    if (empty()) return;
    // An orthographic view has a far plane, which would cut a volume open.
    if (frame_.settings.lamp_culling == LampCulling::volumes && !frame_.packet.camera.height &&
        frame_.graph.device().offers(gpu::Feature::stencil, "lights are culled by clusters"))
        return add_volumes(gbuffer, radiance);
    gpu::Pass& pass = frame_.graph.pass("lights", gpu::PassKind::compute);
    frame_.record_pixels(
        pass, "lamps/clusters.comp", constants(),
        gather(pass, {{slot_target, pass.write(radiance)}}, {gbuffer.reader(frame_), reader_}), frame_.size);
}

void Lamps::add_volumes(const GBuffer& gbuffer, gpu::Image& radiance) const {
    gpu::Pass& pass = frame_.graph.pass("lights", gpu::PassKind::draw);
    pass.colour(radiance, false);
    pass.depth(frame_.image("stencil", {VK_FORMAT_D32_SFLOAT_S8_UINT, frame_.size}));
    const gpu::PipelineRecipe copy{.shaders = {"lamps/screen.vert", "lamps/copy_depth.frag"},
                                   .depth = gpu::DepthTest::write,
                                   .blend = gpu::Blending::over};
    const gpu::PipelineRecipe mark{
        .shaders = {"lamps/volume.vert"}, .depth = gpu::DepthTest::read, .stencil = gpu::Stencil::mark};
    const gpu::PipelineRecipe spend{.shaders = {"lamps/volume.vert", "lamps/volume.frag"},
                                    .constants = frame_.constants(constants()),
                                    .blend = gpu::Blending::over,
                                    .stencil = gpu::Stencil::spend};
    pass.record([=, bindings = gather(pass, {frame_.uniform_binding()}, {gbuffer.reader(frame_), reader_}),
                 count = shown_.size()](gpu::Commands& commands) {
        const auto draw = [&](const gpu::PipelineRecipe& recipe, uint32_t vertices, uint32_t lamp) {
            commands.use(recipe);
            commands.bind(bindings);
            commands.draw(vertices, 1, 0, lamp);
        };
        draw(copy, 3, 0);
        for (uint32_t lamp = 0; lamp < count; ++lamp) {
            draw(mark, volume_vertices, lamp);
            draw(spend, volume_vertices, lamp);
        }
    });
}

}  // namespace gloam
