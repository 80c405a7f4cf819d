#pragma once

#include <memory>

#include "assets/texture_library.h"
#include "render/frame_packet.h"
#include "render/settings.h"
#include "render/trace/photo.h"
#include "voxel/block_registry.h"

namespace gloam {

class JobPool;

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

    /// Photos and bakes need copies of the meshes that it takes from now on, and `budget` bytes of the
    /// device. Returns whether it has only now begun to keep them.
    bool start_tracing(JobPool& pool, size_t budget);
    void stop_tracing();
    /// For a caller that divides the work itself. The rows come back in FramePacket::developed.
    Photo photo(const FramePacket& packet, Photo::Rows rows);
    /// Does a moment's work on the packet's bake, and returns the share that is done. Drawing does this too:
    /// one slice if it is in a hurry, and otherwise all.
    double bake(const FramePacket& packet);
    /// The next picture will be as if it were the first.
    void forget_earlier_frames();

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
    /// Of the view that is developing.
    int photo_samples() const;
    struct BakeProgress {
        size_t zones_baked = 0;
        double share = 0;  ///< Of what is wanted now.
        bool has_met_faces = false;
    };
    BakeProgress bake_progress() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gloam
