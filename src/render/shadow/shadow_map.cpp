#include "render/shadow/shadow_map.h"

namespace gloam {

void add_shadow_map(const Frame& frame, BlockRenderer& blocks, const ModelDraws& models,
                    const ShadowView& view, gpu::Image& atlas, ivec2 corner,
                    const std::function<void()>& then) {
    const auto [pass, draw] = blocks.add_casters(frame, view);
    pass.depth(atlas);
    pass.area(corner, view.size);
    pass.record(
        [draw_blocks = draw, draw_models = models.casters(pass, view), then](gpu::Commands& commands) {
            draw_blocks(commands);
            if (draw_models) draw_models(commands);
            then();
        });
}

}  // namespace gloam
