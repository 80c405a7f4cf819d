#include "gpu/pass.h"

#include <algorithm>

namespace gloam::gpu {
namespace {

constexpr VkPipelineStageFlags2 depth_stages =
    VK_PIPELINE_STAGE_2_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_2_LATE_FRAGMENT_TESTS_BIT;

VkImageLayout read_only_layout(const Image& image) {
    return image.is_depth() ? VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL
                            : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
}

VkRenderingAttachmentInfo attachment_info(const Image* image, bool clear) {
    if (!image) return {};
    const bool read_only = image->history.layout == read_only_layout(*image);
    return {.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
            .imageView = image->view(),
            .imageLayout = image->history.layout,
            .loadOp = clear ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_LOAD,
            .storeOp = read_only ? VK_ATTACHMENT_STORE_OP_NONE : VK_ATTACHMENT_STORE_OP_STORE};
}

}  // namespace

VkPipelineStageFlags2 Pass::stages() const {
    if (kind_ == PassKind::copy) return VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT;
    if (kind_ == PassKind::compute) return VK_PIPELINE_STAGE_2_COMPUTE_SHADER_BIT;
    return VK_PIPELINE_STAGE_2_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_2_INDEX_INPUT_BIT |
           VK_PIPELINE_STAGE_2_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_2_FRAGMENT_SHADER_BIT;
}

void Pass::add(const Use& use) {
    const auto earlier = std::ranges::find(uses_, use.history, &Use::history);
    if (earlier == uses_.end()) return uses_.push_back(use);
    earlier->stages |= use.stages;
    earlier->access |= use.access;
}

VkDescriptorImageInfo Pass::read(Image& image, VkSampler sampler) {
    const VkImageLayout layout =
        kind_ == PassKind::copy ? VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL : read_only_layout(image);
    add({&image.history, &image, stages(), VK_ACCESS_2_MEMORY_READ_BIT, layout, false});
    return {sampler, image.view(), layout};
}

VkDescriptorImageInfo Pass::write(Image& image) {
    const VkImageLayout layout =
        kind_ == PassKind::copy ? VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL : VK_IMAGE_LAYOUT_GENERAL;
    add({&image.history, &image, stages(), VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT, layout,
         true});
    return {VK_NULL_HANDLE, image.view(), layout};
}

BufferSlice Pass::read(Buffer& buffer) {
    add({&buffer.history, nullptr, stages(), VK_ACCESS_2_MEMORY_READ_BIT, VK_IMAGE_LAYOUT_UNDEFINED, false});
    return {buffer.handle(), 0, buffer.size()};
}

VkBufferView Pass::read(Buffer& buffer, VkFormat texels) {
    read(buffer);
    return buffer.texels(texels);
}

BufferSlice Pass::write(Buffer& buffer) {
    add({&buffer.history, nullptr, stages(), VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT,
         VK_IMAGE_LAYOUT_UNDEFINED, true});
    return {buffer.handle(), 0, buffer.size()};
}

void Pass::colour(Image& image, bool clear) {
    colour_ = {&image, clear};
    add({&image.history, &image, VK_PIPELINE_STAGE_2_COLOR_ATTACHMENT_OUTPUT_BIT,
         VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT, VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
         true});
}

void Pass::depth(Image& image, bool clear) {
    depth_ = {&image, clear};
    add({&image.history, &image, depth_stages, VK_ACCESS_2_MEMORY_READ_BIT | VK_ACCESS_2_MEMORY_WRITE_BIT,
         VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL, true});
}

void Pass::depth_read_only(Image& image) {
    depth_ = {&image, false};
    add({&image.history, &image, depth_stages, VK_ACCESS_2_MEMORY_READ_BIT, read_only_layout(image), false});
}

void Pass::area(ivec2 corner, ivec2 size) {
    area_ = {{corner.x, corner.y}, {static_cast<uint32_t>(size.x), static_cast<uint32_t>(size.y)}};
}

void Pass::place_barriers(VkCommandBuffer buffer) const {
    std::vector<VkMemoryBarrier2> memory;
    std::vector<VkImageMemoryBarrier2> images;
    for (const Use& use : uses_) {
        History& past = *use.history;
        // A change of layout rewrites the image, so it orders like a write.
        const bool rewrites = use.writes || use.layout != past.layout;
        if (!rewrites && (use.stages & ~past.read_stages) == 0) continue;
        const VkPipelineStageFlags2 after = past.write_stages | (rewrites ? past.read_stages : 0);
        if (use.image)
            images.push_back({VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER_2, nullptr, after, past.write_access,
                              use.stages, use.access, past.layout, use.layout, VK_QUEUE_FAMILY_IGNORED,
                              VK_QUEUE_FAMILY_IGNORED, use.image->handle(), use.image->whole()});
        else
            memory.push_back({VK_STRUCTURE_TYPE_MEMORY_BARRIER_2, nullptr, after, past.write_access,
                              use.stages, use.access});

        if (use.writes)
            past = {use.stages, VK_ACCESS_2_MEMORY_WRITE_BIT, 0, use.layout};
        else if (rewrites)
            past = {use.stages, 0, use.stages, use.layout};
        else
            past.read_stages |= use.stages;
    }
    const VkDependencyInfo dependency{.sType = VK_STRUCTURE_TYPE_DEPENDENCY_INFO,
                                      .memoryBarrierCount = static_cast<uint32_t>(memory.size()),
                                      .pMemoryBarriers = memory.data(),
                                      .imageMemoryBarrierCount = static_cast<uint32_t>(images.size()),
                                      .pImageMemoryBarriers = images.data()};
    vkCmdPipelineBarrier2(buffer, &dependency);
}

void Pass::run(VkCommandBuffer buffer, PipelineCache& pipelines,
               const std::function<void()>& hand_over) const {
    place_barriers(buffer);
    if (!body_) return;
    const auto format = [](const Attachment& target) {
        return target.image ? target.image->shape().format : VK_FORMAT_UNDEFINED;
    };
    Commands commands(buffer, pipelines, format(colour_), format(depth_), hand_over);
    if (kind_ != PassKind::draw) return body_(commands);

    const uvec2 size((colour_.image ? colour_.image : depth_.image)->size());
    const VkRect2D area = area_.value_or(VkRect2D{{}, {size.x, size.y}});
    const VkRenderingAttachmentInfo colour = attachment_info(colour_.image, colour_.clear);
    const VkRenderingAttachmentInfo depth = attachment_info(depth_.image, depth_.clear);
    const VkRenderingInfo rendering{.sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
                                    .renderArea = area,
                                    .layerCount = 1,
                                    .colorAttachmentCount = colour_.image ? 1u : 0u,
                                    .pColorAttachments = &colour,
                                    .pDepthAttachment = depth_.image ? &depth : nullptr,
                                    .pStencilAttachment = has_stencil(format(depth_)) ? &depth : nullptr};
    const vec4 rectangle(area.offset.x, area.offset.y, area.extent.width, area.extent.height);
    const VkViewport viewport{rectangle.x, rectangle.y, rectangle.z, rectangle.w, 0, 1};
    vkCmdBeginRendering(buffer, &rendering);
    vkCmdSetViewport(buffer, 0, 1, &viewport);
    vkCmdSetScissor(buffer, 0, 1, &area);
    body_(commands);
    vkCmdEndRendering(buffer);
}

}  // namespace gloam::gpu
