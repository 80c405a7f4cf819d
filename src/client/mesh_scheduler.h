#pragma once

#include <deque>
#include <utility>

#include "client/detail_plan.h"
#include "core/jobs.h"
#include "mesh/tile_mesher.h"
#include "render/frame_packet.h"
#include "voxel/world.h"

namespace gloam {

/// Keeps meshes made for the tiles that viewers want: on worker threads, nearest first, and at once after a
/// small edit. A tile stays until all that takes its place is ready, so there is never a hole or an overlap.
class MeshScheduler {
public:
    MeshScheduler(World& world, JobPool& pool);
    MeshScheduler(const MeshScheduler&) = delete;
    MeshScheduler& operator=(const MeshScheduler&) = delete;
    ~MeshScheduler();

    /// Never waits for a tile. If `hurried`, it leaves a thread free for more urgent work.
    void update(const std::vector<Viewer>& viewers, bool hurried);
    /// Runs `change`, which rebases the world, while no job reads it. Each mesh stays until its new one is
    /// ready.
    void restart(const std::function<void()>& change);
    /// The meshes made or dropped since the last call, in order. Those of edits aside, it stops once it has
    /// `bytes`.
    std::vector<MeshUpdate> take_updates(size_t bytes = SIZE_MAX);

    bool done() const { return waiting_.empty() && work_->jobs.idle(); }
    /// Every tile that is nearer than this to a viewer is shown as it now is.
    double loaded_within() const;
    /// Blocks until update() has a mesh to take in, unless none is being made.
    void wait() { work_->jobs.wait(); }
    double share_started() const {
        return 1 - static_cast<double>(waiting_.size()) /
                       static_cast<double>(std::max(slots_.size(), waiting_.size() + 1));
    }

    /// The most that meshes may take. To stay within it, the furthest are left out.
    void set_budget(size_t bytes);
    /// Where they then end. Infinite if all fit.
    double limit() const { return limit_; }
    size_t bytes() const { return bytes_; }

private:
    /// Tiles that take the place of others, all in one frame.
    struct Swap {
        std::vector<TilePos> out;
        std::vector<TilePos> in;
    };
    struct Slot {
        bool wanted = false;
        bool dirty = true;
        double gap = 0;
        /// Of the job that is running for it, or zero.
        uint64_t ticket = 0;
        std::optional<TileMeshes> ready;
        /// Once it is shown, the size of each of its meshes, by height.
        std::optional<std::map<int, size_t>> shown;
        std::shared_ptr<Swap> swap;

        size_t bytes() const;
    };
    /// What jobs use. They are stopped before it goes.
    struct Work {
        Work(World& world, JobPool& pool);
        ~Work() { tiles.cancel(); }

        Tiles tiles;
        JobQueue jobs;
        int slow_jobs = 0;
    };

    void plan();
    void arrange_swaps();
    void fit_budget();
    void take_edits();
    /// False if a job has to do it.
    bool list_for_remeshing(ColumnPos column, ChunkSpan heights, std::vector<ChunkPos>& chunks);
    void mark_dirty(TilePos tile);
    void start_jobs(bool hurried);
    void finish_job(TilePos tile, uint64_t ticket, TileMeshes meshes);
    void offer(const std::shared_ptr<Swap>& swap);
    void show(TilePos tile, int y, Mesh mesh);
    void hide(TilePos tile);

    World& world_;
    JobPool& pool_;
    std::vector<Viewer> viewers_;
    DetailPlan plan_;
    bool planned_ = false;
    absl::flat_hash_map<TilePos, Slot> slots_;
    std::deque<TilePos> waiting_;
    std::deque<std::shared_ptr<Swap>> due_;
    std::vector<MeshUpdate> updates_;
    uint64_t last_ticket_ = 0;
    size_t budget_ = SIZE_MAX;
    size_t bytes_ = 0;
    double limit_ = INFINITY;
    std::unique_ptr<Work> work_;
};

}  // namespace gloam
