#pragma once

#include <memory>

#include "assets/texture_library.h"
#include "render/frame_packet.h"
#include "render/settings.h"
#include "voxel/block_registry.h"

namespace gloam {

namespace gpu {
class Device;
class Swapchain;
struct PassTime;
}  // namespace gpu

/// Turns frame packets into pixels. It keeps the meshes that packets have brought.
class Renderer {
public:
    /// All four must outlive it. A change to `settings` shows in the next frame.
    Renderer(const gpu::Device& device, const BlockRegistry& blocks, const TextureLibrary& textures,
             const RenderSettings& settings);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Takes in meshes ahead of the first frame, so that they need not all be held twice.
    void upload(const std::vector<MeshUpdate>& meshes);

    // Each of these draws one frame.
    void present(const ScreenPacket& packet, gpu::Swapchain& window);
    Image picture(const ScreenPacket& packet);
    Image picture(const FramePacket& packet);
    /// Short of tone mapping.
    FloatImage linear_picture(const FramePacket& packet);
    /// Draws the frame, and leaves it on the device. Returns once it is finished.
    void draw_unseen(const FramePacket& packet);

    /// These two are of the latest frame that has finished. Shadows' quads are not counted.
    size_t quads_drawn() const;
    const std::vector<gpu::PassTime>& pass_times() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gloam
