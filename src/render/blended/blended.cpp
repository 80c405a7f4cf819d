#include "render/blended/blended.h"

#include "render/blended/pieces.h"

namespace gloam {
namespace {

gpu::Image& add_copy(const Frame& frame, gpu::Image& radiance) {
    gpu::Image& copy = frame.image("opaque radiance", radiance.shape());
    gpu::Pass& pass = frame.graph.pass("blended", gpu::PassKind::copy);
    pass.read(radiance);
    pass.write(copy);
    pass.record([&](gpu::Commands& commands) { commands.stretch(radiance, copy, {}, copy.size()); });
    return copy;
}

}  // namespace

void add_blended(const Frame& frame, BlockRenderer& blocks, const BlockRenderer::Memory& memory,
                 const GBuffer& gbuffer, std::initializer_list<Reader> features, const Lamps& lamps,
                 gpu::Image& radiance) {
    const Pieces pieces(frame);
    blocks.cull_blended(frame, memory, pieces.places, [&](const QuadCuller::Seen& seen) {
        gpu::Image& scene = frame.preset.reflections ? add_copy(frame, radiance) : frame.blank();
        gpu::Buffer& texels = frame.graph.filled("pieces", pieces.texels);
        const bool is_dual =
            frame.graph.device().offers(gpu::Feature::dual_source_blending,
                                        "glass and water darken what is behind them, and do not colour it");

        gpu::Pass& pass = frame.graph.pass("blended", gpu::PassKind::draw);
        pass.colour(radiance, false);
        pass.depth_read_only(gbuffer.depth);
        const gpu::Bindings own{{slot_depth, pass.read(gbuffer.depth, frame.exact)},
                                {slot_scene, pass.read(scene, frame.exact)},
                                {slot_pieces, pass.read(texels, VK_FORMAT_R32G32B32A32_UINT)}};
        const gpu::PipelineRecipe recipe{
            .shaders = {"blended/blended.vert", "blended/blended.frag"},
            .constants =
                frame.constants({frame.preset.reflections, !pieces.places.empty(), is_dual, !lamps.empty(),
                                 lamps.any_cookie(), lamps.any_map(), frame.packet.underwater}),
            .depth = gpu::DepthTest::read,
            .cull_back = !frame.packet.underwater,
            .blend = is_dual ? gpu::Blending::filter : gpu::Blending::over};
        pass.record([draw = seen.prepare(pass, gather(pass, gather(pass, own, features), {lamps.reader()})),
                     recipe](gpu::Commands& commands) {
            commands.use(recipe);
            draw(commands, Draw::blend);
        });
    });
}

}  // namespace gloam
