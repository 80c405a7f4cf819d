#include "gpu/swapchain.h"

#include <algorithm>

namespace gloam::gpu {
namespace {

/// Pictures arrive encoded already, so the format must not be one that encodes them again.
VkSurfaceFormatKHR choose_format(const Device& device) {
    const auto formats = enumerate<VkSurfaceFormatKHR>(vkGetPhysicalDeviceSurfaceFormatsKHR,
                                                       device.physical(), device.surface());
    const auto plain = std::ranges::find_if(formats, [](VkSurfaceFormatKHR offered) {
        return offered.format == VK_FORMAT_B8G8R8A8_UNORM || offered.format == VK_FORMAT_R8G8B8A8_UNORM;
    });
    check(plain == formats.end() ? VK_ERROR_FORMAT_NOT_SUPPORTED : VK_SUCCESS,
          "show 8-bit colour in a window");
    return *plain;
}

VkPresentModeKHR choose_mode(const Device& device, bool vsync) {
    const auto modes = enumerate<VkPresentModeKHR>(vkGetPhysicalDeviceSurfacePresentModesKHR,
                                                   device.physical(), device.surface());
    for (const VkPresentModeKHR fast : {VK_PRESENT_MODE_MAILBOX_KHR, VK_PRESENT_MODE_IMMEDIATE_KHR})
        if (!vsync && std::ranges::find(modes, fast) != modes.end()) return fast;
    return VK_PRESENT_MODE_FIFO_KHR;
}

}  // namespace

void Swapchain::present(FrameGraph& graph, Image& picture, ivec2 size) {
    if (size != size_) remake(size);
    if (size_ == ivec2(0)) return graph.submit();

    VkSemaphore acquired = acquired_[frame_++ % acquired_.size()].get();
    uint32_t index = 0;
    VkResult result = vkAcquireNextImageKHR(device_.handle(), swapchain_.get(), UINT64_MAX, acquired,
                                            VK_NULL_HANDLE, &index);
    if (result < VK_SUCCESS) {
        graph.submit();
    } else {
        Image& target = images_[index];
        Pass& pass = graph.pass("present", PassKind::copy);
        pass.read(picture);
        pass.write(target);
        pass.record([&](Commands& commands) { commands.stretch(picture, target, ivec2(0), target.size()); });
        graph.submit_for_display(target, acquired, drawn_[index].get());
        const VkPresentInfoKHR info{.sType = VK_STRUCTURE_TYPE_PRESENT_INFO_KHR,
                                    .waitSemaphoreCount = 1,
                                    .pWaitSemaphores = drawn_[index].address(),
                                    .swapchainCount = 1,
                                    .pSwapchains = swapchain_.address(),
                                    .pImageIndices = &index};
        result = vkQueuePresentKHR(device_.queue(), &info);
    }
    if (result == VK_ERROR_OUT_OF_DATE_KHR || result == VK_SUBOPTIMAL_KHR)
        size_ = ivec2(0);
    else
        check(result, "show a frame");
}

void Swapchain::remake(ivec2 size) {
    device_.wait_idle();
    VkSurfaceCapabilitiesKHR able;
    check(vkGetPhysicalDeviceSurfaceCapabilitiesKHR(device_.physical(), device_.surface(), &able),
          "measure the window");
    const VkExtent2D extent{
        std::clamp<uint32_t>(size.x, able.minImageExtent.width, able.maxImageExtent.width),
        std::clamp<uint32_t>(size.y, able.minImageExtent.height, able.maxImageExtent.height)};
    size_ = extent.width == 0 || extent.height == 0 ? ivec2(0) : size;
    if (size_ == ivec2(0)) return;

    const VkSurfaceFormatKHR format = choose_format(device_);
    const VkSwapchainCreateInfoKHR info{.sType = VK_STRUCTURE_TYPE_SWAPCHAIN_CREATE_INFO_KHR,
                                        .surface = device_.surface(),
                                        .minImageCount = std::max(able.minImageCount, 2u),
                                        .imageFormat = format.format,
                                        .imageColorSpace = format.colorSpace,
                                        .imageExtent = extent,
                                        .imageArrayLayers = 1,
                                        .imageUsage = VK_IMAGE_USAGE_TRANSFER_DST_BIT,
                                        .preTransform = able.currentTransform,
                                        .compositeAlpha = VK_COMPOSITE_ALPHA_OPAQUE_BIT_KHR,
                                        .presentMode = choose_mode(device_, vsync_),
                                        .clipped = VK_TRUE,
                                        .oldSwapchain = swapchain_.get()};
    swapchain_ = {device_, vkCreateSwapchainKHR, info, vkDestroySwapchainKHR};

    const VkSemaphoreCreateInfo semaphore{.sType = VK_STRUCTURE_TYPE_SEMAPHORE_CREATE_INFO};
    images_.clear();
    drawn_.clear();
    acquired_.clear();
    for (VkImage image : enumerate<VkImage>(vkGetSwapchainImagesKHR, device_.handle(), swapchain_.get())) {
        images_.emplace_back(image, ImageShape{format.format, {extent.width, extent.height}});
        drawn_.emplace_back(device_, vkCreateSemaphore, semaphore, vkDestroySemaphore);
        acquired_.emplace_back(device_, vkCreateSemaphore, semaphore, vkDestroySemaphore);
    }
}

}  // namespace gloam::gpu
