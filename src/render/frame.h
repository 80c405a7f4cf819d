#pragma once

#include "gpu/frame_graph.h"
#include "render/bake/baked_light.h"
#include "render/frame_packet.h"
#include "render/settings.h"
#include "render/shader_interface.h"

namespace gloam {

/// Each clamps at the edges.
struct Samplers {
    explicit Samplers(const gpu::Device& device);

    gpu::Sampler exact;
    gpu::Sampler smooth;
};

/// What the passes of one frame share. It lasts until the graph is submitted.
struct Frame {
    /// Fills in the uniforms that follow from the packet and the settings alone. `index` is the view's place
    /// among those on the screen.
    Frame(gpu::FrameGraph& into, const FramePacket& shown, const RenderSettings& chosen,
          const Samplers& samplers, size_t index);

    /// One of this view's own images.
    gpu::Image& image(const std::string& name, const gpu::ImageShape& shape) const {
        return graph.image(name + std::to_string(view), shape);
    }
    /// Stands in for an image that a shader declares and, in this frame, does not read.
    gpu::Image& blank(uint32_t layers = 0, uint32_t slices = 0) const;
    gpu::Binding uniform_binding() const { return {slot_frame, uniform_buffer}; }
    /// A shader's own specialisation constants, followed by those of features.glsl.
    std::vector<int32_t> constants(std::vector<int32_t> own) const;
    /// Runs a shader that includes pixel_run.glsl over `pixels`.
    void record_pixels(gpu::Pass& pass, std::string_view shader, std::vector<int32_t> own_constants,
                       gpu::Bindings bindings, ivec2 pixels, float pushed = 0) const;
    /// Moves the picture by a part of a pixel.
    void set_jitter(vec2 pixels);

    bool is_finished() const { return settings.view == View::final; }
    bool is_traced() const { return settings.quality == Quality::photo && !packet.hurried; }
    bool has_ambience() const { return preset.occlusion > 0 || preset.shafts > 0; }

    gpu::FrameGraph& graph;
    const FramePacket& packet;
    const RenderSettings& settings;
    Preset preset;
    VkSampler exact;
    VkSampler smooth;
    ivec2 size;  ///< Of the scene's buffers, with supersampling.
    size_t view;
    int anisotropy;
    FrameUniforms uniforms{};
    gpu::BufferSlice uniform_buffer;
    int32_t cascade_count = 1;
    /// Stained glass colours the sun's light.
    bool has_tints = false;
    /// Null unless some light is baked. There may then be a probe's light for each of the packet's models.
    gpu::Buffer* lightmaps = nullptr;
    std::vector<std::optional<BakedLight>> probes;
};

/// Declares what a pass reads of one feature, and gives the bindings for it.
using Reader = std::function<gpu::Bindings(gpu::Pass&)>;

/// `bindings`, and those of the readers.
gpu::Bindings gather(gpu::Pass& pass, gpu::Bindings bindings, std::initializer_list<Reader> readers);

/// The opaque scene, before it is lit.
struct GBuffer {
    gpu::Image& surfaces;  ///< Packed by surface.glsl.
    gpu::Image& depth;

    Reader reader(const Frame& frame) const;
};

}  // namespace gloam
