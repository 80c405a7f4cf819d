#pragma once

#include "core/jobs.h"
#include "voxel/world.h"

namespace gloam {

/// The chunks that have a point within `radius` blocks of the chunk `centre`.
struct ChunkSphere {
    ChunkPos centre{0};
    int radius = 0;

    /// Its part of one column, after growing it by `margin` chunks on every axis.
    ChunkSpan span(ColumnPos column, int margin = 0) const;
    bool contains(ChunkPos chunk, int margin = 0) const {
        return span(column_of(chunk), margin).contains(chunk.y);
    }
    /// The columns that it touches, nearest first.
    std::vector<ColumnPos> columns(int margin = 0) const;
    /// From the centre, in chunks.
    double distance_to(ChunkPos chunk) const { return glm::length(dvec3(chunk) - dvec3(centre)); }

    friend bool operator==(const ChunkSphere&, const ChunkSphere&) = default;
};

/// Keeps a sphere of the world resident, with one chunk more all round so that all of it can be lit
/// and meshed. Columns are read on worker threads, nearest first.
class Streamer {
public:
    Streamer(World& world, JobPool& pool) : world_(world), jobs_(pool, 16) {}

    /// Takes in finished columns, starts more, and drops those left far behind. Never waits.
    void update(const ChunkSphere& sphere);
    /// Blocks until update() has something to take in, unless it is done.
    void wait() { jobs_.wait(); }
    bool done() const { return next_ == wanted_.size() && jobs_.idle(); }

private:
    void load(ColumnPos column);

    World& world_;
    ChunkSphere sphere_;
    std::vector<ColumnPos> wanted_;
    size_t next_ = 0;
    PositionSet<ColumnPos> loading_;
    JobQueue jobs_;
};

}  // namespace gloam
