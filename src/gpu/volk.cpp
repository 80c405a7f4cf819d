// volk loads Vulkan at run time, so that commands which draw nothing work where it is missing.
#define VOLK_IMPLEMENTATION
#include <volk.h>
