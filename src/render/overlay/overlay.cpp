#include "render/overlay/overlay.h"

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
                      .blend = true});
        commands.bind({uniforms});
        for (const std::array<vec4, 2>& box : boxes) {
            commands.push(box);
            commands.draw(36);
        }
    });
}

void add_overlay(const Frame& frame, BlockMaterials& materials, gpu::Image& picture) {
    if (frame.packet.overlay.empty()) return;
    struct Rectangle {
        vec4 tint;
        vec2 corner, across, down;
        float layer;
    };
    const vec2 scale = 2.0f / vec2(picture.size());
    std::vector<Rectangle> rectangles;
    rectangles.reserve(frame.packet.overlay.size());
    for (const OverlayShape& shape : frame.packet.overlay)
        rectangles.push_back({shape.colour, shape.corner * scale - 1.0f, shape.across * scale,
                              shape.down * scale, static_cast<float>(shape.texture)});

    gpu::Pass& pass = frame.graph.pass("overlay", gpu::PassKind::draw);
    pass.colour(picture, false);
    pass.record(
        [rectangles, bindings = gpu::Bindings{frame.uniform_binding(), materials.read_textures(pass)}](
            gpu::Commands& commands) {
            commands.use({.shaders = {"overlay/rectangle.vert", "overlay/rectangle.frag"}, .blend = true});
            commands.bind(bindings);
            for (const Rectangle& rectangle : rectangles) {
                commands.push(rectangle);
                commands.draw(6);
            }
        });
}

}  // namespace gloam
