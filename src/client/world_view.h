#pragma once

#include "client/mesh_scheduler.h"
#include "client/shot.h"
#include "render/renderer.h"
#include "voxel/column_walk.h"

namespace gloam {

/// Streams and meshes a region of a world, and describes each frame of it to the renderer.
class WorldView {
public:
    WorldView(World& world, JobPool& pool)
        : world_(world),
          pool_(pool),
          streamer_(std::make_unique<Streamer>(world, pool)),
          meshes_(world, pool) {}

    /// Never waits.
    void update(const Region& region);
    /// The same, but it waits for a job to end. Returns how much of the region is ready, up to 1.
    double work_on(const Region& region);
    /// Waits until every chunk of the region has its mesh in `renderer`.
    void load(const Region& region, Renderer& renderer, const Progress& progress = {});
    /// Runs `change`, which rebases the world, while no job reads it. Then all is loaded again.
    void restart(const std::function<void()>& change);

    /// A view, with whatever meshes have become ready. `sun` overrides the hour.
    FramePacket describe(const Shot& shot, ivec2 size, std::optional<dvec3> sun, double seconds);
    FramePacket frame(const Shot& shot, ivec2 size, std::optional<dvec3> sun, double seconds) {
        update(shot.region());
        return describe(shot, size, sun, seconds);
    }

private:
    void describe_surroundings(FramePacket& packet);

    World& world_;
    JobPool& pool_;
    std::unique_ptr<Streamer> streamer_;
    MeshScheduler meshes_;
};

}  // namespace gloam
