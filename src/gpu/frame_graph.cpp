#include "gpu/frame_graph.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <ranges>
#include <set>
#include <utility>

namespace gloam::gpu {
namespace {

constexpr size_t upload_block_bytes = size_t{4} << 20;
/// The strictest that a device may be about a buffer's offset.
constexpr size_t upload_alignment = 256;
constexpr uint32_t max_stamps = 512;

}  // namespace

std::vector<PassTime> by_name(const std::vector<PassTime>& times) {
    std::vector<PassTime> sums;
    for (const PassTime& time : times) {
        const auto sum = std::ranges::find(sums, time.name, &PassTime::name);
        (sum == sums.end() ? sums.emplace_back(PassTime{time.name}) : *sum).milliseconds += time.milliseconds;
    }
    return sums;
}

/// What must last until the device has finished a frame.
struct FrameGraph::Frame {
    explicit Frame(const Device& device)
        : pool(device, vkCreateCommandPool,
               VkCommandPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO,
                                       .queueFamilyIndex = device.queue_family()},
               vkDestroyCommandPool),
          done(device, vkCreateFence, VkFenceCreateInfo{.sType = VK_STRUCTURE_TYPE_FENCE_CREATE_INFO},
               vkDestroyFence),
          clock(device, vkCreateQueryPool,
                VkQueryPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                      .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                      .queryCount = max_stamps + 1},
                vkDestroyQueryPool),
          counter(device, sizeof(uint32_t), Memory::readback) {
        std::memset(counter.mapped(), 0, counter.size());
        const VkCommandBufferAllocateInfo info{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO,
                                               .commandPool = pool.get(),
                                               .commandBufferCount = 1};
        check(vkAllocateCommandBuffers(device.handle(), &info, &commands), "allocate commands");
    }

    Owned<VkCommandPool> pool;
    Owned<VkFence> done;
    Owned<VkQueryPool> clock;
    Buffer counter;
    VkCommandBuffer commands = VK_NULL_HANDLE;
    bool submitted = false;
    std::vector<std::string> pass_names;
    std::deque<Buffer> uploads;
    size_t uploaded = 0;  ///< Bytes used of the last of `uploads`.
    std::vector<std::shared_ptr<void>> replaced;
};

FrameGraph::FrameGraph(const Device& device, EmbeddedFiles spirv)
    : device_(device),
      pipelines_(device, spirv),
      building_(std::make_unique<Frame>(device)),
      drawing_(std::make_unique<Frame>(device)) {}

FrameGraph::~FrameGraph() {
    device_.wait_idle();
}

Image& FrameGraph::image(const std::string& name, const ImageShape& shape) {
    std::unique_ptr<Image>& image = images_[name];
    if (image && image->shape() != shape) building_->replaced.emplace_back(std::exchange(image, nullptr));
    if (!image) image = std::make_unique<Image>(device_, shape);
    return *image;
}

Buffer& FrameGraph::buffer(const std::string& name, size_t least_size) {
    std::unique_ptr<Buffer>& buffer = buffers_[name];
    if (buffer && buffer->size() < least_size)
        building_->replaced.emplace_back(std::exchange(buffer, nullptr));
    if (!buffer)
        buffer = std::make_unique<Buffer>(device_, std::bit_ceil(std::max(least_size, upload_alignment)),
                                          Memory::device);
    return *buffer;
}

Buffer& FrameGraph::fill(const std::string& name, BufferSlice staged) {
    Buffer& target = buffer(name, staged.size);
    if (staged.size > 0) store({{staged, &target, 0}});
    return target;
}

void FrameGraph::store(std::vector<Part> parts) {
    if (parts.empty()) return;
    Pass& copy = pass("upload", PassKind::copy);
    for (const Part& part : parts) copy.write(*part.to);
    copy.keep();
    copy.record([parts = std::move(parts)](Commands& commands) {
        for (const Part& part : parts) commands.copy(part.staged, *part.to, part.offset);
    });
}

void FrameGraph::store(BufferSlice staged, Image& image) {
    Pass& copy = pass("upload", PassKind::copy);
    copy.write(image);
    copy.keep();
    copy.record([staged, &image](Commands& commands) {
        const uint32_t layers = std::max(image.shape().layers, 1u);
        for (uint32_t layer = 0; layer < layers; ++layer)
            commands.copy({staged.buffer, staged.offset + staged.size / layers * layer}, image, layer, 0);
    });
}

void FrameGraph::forget(std::string_view prefix) {
    const auto drop = [&](auto& named) {
        for (auto entry = named.begin(); entry != named.end();) {
            if (entry->first.starts_with(prefix)) building_->replaced.emplace_back(std::move(entry->second));
            entry = entry->second ? std::next(entry) : named.erase(entry);
        }
    };
    drop(images_);
    drop(buffers_);
}

Buffer& FrameGraph::counter() {
    return building_->counter;
}

void FrameGraph::show_to_host(Buffer& buffer) {
    Pass& host = pass("read back", PassKind::copy);
    host.add({&buffer.history, nullptr, VK_PIPELINE_STAGE_2_HOST_BIT, VK_ACCESS_2_HOST_READ_BIT,
              VK_IMAGE_LAYOUT_UNDEFINED, false});
    host.keep();
}

BufferSlice FrameGraph::upload_bytes(std::span<const std::byte> bytes) {
    Frame& frame = *building_;
    if (frame.uploads.empty() || frame.uploaded + bytes.size() >= frame.uploads.back().size()) {
        frame.uploads.emplace_back(device_, std::max(bytes.size(), upload_block_bytes), Memory::upload);
        frame.uploaded = 0;
    }
    const BufferSlice slice{frame.uploads.back().handle(), frame.uploaded, bytes.size()};
    std::ranges::copy(bytes, frame.uploads.back().mapped() + slice.offset);
    frame.uploaded += (bytes.size() + upload_alignment - 1) / upload_alignment * upload_alignment;
    return slice;
}

