#pragma once

#include "gpu/frame_graph.h"
#include "render/frame_packet.h"
#include "render/settings.h"
#include "render/shader_interface.h"

namespace gloam {

/// What the passes of one frame share. It lasts until the graph is submitted.
struct Frame {
    gpu::FrameGraph& graph;
    const FramePacket& packet;
    const RenderSettings& settings;
    VkSampler exact;  ///< Does not filter.
    ivec2 size;       ///< Of the scene's buffers, with supersampling.
    size_t view;      ///< Its place among those on the screen.
    FrameUniforms uniforms{};
    gpu::BufferSlice uniform_buffer;
    int32_t cascade_count = 1;

    /// One of this view's own images.
    gpu::Image& image(const std::string& name, const gpu::ImageShape& shape) const {
        return graph.image(name + std::to_string(view), shape);
    }
    /// Runs a shader that includes pixel_run.glsl over `pixels`.
    void record_pixels(gpu::Pass& pass, std::string_view shader, std::vector<int32_t> constants,
                       const gpu::Bindings& bindings, ivec2 pixels) const {
        const int run = graph.device().is_software() ? 20 : 1;
        const int ways = graph.device().is_software() ? 4 : 1;
        gpu::PipelineRecipe recipe{.shaders = {shader}, .constants = std::move(constants)};
        recipe.constants.resize(run_length_id);
        recipe.constants.push_back(run);
        pass.record([=, uniforms = uniform_binding()](gpu::Commands& commands) {
            gpu::Bindings all = bindings;
            all.push_back(uniforms);
            commands.use(recipe);
            commands.bind(all);
            commands.dispatch(
                {(pixels.x + 16 * run - 1) / (16 * run), (pixels.y + 4 * ways - 1) / (4 * ways), ways});
        });
    }
    gpu::Binding uniform_binding() const { return {slot_frame, uniform_buffer}; }
    int32_t shadow_gathers() const { return settings.preset().shadow_filter == ShadowFilter::pcf ? 2 : 1; }
};

/// The opaque scene, before it is lit.
struct GBuffer {
    gpu::Image& surfaces;  ///< Packed by surface.glsl.
    gpu::Image& depth;
};

}  // namespace gloam
