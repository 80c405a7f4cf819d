#pragma once

#include <deque>
#include <memory>

#include "gpu/pass.h"

namespace gloam::gpu {

struct PassTime {
    std::string name;
    double milliseconds = 0;
};

/// With those of one name added up.
std::vector<PassTime> by_name(const std::vector<PassTime>& times);

/// Collects one frame's passes, drops those whose work nothing uses, and runs the rest in order.
/// The next frame is built while the device draws this one.
class FrameGraph {
public:
    FrameGraph(const Device& device, EmbeddedFiles spirv);
    FrameGraph(const FrameGraph&) = delete;
    FrameGraph& operator=(const FrameGraph&) = delete;
    ~FrameGraph();

    const Device& device() const { return device_; }

    Pass& pass(std::string name, PassKind kind) { return passes_.emplace_back(std::move(name), kind); }
    /// The same image every frame, for as long as its shape is the same.
    Image& image(const std::string& name, const ImageShape& shape);

    /// The same buffer every frame, until it has to grow. What it holds is then lost.
    Buffer& buffer(const std::string& name, size_t least_size);
    /// A word that shaders may count something in during this frame.
    Buffer& counter();

    /// A copy of `items` that the device can read during this frame.
    template <class Item>
    BufferSlice upload(std::span<const Item> items) {
        return upload_bytes(std::as_bytes(items));
    }
    template <class Item>
    BufferSlice upload(const std::vector<Item>& items) {
        return upload(std::span(items));
    }

    /// The buffer of that name, filled with `items`. Unlike an upload, it can be read as texels.
    template <class Item>
    Buffer& filled(const std::string& name, const std::vector<Item>& items) {
        return fill(name, upload(items));
    }

    struct Part {
        BufferSlice staged;
        Buffer* to;
        size_t offset;
    };
    /// Copies uploads into buffers that outlast the frame.
    void store(std::vector<Part> parts);
    /// Fills a whole image, a layer after another.
    void store(BufferSlice staged, Image& image);
    /// Frees the images and buffers whose names start so.
    void forget(std::string_view prefix);

    /// Ends the frame by copying `image` to `pixels`, and waits for it.
    void submit_and_read(Image& image, std::span<std::byte> pixels);
    /// Ends the frame. `target` is a window's image, which is free once `acquired` is signalled.
    void submit_for_display(Image& target, VkSemaphore acquired, VkSemaphore drawn);
    /// Ends the frame.
    void submit() { submit(VK_NULL_HANDLE, VK_NULL_HANDLE); }
    /// Waits for every frame that has been submitted.
    void finish();

    /// Of the latest frame that is known to have finished.
    const std::vector<PassTime>& pass_times() const { return pass_times_; }
    /// Likewise.
    uint32_t count() const { return count_; }

private:
    struct Frame;

    BufferSlice upload_bytes(std::span<const std::byte> bytes);
    Buffer& fill(const std::string& name, BufferSlice staged);
    std::vector<const Pass*> needed_passes() const;
    void submit(VkSemaphore wait, VkSemaphore signal);
    void show_to_host(Buffer& buffer);
    void retire(Frame& frame);

    const Device& device_;
    PipelineCache pipelines_;
    std::map<std::string, std::unique_ptr<Image>> images_;
    std::map<std::string, std::unique_ptr<Buffer>> buffers_;
    std::deque<Pass> passes_;
    std::unique_ptr<Frame> building_;
    std::unique_ptr<Frame> drawing_;
    std::vector<PassTime> pass_times_;
    uint32_t count_ = 0;
};

}  // namespace gloam::gpu
