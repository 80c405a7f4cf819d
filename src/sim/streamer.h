#pragma once

#include "core/jobs.h"
#include "sim/region.h"
#include "voxel/world.h"

namespace gloam {

/// Keeps a region of the world resident, with one chunk more all round so that all of it can be lit
/// and meshed. Columns are read on worker threads, nearest first.
class Streamer {
public:
    Streamer(World& world, JobPool& pool) : world_(world), jobs_(pool, 16) {}

    /// Takes in finished columns, starts more, and drops those left far behind. Never waits.
    void update(const Region& region);
    /// Blocks until update() has something to take in, unless it is done.
    void wait() { jobs_.wait(); }
    bool done() const { return next_ == wanted_.size() && jobs_.idle(); }

private:
    void load(ColumnPos column);

    World& world_;
    Region region_;
    std::vector<ColumnPos> wanted_;
    size_t next_ = 0;
    size_t settled_count_ = 0;
    PositionSet<ColumnPos> loading_;
    JobQueue jobs_;
};

}  // namespace gloam
