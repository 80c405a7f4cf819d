#pragma once

#include <list>
#include <utility>

#include "render/frame_packet.h"
#include "sim/streamer.h"

namespace gloam {

/// Keeps a mesh made for each chunk of a region: on worker threads as chunks arrive, nearest first,
/// and at once after a small edit.
class MeshScheduler {
public:
    MeshScheduler(World& world, JobPool& pool) : world_(world), pool_(pool), jobs_(pool, 16) {}

    /// Never waits for a chunk.
    void update(const Region& region);
    /// Each mesh stays until its new one is ready.
    void remesh_all();
    /// The meshes made or dropped since the last call, in order.
    std::vector<MeshUpdate> take_updates() { return std::exchange(updates_, {}); }
    bool done() const { return waiting_.empty() && jobs_.idle(); }
    bool busy() const { return !jobs_.idle(); }
    /// Blocks until update() has a mesh to take in, unless none is being made.
    void wait() { jobs_.wait(); }
    double share_started() const {
        return 1 - static_cast<double>(waiting_.size()) /
                       static_cast<double>(std::max(column_count_, waiting_.size() + 1));
    }

private:
    void move_to(const Region& region);
    void remesh_edits();
    /// False if the column's neighbours have not all arrived.
    bool try_start(ColumnPos column);

    World& world_;
    JobPool& pool_;
    Region region_;
    std::list<ColumnPos> waiting_;
    size_t column_count_ = 0;
    /// The job whose mesh each chunk is to show; any other's is stale. Zero if it needs a new one.
    PositionMap<ChunkPos, uint64_t> tickets_;
    uint64_t last_ticket_ = 0;
    std::vector<MeshUpdate> updates_;
    JobQueue jobs_;
};

}  // namespace gloam
