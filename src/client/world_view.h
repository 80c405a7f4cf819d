#pragma once

#include "client/mesh_scheduler.h"
#include "client/shot.h"
#include "render/renderer.h"
#include "voxel/column_walk.h"

namespace gloam {

/// Streams and meshes a world round a shot, and describes each frame of it to the renderer.
class WorldView {
public:
    WorldView(World& world, JobPool& pool) : world_(world), streamer_(world, pool), meshes_(world, pool) {}

    /// Waits until every chunk of the shot has its mesh in `renderer`.
    void load(const Shot& shot, Renderer& renderer, const Progress& progress = {});
    /// The next frame, with whatever meshes are ready. `sun` overrides the hour.
    FramePacket frame(const Shot& shot, ivec2 size, std::optional<dvec3> sun, double seconds);

private:
    void update(const ChunkSphere& sphere);
    void describe_surroundings(FramePacket& packet);

    World& world_;
    Streamer streamer_;
    MeshScheduler meshes_;
};

}  // namespace gloam
