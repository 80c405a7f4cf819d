#pragma once

#include "client/mesh_scheduler.h"
#include "client/shot.h"
#include "render/renderer.h"
#include "sim/streamer.h"
#include "store/world_state.h"
#include "voxel/column_walk.h"

namespace gloam {

/// What some views want of a world.
struct Interest {
    std::vector<Viewer> viewers;
    /// Whose blocks are kept at hand, and not only their meshes.
    Region resident;
};

/// Streams and meshes a world round its viewers, and describes each frame of it to the renderer.
class WorldView {
public:
    WorldView(World& world, JobPool& pool)
        : world_(world),
          pool_(pool),
          streamer_(std::make_unique<Streamer>(world, pool)),
          meshes_(world, pool) {}

    /// Never waits.
    void update(const Interest& interest, bool hurried = true);
    /// The same, but it waits for a job to end. Returns how much is ready, up to 1.
    double work_on(const Interest& interest);
    /// Waits until every mesh is in `renderer`.
    void load(const Interest& interest, Renderer& renderer, const Progress& progress = {});
    /// Runs `change`, which rebases the world, while no job reads it. Then all is loaded again.
    void restart(const std::function<void()>& change);

    /// Has the renderer keep what it traces, or no longer. If it has missed the meshes, they are made again.
    void set_tracing(Renderer& renderer, bool wanted);
    /// For want of memory.
    bool falls_short_of(const Shot& shot) const { return meshes_.limit() < shot.radius(); }
    bool is_loaded() const { return meshes_.loaded_within() == INFINITY; }
    /// For a packet that describe() has just given, if light is baked anywhere.
    std::optional<BakeRequest> bake_request(const std::optional<Box>& area) const;

    /// A view, with as many of the meshes that have become ready as the budget allows. `sun` overrides the
    /// hour.
    FramePacket describe(const Shot& shot, ivec2 size, std::optional<dvec3> sun, double seconds);

    /// Follows the settings, as far as `memory` bytes allow.
    void set_budgets(const ViewSettings& settings, size_t memory);
    size_t mesh_bytes() const { return meshes_.bytes(); }
    /// Told when less is shown, or less memory used, than was asked for. Without it, that is printed.
    std::function<void(const std::string&)> notify;

private:
    void describe_surroundings(FramePacket& packet);
    void tell(const std::string& message);

    World& world_;
    JobPool& pool_;
    std::unique_ptr<Streamer> streamer_;
    MeshScheduler meshes_;
    size_t budget_mib_ = 0;
    size_t upload_bytes_ = SIZE_MAX;
    double told_limit_ = INFINITY;
    std::set<std::string> told_;
    /// What has been waited for is shown all at once, whatever the budget for a frame.
    bool was_waited_for_ = false;
};

/// For one view that nothing is played in.
Interest interest_of(const Shot& shot, ivec2 size, const RenderSettings& settings);

/// Where light is baked, given where the world asks for that.
std::optional<Box> baked_area(const RenderSettings& settings, const std::optional<Box>& asked);

/// Takes from the world what the settings leave open.
void follow_bake(BakeSettings& settings, const WorldState& state);

/// Those that a world has been baked with. Throws BadInput.
std::vector<Lamp> baked_lamps(const WorldState& state);

/// What meshes may take of this machine's memory, and of the device's.
size_t memory_for_meshes(const gpu::Device& device);

}  // namespace gloam
