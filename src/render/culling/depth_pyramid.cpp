#include "render/culling/depth_pyramid.h"

namespace gloam {
namespace {

/// As depth_pyramid.comp takes it.
struct Level {
    ivec2 source_size;
    int source_row;
    int row;

    ivec2 size() const { return (source_size + 3) / 4; }
};

}  // namespace

DepthPyramid::DepthPyramid(const Frame& frame, gpu::Image& depth)
    : size(frame.size), camera(frame.packet.camera) {
    std::array<Level, pyramid_levels> levels{{{size, 0, 0}}};
    for (int i = 1; i < pyramid_levels; ++i) {
        const Level& finer = levels[i - 1];
        rows[i] = finer.row + finer.size().y;
        levels[i] = {finer.size(), finer.row, rows[i]};
    }
    image = &frame.image("depth pyramid", {VK_FORMAT_R32_SFLOAT,
                                           {levels[0].size().x, levels.back().row + levels.back().size().y}});
    gpu::Pass& pass = frame.graph.pass("culling", gpu::PassKind::compute);
    const gpu::Bindings bindings{{slot_depth, pass.read(depth, frame.exact)},
                                 {slot_target, pass.write(*image)}};
    pass.keep();
    pass.record([bindings, levels](gpu::Commands& commands) {
        for (const Level& level : levels) {
            if (level.row > 0) commands.wait_for_compute();
            commands.use({.shaders = {"culling/depth_pyramid.comp"}, .constants = {level.row == 0 ? 1 : 0}});
            commands.bind(bindings);
            commands.push(level);
            commands.dispatch({(level.size() + 7) / 8, 1});
        }
    });
}

}  // namespace gloam