void FrameGraph::submit_and_read(Image& image, std::span<std::byte> pixels) {
    Buffer readback(device_, pixels.size(), Memory::readback);
    Pass& copy = pass("read back", PassKind::copy);
    copy.read(image);
    copy.write(readback);
    copy.record([&](Commands& commands) { commands.copy(image, readback); });
    show_to_host(readback);
    submit();
    finish();
    std::memcpy(pixels.data(), readback.mapped(), pixels.size());
}

void FrameGraph::submit_for_display(Image& target, VkSemaphore acquired, VkSemaphore drawn) {
    target.history = {.write_stages = VK_PIPELINE_STAGE_2_ALL_TRANSFER_BIT};
    Pass& present = pass("present", PassKind::copy);
    present.add({&target.history, &target, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, 0,
                 VK_IMAGE_LAYOUT_PRESENT_SRC_KHR, false});
    present.keep();
    submit(acquired, drawn);
}

void FrameGraph::finish() {
    retire(*drawing_);
}

std::vector<const Pass*> FrameGraph::needed_passes() const {
    std::vector<const Pass*> needed;
    std::set<const History*> wanted;
    for (const Pass& pass : std::views::reverse(passes_)) {
        const auto feeds = [&](const Pass::Use& use) { return use.writes && wanted.contains(use.history); };
        if (!pass.kept_ && std::ranges::none_of(pass.uses_, feeds)) continue;
        needed.push_back(&pass);
        for (const Pass::Use& use : pass.uses_) wanted.insert(use.history);
    }
    std::ranges::reverse(needed);
    return needed;
}

void FrameGraph::submit(VkSemaphore wait, VkSemaphore signal) {
    show_to_host(counter());
    Frame& frame = *building_;
    const VkCommandBufferBeginInfo begin{.sType = VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO,
                                         .flags = VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT};
    check(vkBeginCommandBuffer(frame.commands, &begin), "start a frame");
    vkCmdResetQueryPool(frame.commands, frame.clock.get(), 0, max_stamps + 1);
    const auto stamp = [&] {
        vkCmdWriteTimestamp2(frame.commands, VK_PIPELINE_STAGE_2_ALL_COMMANDS_BIT, frame.clock.get(),
                             frame.pass_names.size());
    };
    stamp();
    for (const Pass* pass : needed_passes()) {
        const auto end_part = [&] {
            if (frame.pass_names.size() == max_stamps) return;
            frame.pass_names.push_back(pass->name_);
            stamp();
        };
        // A timestamp is the one command that makes lavapipe start filling without waiting for it to finish.
        pass->run(frame.commands, pipelines_, [&] {
            if (device_.is_software()) end_part();
        });
        if (pass->body_) end_part();
    }
    passes_.clear();
    check(vkEndCommandBuffer(frame.commands), "record a frame");

    const VkPipelineStageFlags wait_stage = VK_PIPELINE_STAGE_TRANSFER_BIT;
    const VkSubmitInfo info{.sType = VK_STRUCTURE_TYPE_SUBMIT_INFO,
                            .waitSemaphoreCount = wait ? 1u : 0u,
                            .pWaitSemaphores = &wait,
                            .pWaitDstStageMask = &wait_stage,
                            .commandBufferCount = 1,
                            .pCommandBuffers = &frame.commands,
                            .signalSemaphoreCount = signal ? 1u : 0u,
                            .pSignalSemaphores = &signal};
    check(vkQueueSubmit(device_.queue(), 1, &info, frame.done.get()), "draw a frame");
    frame.submitted = true;
    std::swap(building_, drawing_);
    retire(*building_);
}

void FrameGraph::retire(Frame& frame) {
    if (!std::exchange(frame.submitted, false)) return;
    check(vkWaitForFences(device_.handle(), 1, frame.done.address(), VK_TRUE, UINT64_MAX), "finish a frame");
    check(vkResetFences(device_.handle(), 1, frame.done.address()), "finish a frame");

    std::vector<uint64_t> stamps(frame.pass_names.size() + 1);
    check(vkGetQueryPoolResults(device_.handle(), frame.clock.get(), 0, stamps.size(),
                                stamps.size() * sizeof(uint64_t), stamps.data(), sizeof(uint64_t),
                                VK_QUERY_RESULT_64_BIT | VK_QUERY_RESULT_WAIT_BIT),
          "time a frame");
    const double tick_milliseconds = device_.properties().limits.timestampPeriod * 1e-6;
    pass_times_.clear();
    for (size_t i = 0; i < frame.pass_names.size(); ++i)
        pass_times_.push_back(
            {frame.pass_names[i],
             static_cast<double>(static_cast<int64_t>(stamps[i + 1] - stamps[i])) * tick_milliseconds});

    std::memcpy(&count_, frame.counter.mapped(), sizeof count_);
    std::memset(frame.counter.mapped(), 0, sizeof count_);

    check(vkResetCommandPool(device_.handle(), frame.pool.get(), 0), "finish a frame");
    frame.pass_names.clear();
    frame.replaced.clear();
    // One block serves an ordinary frame. More are needed only while a world loads.
    while (!frame.uploads.empty() &&
           (frame.uploads.size() > 1 || frame.uploads.back().size() > upload_block_bytes))
        frame.uploads.pop_back();
    frame.uploaded = 0;
}

}  // namespace gloam::gpu
