#include "gpu/pipeline.h"

#include <spirv_cross_c.h>

#include <array>
#include <memory>
#include <stdexcept>

#include "gpu/resources.h"

namespace gloam::gpu {
namespace {

using Stages = std::vector<VkPipelineShaderStageCreateInfo>;

void read_bindings(std::span<const uint32_t> words, std::map<uint32_t, VkDescriptorType>& bindings) {
    constexpr std::array<std::pair<spvc_resource_type, VkDescriptorType>, 5> kinds{{
        // Only buffers are read without a sampler.
        {SPVC_RESOURCE_TYPE_SEPARATE_IMAGE, VK_DESCRIPTOR_TYPE_UNIFORM_TEXEL_BUFFER},
        {SPVC_RESOURCE_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER},
        {SPVC_RESOURCE_TYPE_STORAGE_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER},
        {SPVC_RESOURCE_TYPE_SAMPLED_IMAGE, VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER},
        {SPVC_RESOURCE_TYPE_STORAGE_IMAGE, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE},
    }};
    spvc_context context = nullptr;
    spvc_context_create(&context);
    const std::unique_ptr<spvc_context_s, decltype(&spvc_context_destroy)> owner(context,
                                                                                 spvc_context_destroy);
    spvc_parsed_ir parsed = nullptr;
    spvc_compiler compiler = nullptr;
    spvc_resources resources = nullptr;
    if (spvc_context_parse_spirv(context, words.data(), words.size(), &parsed) != SPVC_SUCCESS ||
        spvc_context_create_compiler(context, SPVC_BACKEND_NONE, parsed, SPVC_CAPTURE_MODE_TAKE_OWNERSHIP,
                                     &compiler) != SPVC_SUCCESS ||
        spvc_compiler_create_shader_resources(compiler, &resources) != SPVC_SUCCESS)
        throw std::logic_error(spvc_context_get_last_error_string(context));
    for (const auto& [kind, type] : kinds) {
        const spvc_reflected_resource* list = nullptr;
        size_t count = 0;
        spvc_resources_get_resource_list_for_type(resources, kind, &list, &count);
        for (const spvc_reflected_resource& resource : std::span(list, count))
            bindings[spvc_compiler_get_decoration(compiler, resource.id, SpvDecorationBinding)] = type;
    }
}

VkShaderStageFlagBits stage_of(std::string_view shader) {
    if (shader.ends_with(".comp")) return VK_SHADER_STAGE_COMPUTE_BIT;
    return shader.ends_with(".vert") ? VK_SHADER_STAGE_VERTEX_BIT : VK_SHADER_STAGE_FRAGMENT_BIT;
}

void make_layouts(const Device& device, Pipeline& pipeline) {
    std::vector<VkDescriptorSetLayoutBinding> slots;
    slots.reserve(pipeline.bindings.size());
    for (const auto& [binding, type] : pipeline.bindings)
        slots.push_back({binding, type, 1, VK_SHADER_STAGE_ALL});
    const VkDescriptorSetLayoutCreateInfo set{
        .sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
        .flags = VK_DESCRIPTOR_SET_LAYOUT_CREATE_PUSH_DESCRIPTOR_BIT_KHR,
        .bindingCount = static_cast<uint32_t>(slots.size()),
        .pBindings = slots.data()};
    pipeline.set_layout = {device, vkCreateDescriptorSetLayout, set, vkDestroyDescriptorSetLayout};
    const VkPushConstantRange constants{VK_SHADER_STAGE_ALL, 0, Pipeline::push_constant_bytes};
    const VkPipelineLayoutCreateInfo layout{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                            .setLayoutCount = 1,
                                            .pSetLayouts = pipeline.set_layout.address(),
                                            .pushConstantRangeCount = 1,
                                            .pPushConstantRanges = &constants};
    pipeline.layout = {device, vkCreatePipelineLayout, layout, vkDestroyPipelineLayout};
}

VkPipeline make_compute(const Device& device, const Stages& stages, VkPipelineLayout layout) {
    const VkComputePipelineCreateInfo info{
        .sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO, .stage = stages[0], .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateComputePipelines(device.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "compile a shader");
    return pipeline;
}

VkPipelineDepthStencilStateCreateInfo depth_state(const PipelineRecipe& recipe) {
    // Counting the faces that lie behind a point, and not those before it, is right wherever the camera is.
    const auto side = [&](VkStencilOp when_behind) {
        return recipe.stencil == Stencil::mark ? VkStencilOpState{.depthFailOp = when_behind,
                                                                  .compareOp = VK_COMPARE_OP_ALWAYS,
                                                                  .writeMask = 0xff}
                                               : VkStencilOpState{.passOp = VK_STENCIL_OP_ZERO,
                                                                  .compareOp = VK_COMPARE_OP_NOT_EQUAL,
                                                                  .compareMask = 0xff,
                                                                  .writeMask = 0xff};
    };
    return {.sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
            .depthTestEnable = recipe.depth != DepthTest::none,
            .depthWriteEnable = recipe.depth == DepthTest::write,
            .depthCompareOp = VK_COMPARE_OP_GREATER_OR_EQUAL,
            .stencilTestEnable = recipe.stencil != Stencil::none,
            .front = side(VK_STENCIL_OP_DECREMENT_AND_WRAP),
            .back = side(VK_STENCIL_OP_INCREMENT_AND_WRAP)};
}

VkPipelineColorBlendAttachmentState blend_state(const PipelineRecipe& recipe) {
    constexpr std::array kept{VK_BLEND_FACTOR_ZERO, VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                              VK_BLEND_FACTOR_SRC1_COLOR, VK_BLEND_FACTOR_ONE};
    return {.blendEnable = recipe.blend != Blending::none,
            .srcColorBlendFactor = VK_BLEND_FACTOR_ONE,
            .dstColorBlendFactor = kept[static_cast<size_t>(recipe.blend)],
            .srcAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
            .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
            .alphaBlendOp = recipe.blend == Blending::gather ? VK_BLEND_OP_MAX : VK_BLEND_OP_ADD,
            .colorWriteMask = recipe.stencil == Stencil::mark ? 0u : 0xfu};
}

VkCullModeFlags cull_mode(const PipelineRecipe& recipe) {
    if (recipe.stencil == Stencil::spend) return VK_CULL_MODE_FRONT_BIT;
    return recipe.cull_back ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE;
}

VkPipeline make_graphics(const Device& device, const Stages& stages, VkPipelineLayout layout,
                         const PipelineRecipe& recipe) {
    const uint32_t colours = recipe.colour_format == VK_FORMAT_UNDEFINED ? 0 : 1;
    const VkPipelineRenderingCreateInfo rendering{.sType = VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO,
                                                  .colorAttachmentCount = colours,
                                                  .pColorAttachmentFormats = &recipe.colour_format,
                                                  .depthAttachmentFormat = recipe.depth_format,
                                                  .stencilAttachmentFormat = has_stencil(recipe.depth_format)
                                                                                 ? recipe.depth_format
                                                                                 : VK_FORMAT_UNDEFINED};
    const VkPipelineVertexInputStateCreateInfo input{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO,
        .viewportCount = 1,
        .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO,
        .depthClampEnable = recipe.clamp_depth,
        .cullMode = cull_mode(recipe),
        .frontFace = VK_FRONT_FACE_COUNTER_CLOCKWISE,
        .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo multisample{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = VK_SAMPLE_COUNT_1_BIT};
    const VkPipelineDepthStencilStateCreateInfo depth = depth_state(recipe);
    const VkPipelineColorBlendAttachmentState over = blend_state(recipe);
    const VkPipelineColorBlendStateCreateInfo blend{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
        .attachmentCount = colours,
        .pAttachments = &over};
    constexpr std::array dynamic_states{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
        .dynamicStateCount = dynamic_states.size(),
        .pDynamicStates = dynamic_states.data()};
    const VkGraphicsPipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            .pNext = &rendering,
                                            .stageCount = static_cast<uint32_t>(stages.size()),
                                            .pStages = stages.data(),
                                            .pVertexInputState = &input,
                                            .pInputAssemblyState = &assembly,
                                            .pViewportState = &viewport,
                                            .pRasterizationState = &raster,
                                            .pMultisampleState = &multisample,
                                            .pDepthStencilState = &depth,
                                            .pColorBlendState = &blend,
                                            .pDynamicState = &dynamic,
                                            .layout = layout};
    VkPipeline pipeline = VK_NULL_HANDLE;
    check(vkCreateGraphicsPipelines(device.handle(), VK_NULL_HANDLE, 1, &info, nullptr, &pipeline),
          "compile a shader");
    return pipeline;
}

}  // namespace

Pipeline::Pipeline(const Device& device, EmbeddedFiles spirv, const PipelineRecipe& recipe) {
    std::vector<VkSpecializationMapEntry> entries;
    entries.reserve(recipe.constants.size());
    for (uint32_t id = 0; id < recipe.constants.size(); ++id) entries.push_back({id, id * 4, 4});
    const VkSpecializationInfo constants{static_cast<uint32_t>(entries.size()), entries.data(),
                                         entries.size() * 4, recipe.constants.data()};

    std::vector<Owned<VkShaderModule>> modules;
    Stages stages;
    for (const std::string_view shader : recipe.shaders) {
        const EmbeddedFile* file = find_file(spirv, shader);
        if (!file) throw std::logic_error(std::string(shader) + " is not among the shaders that were built");
        const std::span words(reinterpret_cast<const uint32_t*>(file->bytes.data()), file->bytes.size() / 4);
        read_bindings(words, bindings);
        const VkShaderModuleCreateInfo info{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                            .codeSize = words.size_bytes(),
                                            .pCode = words.data()};
        stages.push_back(
            {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
             .stage = stage_of(shader),
             .module = modules.emplace_back(device, vkCreateShaderModule, info, vkDestroyShaderModule).get(),
             .pName = "main",
             .pSpecializationInfo = &constants});
    }
    make_layouts(device, *this);
    const bool compute = stages[0].stage == VK_SHADER_STAGE_COMPUTE_BIT;
    bind_point = compute ? VK_PIPELINE_BIND_POINT_COMPUTE : VK_PIPELINE_BIND_POINT_GRAPHICS;
    handle = {device,
              compute ? make_compute(device, stages, layout.get())
                      : make_graphics(device, stages, layout.get(), recipe),
              vkDestroyPipeline};
}

}  // namespace gloam::gpu
