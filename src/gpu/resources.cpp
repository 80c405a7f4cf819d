#include "gpu/resources.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"

namespace gloam::gpu {
namespace {

VkImageUsageFlags usage_for(const Device& device, const ImageShape& shape) {
    VkFormatProperties format;
    vkGetPhysicalDeviceFormatProperties(device.physical(), shape.format, &format);
    const auto if_able = [&](VkFormatFeatureFlags feature, VkImageUsageFlags usage) {
        const bool suits = shape.slices == 0 && (shape.layers == 0 || usage == VK_IMAGE_USAGE_STORAGE_BIT);
        return (format.optimalTilingFeatures & feature) != 0 && suits ? usage : 0;
    };
    return VK_IMAGE_USAGE_SAMPLED_BIT | VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT |
           if_able(VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT,
                   VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT) |
           if_able(VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT) |
           if_able(VK_FORMAT_FEATURE_STORAGE_IMAGE_BIT, VK_IMAGE_USAGE_STORAGE_BIT);
}

}  // namespace

Buffer::Buffer(const Device& device, size_t size, Memory memory) : device_(&device), size_(size) {
    const VkBufferCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO,
        .size = size,
        .usage = VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT |
                 VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                 VK_BUFFER_USAGE_UNIFORM_TEXEL_BUFFER_BIT | VK_BUFFER_USAGE_INDEX_BUFFER_BIT |
                 VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT};
    buffer_ = {device, vkCreateBuffer, info, vkDestroyBuffer};
    VkMemoryRequirements needs;
    vkGetBufferMemoryRequirements(device.handle(), handle(), &needs);
    const VkMemoryPropertyFlags required =
        memory == Memory::device ? 0
                                 : VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    const VkMemoryPropertyFlags welcome =
        (memory == Memory::device ? VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT : 0) |
        (memory == Memory::readback ? VK_MEMORY_PROPERTY_HOST_CACHED_BIT : 0);
    memory_ = {device, device.allocate(needs, required, required | welcome), vkFreeMemory};
    check(vkBindBufferMemory(device.handle(), handle(), memory_.get(), 0), "bind a buffer");
    if (memory != Memory::device)
        check(vkMapMemory(device.handle(), memory_.get(), 0, VK_WHOLE_SIZE, 0,
                          reinterpret_cast<void**>(&mapped_)),
              "map a buffer");
}

VkBufferView Buffer::texels(VkFormat format) {
    const VkBufferViewCreateInfo info{.sType = VK_STRUCTURE_TYPE_BUFFER_VIEW_CREATE_INFO,
                                      .buffer = handle(),
                                      .format = format,
                                      .range = VK_WHOLE_SIZE};
    return views_.try_emplace(format, *device_, vkCreateBufferView, info, vkDestroyBufferView)
        .first->second.get();
}

Image::Image(const Device& device, const ImageShape& shape) : shape_(shape) {
    const VkPhysicalDeviceLimits& limits = device.properties().limits;
    const uvec2 size(shape.size);
    if (std::max(size.x, size.y) > limits.maxImageDimension2D || shape.layers > limits.maxImageArrayLayers)
        throw BadInput(fmt::format("this device's images stop at {} pixels a side and {} layers",
                                   limits.maxImageDimension2D, limits.maxImageArrayLayers),
                       "lower --size, shadow.resolution or the number of textures");
    const VkImageCreateInfo info{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                 .imageType = shape.slices > 0 ? VK_IMAGE_TYPE_3D : VK_IMAGE_TYPE_2D,
                                 .format = shape.format,
                                 .extent = {size.x, size.y, std::max(shape.slices, 1u)},
                                 .mipLevels = shape.levels,
                                 .arrayLayers = std::max(shape.layers, 1u),
                                 .samples = VK_SAMPLE_COUNT_1_BIT,
                                 .usage = usage_for(device, shape)};
    image_ = {device, vkCreateImage, info, vkDestroyImage};
    handle_ = image_.get();
    VkMemoryRequirements needs;
    vkGetImageMemoryRequirements(device.handle(), handle_, &needs);
    memory_ = {device, device.allocate(needs, 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT), vkFreeMemory};
    check(vkBindImageMemory(device.handle(), handle_, memory_.get(), 0), "bind an image");
    const VkImageViewType flat = shape.layers > 0 ? VK_IMAGE_VIEW_TYPE_2D_ARRAY : VK_IMAGE_VIEW_TYPE_2D;
    const VkImageViewCreateInfo view{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                     .image = handle_,
                                     .viewType = shape.slices > 0 ? VK_IMAGE_VIEW_TYPE_3D : flat,
                                     .format = shape.format,
                                     .subresourceRange = whole()};
    view_ = {device, vkCreateImageView, view, vkDestroyImageView};
}

VkImageSubresourceRange Image::whole() const {
    const VkImageAspectFlags stencil = has_stencil(shape_.format) ? VK_IMAGE_ASPECT_STENCIL_BIT : 0;
    return {stencil | (is_depth() ? VK_IMAGE_ASPECT_DEPTH_BIT : VK_IMAGE_ASPECT_COLOR_BIT), 0, shape_.levels,
            0, std::max(shape_.layers, 1u)};
}

Sampler make_sampler(const Device& device, VkFilter filter, VkSamplerMipmapMode mipmaps,
                     VkSamplerAddressMode edges, int anisotropy) {
    const VkSamplerCreateInfo info{.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                                   .magFilter = filter,
                                   .minFilter = filter,
                                   .mipmapMode = mipmaps,
                                   .addressModeU = edges,
                                   .addressModeV = edges,
                                   .addressModeW = edges,
                                   .anisotropyEnable = anisotropy > 1,
                                   .maxAnisotropy = static_cast<float>(anisotropy),
                                   .maxLod = VK_LOD_CLAMP_NONE};
    return {device, vkCreateSampler, info, vkDestroySampler};
}

}  // namespace gloam::gpu
