#pragma once

#include <optional>

#include "gpu/commands.h"

namespace gloam::gpu {

enum class PassKind : uint8_t { copy, compute, draw };

/// One step of a frame. It declares what it touches, and the graph places the barriers.
class Pass {
public:
    Pass(std::string name, PassKind kind) : name_(std::move(name)), kind_(kind) {}

    /// In a copy pass, as the source; otherwise as a texture.
    VkDescriptorImageInfo read(Image& image, VkSampler sampler = VK_NULL_HANDLE);
    /// In a copy pass, as the destination; otherwise as a storage image.
    VkDescriptorImageInfo write(Image& image);
    BufferSlice read(Buffer& buffer);
    VkBufferView read(Buffer& buffer, VkFormat texels);
    /// It may be read as well.
    BufferSlice write(Buffer& buffer);

    /// Draws on `image`, over what is there unless `clear`.
    void colour(Image& image, bool clear);
    /// Tests and writes `image`, perhaps after clearing it to the far plane, zero.
    void depth(Image& image, bool clear = true);
    /// Tests against `image`, which shaders may also read.
    void depth_read_only(Image& image);
    /// Draws on part of the attachments only.
    void area(ivec2 corner, ivec2 size);

    /// Runs even if no later pass reads what it writes.
    void keep() { kept_ = true; }
    void record(std::function<void(Commands&)> body) { body_ = std::move(body); }

private:
    friend class FrameGraph;

    struct Use {
        History* history;
        const Image* image;  ///< Null for a buffer.
        VkPipelineStageFlags2 stages;
        VkAccessFlags2 access;
        VkImageLayout layout;
        bool writes;
    };
    struct Attachment {
        const Image* image = nullptr;
        bool clear = false;
    };

    VkPipelineStageFlags2 stages() const;
    void add(const Use& use);
    void place_barriers(VkCommandBuffer buffer) const;
    void run(VkCommandBuffer buffer, PipelineCache& pipelines, const std::function<void()>& hand_over) const;

    std::string name_;
    PassKind kind_;
    std::vector<Use> uses_;
    Attachment colour_;
    Attachment depth_;
    std::optional<VkRect2D> area_;
    std::function<void(Commands&)> body_;
    bool kept_ = false;
};

}  // namespace gloam::gpu
