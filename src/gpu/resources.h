#pragma once

#include <cstddef>
#include <map>

#include "core/math.h"
#include "gpu/device.h"

namespace gloam::gpu {

/// What the frame graph remembers of a resource, from one frame to the next, to place barriers.
struct History {
    VkPipelineStageFlags2 write_stages = 0;
    VkAccessFlags2 write_access = 0;
    /// The stages that have already waited for that write.
    VkPipelineStageFlags2 read_stages = 0;
    VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
};

enum class Memory : uint8_t { device, upload, readback };

class Buffer {
public:
    Buffer(const Device& device, size_t size, Memory memory);

    VkBuffer handle() const { return buffer_.get(); }
    size_t size() const { return size_; }
    /// Null for Memory::device.
    std::byte* mapped() const { return mapped_; }
    /// All of it, as texels. Lavapipe fetches those several times as fast as it loads from a storage buffer.
    VkBufferView texels(VkFormat format);

    History history;

private:
    const Device* device_;
    Owned<VkDeviceMemory> memory_;
    Owned<VkBuffer> buffer_;
    std::map<VkFormat, Owned<VkBufferView>> views_;
    size_t size_;
    std::byte* mapped_ = nullptr;
};

struct BufferSlice {
    VkBuffer buffer = VK_NULL_HANDLE;
    size_t offset = 0;
    size_t size = 0;
};

struct ImageShape {
    VkFormat format = VK_FORMAT_UNDEFINED;
    ivec2 size{1};
    /// Zero for a plain image; otherwise it is an array.
    uint32_t layers = 0;
    uint32_t levels = 1;
    /// If not zero, it is a volume of so many slices.
    uint32_t slices = 0;

    friend bool operator==(const ImageShape&, const ImageShape&) = default;
};

inline bool has_stencil(VkFormat format) {
    return format == VK_FORMAT_D32_SFLOAT_S8_UINT;
}

/// Usable in every way that its format allows.
class Image {
public:
    Image(const Device& device, const ImageShape& shape);
    /// One that something else owns, and that is only copied to.
    Image(VkImage handle, const ImageShape& shape) : handle_(handle), shape_(shape) {}

    VkImage handle() const { return handle_; }
    VkImageView view() const { return view_.get(); }
    const ImageShape& shape() const { return shape_; }
    ivec2 size() const { return shape_.size; }
    bool is_depth() const { return shape_.format == VK_FORMAT_D32_SFLOAT || has_stencil(shape_.format); }
    VkImageSubresourceRange whole() const;

    History history;

private:
    Owned<VkDeviceMemory> memory_;
    Owned<VkImage> image_;
    Owned<VkImageView> view_;
    VkImage handle_;
    ImageShape shape_;
};

using Sampler = Owned<VkSampler>;

Sampler make_sampler(const Device& device, VkFilter filter, VkSamplerMipmapMode mipmaps,
                     VkSamplerAddressMode edges, int anisotropy = 1);

}  // namespace gloam::gpu
