#pragma once

#include "client/detail_plan.h"
#include "client/view_settings.h"
#include "core/jobs.h"
#include "render/camera.h"
#include "voxel/world.h"

namespace gloam {

/// A camera, and the part of the world that it is shown.
struct Shot {
    Camera camera;
    int distance = 256;
    /// All the blocks that there are, if they are few enough to be shown whole from anywhere.
    std::optional<Box> whole_world;
    /// Where what is loaded is centred, if not on the camera.
    std::optional<dvec3> focus;
    double hours = 9;
    /// A point on the ground that the shot is about.
    dvec3 landmark{0};

    /// The camera will not turn, so what is behind it needs little detail.
    bool is_still = false;

    /// Of what is loaded.
    int radius() const;
    /// A cell of reduced detail may be `cell_pixels` across, in a picture of this size. Zero allows none.
    Viewer viewer(ivec2 size, double cell_pixels) const;
    dvec2 depth_range() const;
};

/// How far ahead the first block in the middle of the picture is, or else the shot's landmark.
double focus_of(const Shot& shot, World& world);

/// What is known of a world before any of it is loaded.
struct Subject {
    /// Set for generated terrain.
    std::optional<uint64_t> seed;
    /// A model is framed whole. Of a landscape only the surface matters.
    bool is_model = false;
    std::optional<BlockPos> spawn;
    /// Where a player left off.
    std::optional<Camera> viewpoint;
};

/// The shot that `settings` ask for. Whatever they leave open is chosen to show `world` well.
/// There is none of a world with no blocks.
std::optional<Shot> compose_shot(World& world, JobPool& pool, const Subject& subject,
                                 const ViewSettings& settings);

}  // namespace gloam
