#pragma once

#include <span>

#include "gpu/pipeline.h"
#include "gpu/resources.h"

namespace gloam::gpu {

/// What a shader sees at one binding number.
struct Binding {
    Binding(uint32_t number, BufferSlice slice)
        : slot(number), buffer{slice.buffer, slice.offset, slice.size} {}
    Binding(uint32_t number, VkDescriptorImageInfo view) : slot(number), image(view) {}
    Binding(uint32_t number, VkBufferView view) : slot(number), texels(view) {}

    uint32_t slot;
    VkBufferView texels = VK_NULL_HANDLE;
    VkDescriptorBufferInfo buffer{};
    VkDescriptorImageInfo image{};
};

using Bindings = std::vector<Binding>;

/// Records the work of one pass.
class Commands {
public:
    Commands(VkCommandBuffer buffer, PipelineCache& pipelines, VkFormat colour_format, VkFormat depth_format,
             std::function<void()> hand_over)
        : buffer_(buffer),
          hand_over_(std::move(hand_over)),
          pipelines_(pipelines),
          colour_format_(colour_format),
          depth_format_(depth_format) {}

    void use(PipelineRecipe recipe);
    /// Gives the current pipeline all its bindings. Those that it does not use are ignored.
    void bind(const Bindings& bindings);
    template <class Constants>
    void push(const Constants& constants) {
        static_assert(sizeof constants <= Pipeline::push_constant_bytes);
        vkCmdPushConstants(buffer_, pipeline_->layout.get(), VK_SHADER_STAGE_ALL, 0, sizeof constants,
                           &constants);
    }

    void dispatch(ivec3 groups);
    /// What compute shaders have written so far is seen by those that follow.
    void wait_for_compute();
    void draw(uint32_t vertices, uint32_t instances = 1, uint32_t first_vertex = 0,
              uint32_t first_instance = 0);
    /// Draws one VkDrawIndexedIndirectCommand, with 32-bit indices.
    void draw_indirect(VkBuffer indices, BufferSlice draw);

    /// Lavapipe sets up triangles on one thread, and by itself starts to fill them only when a pass ends.
    /// This has it fill those so far while it sets up the next.
    void hand_over() { hand_over_(); }

    void copy(BufferSlice from, const Buffer& to, size_t offset);
    /// Fills one mip level of one layer.
    void copy(BufferSlice from, const Image& to, uint32_t layer, uint32_t level);
    /// Fills a cube in a volume.
    void copy_cube(BufferSlice from, const Image& to, ivec3 corner, uint32_t side);
    /// All its layers.
    void copy(const Image& from, const Buffer& to);
    /// To zeros.
    void clear(const Image& image);
    /// Fills a part of `to`, and converts the format.
    void stretch(const Image& from, const Image& to, ivec2 corner, ivec2 size);

private:
    VkCommandBuffer buffer_;
    std::function<void()> hand_over_;
    PipelineCache& pipelines_;
    const Pipeline* pipeline_ = nullptr;
    VkFormat colour_format_;
    VkFormat depth_format_;
};

}  // namespace gloam::gpu
