#pragma once

#include <optional>

#include "assets/model.h"
#include "assets/sprites.h"
#include "mesh/mesh.h"
#include "render/camera.h"
#include "voxel/light.h"

namespace gloam {

/// A chunk's new mesh. An empty one removes it.
struct MeshUpdate {
    ChunkPos chunk{0};
    Mesh mesh;
};

struct ModelInstance {
    const Model* model = nullptr;
    dvec3 position{0};
    mat3 axes{1};  ///< Turns and scales it.
    Light light;
    uint32_t tint = 0xffffff;
    float glow = 0;
    bool casts_shadow = true;
};

/// All that the renderer is told about one view of the world.
struct FramePacket {
    ivec2 corner{0};  ///< On the screen.
    ivec2 size{1};
    Camera camera;
    dvec3 sun_direction{0, 1, 0};
    double seconds = 0;  ///< Moves the waves and the clouds.

    /// No block is nearer to the camera than the first, or is seen beyond the second.
    dvec2 depth_range{0, 256};
    /// The world goes on past what has been meshed, so its edge must fade, and it may cast shadows unseen.
    bool world_continues = true;
    float eye_sky = 1;  ///< The sky light at the camera, 0 to 1.
    float buried = 0;   ///< 1 when the camera is deep underground.
    bool underwater = false;

    std::vector<MeshUpdate> meshes;
    /// Boxes to outline, as their low and high corners.
    std::vector<std::pair<dvec3, dvec3>> outlines;
    std::vector<ModelInstance> models;
};

/// One frame of a window: views side by side, and what is drawn over them.
struct ScreenPacket {
    ivec2 size{1};
    std::vector<FramePacket> views;
    /// The views are as they were in the last frame, and need not be drawn again.
    bool same_views = false;
    SpriteBatch overlay;
};

}  // namespace gloam
