#pragma once

#include <volk.h>

#include <array>
#include <cstdint>
#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace gloam::gpu {

/// Throws Error, naming `action`, unless `result` is a success.
void check(VkResult result, const char* action);

/// What a device may lack.
enum class Feature : uint8_t { anisotropy, dual_source_blending, stencil };

struct DeviceOptions {
    /// Part of the name of the device to use. By default the fastest kind is taken.
    std::string name;
    /// Runs the validation layers, synchronisation checks included.
    bool validate = false;
    /// For a window: the instance extensions that it needs, and how to make its surface.
    std::vector<const char*> window_extensions;
    std::function<VkSurfaceKHR(VkInstance)> make_surface;
    /// Does without every Feature, as the plainest device would.
    bool plain = false;
};

/// A Vulkan 1.3 device and its one queue. There is one at a time.
class Device {
public:
    explicit Device(const DeviceOptions& options);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device() { destroy(); }

    VkDevice handle() const { return device_; }
    VkPhysicalDevice physical() const { return physical_; }
    VkSurfaceKHR surface() const { return surface_; }
    VkQueue queue() const { return queue_; }
    uint32_t queue_family() const { return queue_family_; }
    const VkPhysicalDeviceProperties& properties() const { return properties_; }
    bool is_software() const { return properties_.deviceType == VK_PHYSICAL_DEVICE_TYPE_CPU; }

    /// If it lacks the feature, this says so once, with what is done `instead`.
    bool offers(Feature feature, std::string_view instead) const;

    /// The size of its own largest heap, in bytes.
    size_t memory() const;
    /// `preferred` includes `required`.
    VkDeviceMemory allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags required,
                            VkMemoryPropertyFlags preferred) const;
    void wait_idle() const;

    /// How many warnings and errors the validation layers have printed in this process.
    static int validation_reports();

private:
    void create_instance(const DeviceOptions& options);
    void choose_physical(const std::string& name);
    void create_device(bool plain);
    void destroy();

    VkInstance instance_ = VK_NULL_HANDLE;
    VkDebugUtilsMessengerEXT messenger_ = VK_NULL_HANDLE;
    VkSurfaceKHR surface_ = VK_NULL_HANDLE;
    VkPhysicalDevice physical_ = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties properties_{};
    VkDevice device_ = VK_NULL_HANDLE;
    VkQueue queue_ = VK_NULL_HANDLE;
    uint32_t queue_family_ = 0;
    std::array<bool, 3> features_{};
    mutable std::set<Feature> missed_;
};

/// Owns one object of a device.
template <class Handle>
class Owned {
public:
    using Destroy = void (*)(VkDevice, Handle, const VkAllocationCallbacks*);

    Owned() = default;
    Owned(const Device& device, Handle handle, Destroy destroy)
        : device_(device.handle()), handle_(handle), destroy_(destroy) {}
    /// Makes it with one of the vkCreate functions.
    template <class Create, class Info>
    Owned(const Device& device, Create create, const Info& info, Destroy destroy)
        : Owned(device, VK_NULL_HANDLE, destroy) {
        check(create(device_, &info, nullptr, &handle_), "create an object");
    }
    Owned(Owned&& other) noexcept { swap(other); }
    Owned& operator=(Owned&& other) noexcept {
        swap(other);
        return *this;
    }
    ~Owned() {
        if (handle_) destroy_(device_, handle_, nullptr);
    }

    Handle get() const { return handle_; }
    const Handle* address() const { return &handle_; }

private:
    void swap(Owned& other) noexcept {
        std::swap(device_, other.device_);
        std::swap(handle_, other.handle_);
        std::swap(destroy_, other.destroy_);
    }

    VkDevice device_ = VK_NULL_HANDLE;
    Handle handle_ = VK_NULL_HANDLE;
    Destroy destroy_ = nullptr;
};

/// The list from one of Vulkan's count-then-fill functions.
template <class Item, class Function, class... Arguments>
std::vector<Item> enumerate(Function function, Arguments... arguments) {
    uint32_t count = 0;
    function(arguments..., &count, nullptr);
    std::vector<Item> items(count);
    function(arguments..., &count, items.data());
    return items;
}

}  // namespace gloam::gpu
