#include "gpu/device.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <span>

#include "core/error.h"

namespace gloam::gpu {
namespace {

constexpr const char* install_a_driver =
    "install your graphics card's Vulkan driver, or Debian's mesa-vulkan-drivers, which needs no card";

std::atomic<int> reports;

VkBool32 print_report(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                      VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                      const VkDebugUtilsMessengerCallbackDataEXT* report, void* /*user*/) {
    // One vertex shader serves several fragment shaders, which need not all use all that it gives.
    if (report->pMessageIdName && std::string_view(report->pMessageIdName).ends_with("OutputNotConsumed"))
        return VK_FALSE;
    ++reports;
    fmt::print(stderr, "Vulkan validation: {}\n", report->pMessage);
    return VK_FALSE;
}

int speed_rank(VkPhysicalDeviceType type) {
    if (type == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU) return 3;
    return type == VK_PHYSICAL_DEVICE_TYPE_CPU ? 1 : 2;
}

bool can_push_descriptors(VkPhysicalDevice physical) {
    return std::ranges::any_of(
        enumerate<VkExtensionProperties>(vkEnumerateDeviceExtensionProperties, physical, nullptr),
        [](const VkExtensionProperties& extension) {
            return std::string_view(extension.extensionName) == VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME;
        });
}

std::optional<uint32_t> find_queue_family(VkPhysicalDevice physical, VkSurfaceKHR surface) {
    constexpr VkQueueFlags needed = VK_QUEUE_GRAPHICS_BIT | VK_QUEUE_COMPUTE_BIT;
    const auto families =
        enumerate<VkQueueFamilyProperties>(vkGetPhysicalDeviceQueueFamilyProperties, physical);
    for (uint32_t i = 0; i < families.size(); ++i) {
        VkBool32 presents = VK_TRUE;
        if (surface) vkGetPhysicalDeviceSurfaceSupportKHR(physical, i, surface, &presents);
        if (presents == VK_TRUE && (families[i].queueFlags & needed) == needed) return i;
    }
    return std::nullopt;
}

}  // namespace

void check(VkResult result, const char* action) {
    if (result >= VK_SUCCESS) return;
    if (result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY)
        throw Error(fmt::format("the graphics device has too little memory to {}", action),
                    "lower --distance or --size");
    throw Error(
        fmt::format("the graphics device could not {} (Vulkan error {})", action, static_cast<int>(result)),
        "update its driver, or try --set gpu.device=llvmpipe");
}

Device::Device(const DeviceOptions& options) {
    try {
        create_instance(options);
        if (options.make_surface) surface_ = options.make_surface(instance_);
        choose_physical(options.name);
        create_device(options.plain);
    } catch (...) {
        destroy();
        throw;
    }
}

void Device::create_instance(const DeviceOptions& options) {
    if (volkInitialize() != VK_SUCCESS) throw Error("Vulkan is not installed", install_a_driver);
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .pEngineName = "Gloam",
                                        .apiVersion = VK_API_VERSION_1_3};
    const VkValidationFeatureEnableEXT synchronisation =
        VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT validation{.sType = VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT,
                                             .enabledValidationFeatureCount = 1,
                                             .pEnabledValidationFeatures = &synchronisation};
    const char* layer = "VK_LAYER_KHRONOS_validation";
    std::vector<const char*> extensions = options.window_extensions;
    if (options.validate)
        extensions.insert(extensions.end(),
                          {VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME});
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pNext = options.validate ? &validation : nullptr,
                                    .pApplicationInfo = &application,
                                    .enabledLayerCount = options.validate ? 1u : 0u,
                                    .ppEnabledLayerNames = &layer,
                                    .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
                                    .ppEnabledExtensionNames = extensions.data()};
    const VkResult result = vkCreateInstance(&info, nullptr, &instance_);
    if (result == VK_ERROR_LAYER_NOT_PRESENT)
        throw Error("the validation layers are not installed",
                    "install vulkan-validationlayers, or turn gpu.validate off");
    if (result != VK_SUCCESS) throw Error("there is no Vulkan driver", install_a_driver);
    volkLoadInstance(instance_);
    if (!options.validate) return;

    const VkDebugUtilsMessengerCreateInfoEXT messenger{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType =
            VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
        .pfnUserCallback = print_report};
    check(vkCreateDebugUtilsMessengerEXT(instance_, &messenger, nullptr, &messenger_), "start validation");
}

void Device::choose_physical(const std::string& name) {
    std::vector<std::string> usable;
    for (VkPhysicalDevice candidate : enumerate<VkPhysicalDevice>(vkEnumeratePhysicalDevices, instance_)) {
        VkPhysicalDeviceProperties properties;
        vkGetPhysicalDeviceProperties(candidate, &properties);
        const std::optional<uint32_t> family = find_queue_family(candidate, surface_);
        if (properties.apiVersion < VK_API_VERSION_1_3 || !family || !can_push_descriptors(candidate))
            continue;
        usable.emplace_back(properties.deviceName);
        if (absl::AsciiStrToLower(usable.back()).find(absl::AsciiStrToLower(name)) == std::string::npos)
            continue;
        if (physical_ && speed_rank(properties.deviceType) <= speed_rank(properties_.deviceType)) continue;
        physical_ = candidate;
        properties_ = properties;
        queue_family_ = *family;
    }
    if (usable.empty()) throw Error("no device here has Vulkan 1.3", install_a_driver);
    if (!physical_)
        throw BadInput(fmt::format("no graphics device is named '{}'", name),
                       fmt::format("choose from {}", fmt::join(usable, "; ")));
}

