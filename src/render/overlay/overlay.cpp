#include "render/overlay/overlay.h"

#include "render/blocks/materials.h"

namespace gloam {

void add_outlines(const Frame& frame, const GBuffer& gbuffer, gpu::Image& radiance) {
    if (frame.packet.outlines.empty()) return;
    constexpr double clearance = 0.004;
    const dvec3 eye = frame.packet.camera.position;
    std::vector<std::array<vec4, 2>> boxes;
    boxes.reserve(frame.packet.outlines.size());
    for (const auto& [low, high] : frame.packet.outlines)
        boxes.push_back({vec4(low - clearance - eye, 0), vec4(high + clearance - eye, 0)});

    gpu::Pass& pass = frame.graph.pass("outline", gpu::PassKind::draw);
    pass.colour(radiance, false);
    pass.depth_read_only(gbuffer.depth);
    pass.record([boxes, uniforms = frame.uniform_binding()](gpu::Commands& commands) {
        commands.use({.shaders = {"overlay/outline.vert", "overlay/outline.frag"},
                      .depth = gpu::DepthTest::read,
                      .blend = gpu::Blending::over});
        commands.bind({uniforms});
        for (const std::array<vec4, 2>& box : boxes) {
            commands.push(box);
            commands.draw(36);
        }
    });
}

gpu::Image& Overlay::add_passes(gpu::FrameGraph& graph, const ScreenPacket& packet,
                                std::span<gpu::Image* const> pictures, VkSampler exact) {
    gpu::Image& screen = graph.image("screen", {VK_FORMAT_R8G8B8A8_UNORM, packet.size});
    if (pictures.size() != 1 || packet.views[0].shown_size.value_or(packet.views[0].size) != packet.size) {
        gpu::Pass& clear = graph.pass("overlay", gpu::PassKind::draw);
        clear.colour(screen, true);
        clear.record([](gpu::Commands&) {});
    }
    for (size_t i = 0; i < pictures.size(); ++i) {
        gpu::Pass& pass = graph.pass("overlay", gpu::PassKind::copy);
        pass.read(*pictures[i]);
        pass.write(screen);
        const FramePacket& view = packet.views[i];
        pass.record([&screen, picture = pictures[i], corner = view.corner,
                     size = view.shown_size.value_or(view.size)](gpu::Commands& commands) {
            commands.stretch(*picture, screen, corner, size);
        });
    }

    const SpriteBatch& batch = packet.overlay;
    if (batch.sprites.empty()) return screen;
    gpu::Image& atlas = graph.image("atlas", {VK_FORMAT_R8G8B8A8_UNORM, batch.atlas->size});
    if (std::exchange(atlas_revision_, batch.atlas_revision) != batch.atlas_revision)
        upload_layers(graph, atlas, {{0, {*batch.atlas}}});
    gpu::Pass& pass = graph.pass("overlay", gpu::PassKind::draw);
    pass.colour(screen, false);
    const gpu::Bindings bindings{{slot_instances, graph.upload(batch.sprites)},
                                 {slot_source, pass.read(atlas, exact)}};
    pass.record(
        [bindings, count = batch.sprites.size(), scale = 2.0f / vec2(packet.size)](gpu::Commands& commands) {
            commands.use(
                {.shaders = {"overlay/sprite.vert", "overlay/sprite.frag"}, .blend = gpu::Blending::over});
            commands.bind(bindings);
            commands.push(scale);
            commands.draw(6 * count);
        });
    return screen;
}

}  // namespace gloam
