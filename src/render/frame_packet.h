#pragma once

#include <optional>

#include "assets/model.h"
#include "assets/sprites.h"
#include "core/files.h"
#include "mesh/mesh.h"
#include "render/camera.h"
#include "render/lamp.h"
#include "voxel/light.h"
#include "voxel/tile.h"

namespace gloam {

/// A chunk at one level of detail: a node of the octree.
struct NodePos {
    TilePos tile;
    int y = 0;

    ChunkPos chunk() const { return chunk_in(tile.column, y); }
};

/// A node's new mesh. With none, the node is removed.
struct MeshUpdate {
    NodePos node;
    std::optional<Mesh> mesh;
};

struct ModelInstance {
    const Model* model = nullptr;
    dvec3 position{0};
    mat3 axes{1};  ///< Turns and scales it.
    Light light;
    uint32_t tint = 0xffffff;
    float glow = 0;
    float opacity = 1;
    Blend blend = Blend::alpha;
    bool casts_shadow = true;

    bool is_see_through() const { return opacity < 1 || blend != Blend::alpha; }
};

/// All blocks that there can be.
inline const Box whole_space{ivec3(-world_limit), ivec3(world_limit)};

/// Where light is to be baked.
struct BakeRequest {
    Box box;
    /// Which may have it from before, and is given what is new.
    std::shared_ptr<const ChunkSource> cache;
    /// Every mesh that is within this of the camera has arrived.
    double loaded_within = INFINITY;
    /// What the camera cannot see is wanted too.
    bool all_round = false;
};

/// All that the renderer is told about one view of the world.
struct FramePacket {
    ivec2 corner{0};  ///< On the screen.
    ivec2 size{1};
    /// What it is stretched to there, if that is not its own size.
    std::optional<ivec2> shown_size;
    Camera camera;
    dvec3 sun_direction{0, 1, 0};
    double days = 0;     ///< Since the world began, which gives the moon its phase.
    double seconds = 0;  ///< Moves the waves and the clouds.

    /// No block is nearer to the camera than the first, or is seen beyond the second.
    dvec2 depth_range{0, 256};
    /// The world goes on past what has been meshed, so its edge must fade, and it may cast shadows unseen.
    bool world_continues = true;
    float eye_sky = 1;  ///< The sky light at the camera, 0 to 1.
    float buried = 0;   ///< 1 when the camera is deep underground.
    bool underwater = false;
    /// The camera is known not to be inside a block, from where it would see through the ground.
    bool in_the_open = false;
    /// It is one of many, so far shadows may be a few frames late, and the eye takes time to adapt.
    bool hurried = false;
    /// In a hurry, and while the view stays the same: it is traced a little further in each frame.
    bool develops = false;
    /// The distance of what is in the middle of the picture.
    double focus = 100;
    std::optional<BakeRequest> bake;
    /// All of a photo, as Photo::develop gives it. With this, nothing is traced.
    std::shared_ptr<const Bytes> developed;

    std::vector<MeshUpdate> meshes;
    /// Boxes to outline, as their low and high corners.
    std::vector<std::pair<dvec3, dvec3>> outlines;
    std::vector<ModelInstance> models;
    std::vector<Lamp> lamps;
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
