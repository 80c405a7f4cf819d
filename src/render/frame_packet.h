#pragma once

#include <optional>

#include "mesh/mesh.h"
#include "render/camera.h"

namespace gloam {

/// A chunk's new mesh. An empty one removes it.
struct MeshUpdate {
    ChunkPos chunk{0};
    Mesh mesh;
};

/// A flat parallelogram drawn over the picture, in pixels from its top left.
struct OverlayShape {
    vec2 corner{0};
    vec2 across{0};
    vec2 down{0};
    vec4 colour{1};  ///< sRGB, multiplied into the texture.
    uint32_t texture = 0;
};

/// All that the renderer is told about one frame.
struct FramePacket {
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
    std::vector<OverlayShape> overlay;
};

}  // namespace gloam
