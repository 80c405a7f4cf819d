#pragma once

#include "assets/texture_library.h"
#include "render/frame.h"
#include "voxel/block_registry.h"

namespace gloam {

/// Adds a pass that fills layers of `image`, each from its mipmaps.
void upload_layers(gpu::FrameGraph& graph, gpu::Image& image,
                   const std::map<uint32_t, std::vector<Image>>& layers);

/// All of a face but its corners, as block_surface.glsl unpacks it.
uvec2 pack_look(const Face& face);
/// The way that its texture's right lies, and in w whether up is to the left of that or to the right.
vec4 tangent_of(const Face& face);

/// The registry's faces and textures on the device. It follows the registry as that grows.
class BlockMaterials {
public:
    BlockMaterials(const gpu::Device& device, const BlockRegistry& blocks, const TextureLibrary& library);

    void update(const Frame& frame);

    gpu::Binding read_faces(gpu::Pass& pass);
    gpu::Binding read_face_bounds(gpu::Pass& pass);
    Reader textures();

private:
    struct Layer {
        const Texture* texture;
        std::optional<size_t> shown_frame;
    };

    void upload_faces(gpu::FrameGraph& graph);
    void fit_textures(gpu::FrameGraph& graph);
    void upload_finishes(gpu::FrameGraph& graph);

    const BlockRegistry& blocks_;
    const TextureLibrary& library_;
    gpu::Buffer faces_;
    gpu::Sampler sampler_;

    /// By their anisotropy.
    std::map<int, gpu::Sampler> smooth_samplers_;
    VkSampler smooth_ = VK_NULL_HANDLE;
    gpu::Image* textures_ = nullptr;
    gpu::Image* finishes_ = nullptr;
    /// How many layers of that are up to date.
    uint32_t finished_ = 0;
    std::vector<Layer> layers_;
    size_t face_count_ = 0;
    uint64_t library_revision_ = 0;
};

}  // namespace gloam
