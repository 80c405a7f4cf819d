#include "gpu/commands.h"

#include <algorithm>
#include <stdexcept>

namespace gloam::gpu {
namespace {

VkImageSubresourceLayers level_of(const Image& image, uint32_t level) {
    return {image.whole().aspectMask, level, 0, 1};
}

VkBufferImageCopy whole_level(size_t offset, const Image& image, uint32_t level) {
    const uvec2 size(glm::max(image.size() >> static_cast<int>(level), 1));
    return {.bufferOffset = offset,
            .imageSubresource = level_of(image, level),
            .imageExtent = {size.x, size.y, 1}};
}

}  // namespace

void Commands::use(PipelineRecipe recipe) {
    recipe.colour_format = colour_format_;
    recipe.depth_format = depth_format_;
    pipeline_ = &pipelines_.get(recipe);
    vkCmdBindPipeline(buffer_, pipeline_->bind_point, pipeline_->handle.get());
}

void Commands::bind(const Bindings& bindings) {
    std::vector<VkWriteDescriptorSet> writes;
    for (const auto& [slot, type] : pipeline_->bindings) {
        const auto given = std::ranges::find(bindings, slot, &Binding::slot);
        if (given == bindings.end())
            throw std::logic_error("a shader's binding " + std::to_string(slot) + " was not given");
        writes.push_back({.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                          .dstBinding = slot,
                          .descriptorCount = 1,
                          .descriptorType = type,
                          .pImageInfo = &given->image,
                          .pBufferInfo = &given->buffer,
                          .pTexelBufferView = &given->texels});
    }
    vkCmdPushDescriptorSetKHR(buffer_, pipeline_->bind_point, pipeline_->layout.get(), 0, writes.size(),
                              writes.data());
}

void Commands::dispatch(ivec3 groups) {
    vkCmdDispatch(buffer_, groups.x, groups.y, groups.z);
}

void Commands::wait_for_compute() {
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_SHADER_WRITE_BIT,
                                  VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT};
    vkCmdPipelineBarrier(buffer_, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                         0, 1, &barrier, 0, nullptr, 0, nullptr);
}

void Commands::draw(uint32_t vertices, uint32_t instances, uint32_t first_vertex, uint32_t first_instance) {
    vkCmdDraw(buffer_, vertices, instances, first_vertex, first_instance);
}

void Commands::draw_indirect(VkBuffer indices, BufferSlice draw) {
    vkCmdBindIndexBuffer(buffer_, indices, 0, VK_INDEX_TYPE_UINT32);
    vkCmdDrawIndexedIndirect(buffer_, draw.buffer, draw.offset, 1, sizeof(VkDrawIndexedIndirectCommand));
}

void Commands::copy(BufferSlice from, const Buffer& to, size_t offset) {
    const VkBufferCopy region{from.offset, offset, from.size};
    vkCmdCopyBuffer(buffer_, from.buffer, to.handle(), 1, &region);
}

void Commands::copy(BufferSlice from, const Image& to, uint32_t layer, uint32_t level) {
    VkBufferImageCopy region = whole_level(from.offset, to, level);
    region.imageSubresource.baseArrayLayer = layer;
    vkCmdCopyBufferToImage(buffer_, from.buffer, to.handle(), to.history.layout, 1, &region);
}

void Commands::copy_cube(BufferSlice from, const Image& to, ivec3 corner, uint32_t side) {
    const VkBufferImageCopy region{from.offset,       0, 0, level_of(to, 0), {corner.x, corner.y, corner.z},
                                   {side, side, side}};
    vkCmdCopyBufferToImage(buffer_, from.buffer, to.handle(), to.history.layout, 1, &region);
}

void Commands::copy(const Image& from, const Buffer& to) {
    VkBufferImageCopy region = whole_level(0, from, 0);
    region.imageSubresource.layerCount = std::max(from.shape().layers, 1u);
    vkCmdCopyImageToBuffer(buffer_, from.handle(), from.history.layout, to.handle(), 1, &region);
}

void Commands::clear(const Image& image) {
    const VkClearColorValue zeros{};
    const VkImageSubresourceRange all = image.whole();
    vkCmdClearColorImage(buffer_, image.handle(), image.history.layout, &zeros, 1, &all);
}

void Commands::stretch(const Image& from, const Image& to, ivec2 corner, ivec2 size) {
    if (from.shape() == to.shape() && size == to.size()) {
        const VkImageCopy all{level_of(from, 0), {}, level_of(to, 0), {}, whole_level(0, to, 0).imageExtent};
        return vkCmdCopyImage(buffer_, from.handle(), from.history.layout, to.handle(), to.history.layout, 1,
                              &all);
    }
    const VkImageBlit region{level_of(from, 0),
                             {{}, {from.size().x, from.size().y, 1}},
                             level_of(to, 0),
                             {{corner.x, corner.y, 0}, {corner.x + size.x, corner.y + size.y, 1}}};
    vkCmdBlitImage(buffer_, from.handle(), from.history.layout, to.handle(), to.history.layout, 1, &region,
                   from.size() == size ? VK_FILTER_NEAREST : VK_FILTER_LINEAR);
}

}  // namespace gloam::gpu
