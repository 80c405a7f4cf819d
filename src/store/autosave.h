#pragma once

#include "core/jobs.h"
#include "store/save_file.h"
#include "voxel/world.h"

namespace gloam {

/// Saves a world's edits into the file that it is read from. The world's own thread only takes a
/// snapshot; compressing and writing happen on workers, while play goes on.
class Autosave {
public:
    Autosave(World& world, SaveFile& file, JobPool& pool)
        : world_(world), file_(file), pool_(pool), jobs_(pool, 1) {}

    /// Starts to save the world as it is now, with `state`, unless a save is under way.
    void start(const WorldState& state);
    /// Returns whether a save has just ended. If it failed this throws, and the edits remain to be saved.
    bool poll();
    bool busy() const { return !jobs_.idle(); }
    /// Returns once no save is under way. What one fails to write remains to be saved.
    void wait();
    /// Returns once the world as it is now is durable. Throws if it cannot be.
    void save_now(const WorldState& state);

private:
    World& world_;
    SaveFile& file_;
    JobPool& pool_;
    JobQueue jobs_;
};

}  // namespace gloam
