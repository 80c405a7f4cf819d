#pragma once

#include <compare>
#include <map>

#include "core/embedded.h"
#include "gpu/device.h"

namespace gloam::gpu {

enum class DepthTest : uint8_t { none, read, write };

enum class Blending : uint8_t {
    none,
    over,    ///< With premultiplied alpha. At zero alpha it adds.
    filter,  ///< What is there is multiplied by the shader's second output, and its first is added.
    gather,  ///< Colours are added, and the greatest alpha is kept.
};
enum class Stencil : uint8_t {
    none,
    mark,  ///< Writes no colour, and marks the pixels whose depth lies inside the closed shape that is drawn.
    spend,  ///< Draws its back faces on marked pixels, and unmarks them.
};

/// All that a pipeline is made from. Shaders are named by their source files.
struct PipelineRecipe {
    /// A compute shader, or a vertex shader and perhaps a fragment shader.
    std::vector<std::string_view> shaders;
    /// Specialisation constants, by id.
    std::vector<int32_t> constants;
    /// Greater is nearer.
    DepthTest depth = DepthTest::none;
    bool clamp_depth = false;
    bool cull_back = false;
    Blending blend = Blending::none;
    Stencil stencil = Stencil::none;
    // The pass fills these in.
    VkFormat colour_format = VK_FORMAT_UNDEFINED;
    VkFormat depth_format = VK_FORMAT_UNDEFINED;

    friend auto operator<=>(const PipelineRecipe&, const PipelineRecipe&) = default;
};

/// Its bindings are read from the SPIR-V, and pushed rather than allocated.
struct Pipeline {
    static constexpr uint32_t push_constant_bytes = 128;

    Pipeline(const Device& device, EmbeddedFiles spirv, const PipelineRecipe& recipe);

    VkPipelineBindPoint bind_point;
    std::map<uint32_t, VkDescriptorType> bindings;
    Owned<VkDescriptorSetLayout> set_layout;
    Owned<VkPipelineLayout> layout;
    Owned<VkPipeline> handle;
};

/// Makes each pipeline when it is first used, so that a feature which is off costs nothing.
class PipelineCache {
public:
    PipelineCache(const Device& device, EmbeddedFiles spirv) : device_(device), spirv_(spirv) {}

    const Pipeline& get(const PipelineRecipe& recipe) {
        return made_.try_emplace(recipe, device_, spirv_, recipe).first->second;
    }

private:
    const Device& device_;
    EmbeddedFiles spirv_;
    std::map<PipelineRecipe, Pipeline> made_;
};

}  // namespace gloam::gpu