void Device::create_device(bool plain) {
    VkPhysicalDeviceFeatures able{};
    VkFormatProperties stencil{};
    if (!plain) {
        vkGetPhysicalDeviceFeatures(physical_, &able);
        vkGetPhysicalDeviceFormatProperties(physical_, VK_FORMAT_D32_SFLOAT_S8_UINT, &stencil);
    }
    features_ = {able.samplerAnisotropy == VK_TRUE, able.dualSrcBlend == VK_TRUE,
                 (stencil.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0};

    VkPhysicalDeviceVulkan13Features recent{.sType = VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_VULKAN_1_3_FEATURES,
                                            .synchronization2 = VK_TRUE,
                                            .dynamicRendering = VK_TRUE};
    const VkPhysicalDeviceFeatures features{.dualSrcBlend = able.dualSrcBlend,
                                            .depthClamp = VK_TRUE,
                                            .samplerAnisotropy = able.samplerAnisotropy,
                                            .shaderStorageImageWriteWithoutFormat = VK_TRUE};
    const float priority = 1;
    const VkDeviceQueueCreateInfo queue{.sType = VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO,
                                        .queueFamilyIndex = queue_family_,
                                        .queueCount = 1,
                                        .pQueuePriorities = &priority};
    std::vector<const char*> extensions{VK_KHR_PUSH_DESCRIPTOR_EXTENSION_NAME};
    if (surface_) extensions.push_back(VK_KHR_SWAPCHAIN_EXTENSION_NAME);
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = &recent,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queue,
                                  .enabledExtensionCount = static_cast<uint32_t>(extensions.size()),
                                  .ppEnabledExtensionNames = extensions.data(),
                                  .pEnabledFeatures = &features};
    check(vkCreateDevice(physical_, &info, nullptr, &device_), "start");
    volkLoadDevice(device_);
    vkGetDeviceQueue(device_, queue_family_, 0, &queue_);
}

void Device::destroy() {
    if (device_) vkDestroyDevice(device_, nullptr);
    if (surface_) vkDestroySurfaceKHR(instance_, surface_, nullptr);
    if (messenger_) vkDestroyDebugUtilsMessengerEXT(instance_, messenger_, nullptr);
    if (instance_) vkDestroyInstance(instance_, nullptr);
}

bool Device::offers(Feature feature, std::string_view instead) const {
    constexpr std::array names{"anisotropic filtering", "dual-source blending",
                               "a stencil buffer beside 32-bit depth"};
    const auto index = static_cast<size_t>(feature);
    if (!features_[index] && missed_.insert(feature).second)
        fmt::print(stderr, "{} lacks {}, so {}.\n", properties_.deviceName, names[index], instead);
    return features_[index];
}

size_t Device::memory() const {
    VkPhysicalDeviceMemoryProperties kinds;
    vkGetPhysicalDeviceMemoryProperties(physical_, &kinds);
    size_t largest = 0;
    for (const VkMemoryHeap& heap : std::span(kinds.memoryHeaps, kinds.memoryHeapCount))
        if ((heap.flags & VK_MEMORY_HEAP_DEVICE_LOCAL_BIT) != 0)
            largest = std::max<size_t>(largest, heap.size);
    return largest;
}

VkDeviceMemory Device::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags required,
                                VkMemoryPropertyFlags preferred) const {
    VkPhysicalDeviceMemoryProperties kinds;
    vkGetPhysicalDeviceMemoryProperties(physical_, &kinds);
    for (const VkMemoryPropertyFlags wanted : {preferred, required}) {
        for (uint32_t i = 0; i < kinds.memoryTypeCount; ++i) {
            if ((needs.memoryTypeBits >> i & 1) == 0 ||
                (kinds.memoryTypes[i].propertyFlags & wanted) != wanted)
                continue;
            const VkMemoryAllocateInfo info{.sType = VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO,
                                            .allocationSize = needs.size,
                                            .memoryTypeIndex = i};
            VkDeviceMemory memory = VK_NULL_HANDLE;
            if (vkAllocateMemory(device_, &info, nullptr, &memory) == VK_SUCCESS) return memory;
        }
    }
    check(VK_ERROR_OUT_OF_DEVICE_MEMORY, "hold the scene");
    return VK_NULL_HANDLE;
}

void Device::wait_idle() const {
    vkDeviceWaitIdle(device_);
}

int Device::validation_reports() {
    return reports;
}

}  // namespace gloam::gpu
