#pragma once

#include "assets/texture_library.h"
#include "gpu/frame_graph.h"
#include "voxel/block_registry.h"

namespace gloam {

/// Adds a pass that fills layers of `image`, each from its mipmaps.
void upload_layers(gpu::FrameGraph& graph, gpu::Image& image,
                   const std::map<uint32_t, std::vector<Image>>& layers);

/// All of a face but its corners, as block_surface.glsl unpacks it.
uvec2 pack_finish(const Face& face);

/// The registry's faces and textures on the device. It follows the registry as that grows.
class BlockMaterials {
public:
    BlockMaterials(const gpu::Device& device, const BlockRegistry& blocks, const TextureLibrary& library);

    /// `seconds` chooses the frames of animated textures.
    void update(gpu::FrameGraph& graph, double seconds);

    gpu::Binding read_faces(gpu::Pass& pass);
    gpu::Binding read_face_bounds(gpu::Pass& pass);
    gpu::Binding read_textures(gpu::Pass& pass);
    bool any_metal() const { return any_metal_; }

private:
    struct Layer {
        const Texture* texture;
        std::optional<size_t> shown_frame;
    };

    void upload_faces(gpu::FrameGraph& graph);
    void fit_textures(gpu::FrameGraph& graph);

    const BlockRegistry& blocks_;
    const TextureLibrary& library_;
    gpu::Buffer faces_;
    gpu::Sampler sampler_;

    gpu::Image* textures_ = nullptr;
    std::vector<Layer> layers_;
    size_t face_count_ = 0;
    uint64_t library_revision_ = 0;
    bool any_metal_ = false;
};

}  // namespace gloam
