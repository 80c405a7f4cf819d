#pragma once

#include "assets/texture_library.h"
#include "gpu/frame_graph.h"
#include "voxel/block_registry.h"

namespace gloam {

/// Adds a pass that fills `image` from `levels`, each of which holds all its layers.
void upload_levels(gpu::FrameGraph& graph, gpu::Image& image, const std::vector<std::vector<Rgba8>>& levels);

/// The registry's faces and textures on the device. It follows the registry as that grows.
class BlockMaterials {
public:
    BlockMaterials(const gpu::Device& device, const BlockRegistry& blocks, const TextureLibrary& library);

    void update(gpu::FrameGraph& graph);

    gpu::Binding read_faces(gpu::Pass& pass);
    gpu::Binding read_textures(gpu::Pass& pass);
    bool any_metal() const { return any_metal_; }

private:
    void upload_textures(gpu::FrameGraph& graph, const std::vector<std::string>& names);

    const BlockRegistry& blocks_;
    const TextureLibrary& library_;
    gpu::Buffer faces_;
    gpu::Sampler sampler_;
    gpu::Image* textures_ = nullptr;
    size_t face_count_ = 0;
    bool any_metal_ = false;
};

}  // namespace gloam
