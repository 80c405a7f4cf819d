#pragma once

#include "core/jobs.h"
#include "render/camera.h"
#include "voxel/world.h"

namespace gloam {

/// Where the blocks of a finite world are.
struct Survey {
    Box blocks;
    /// Whether `blocks` holds them all. Of a large world only one place is looked at.
    bool complete = true;
    /// What a picture should show: a model, or the surface of the largest piece of land.
    Box subject;
    std::vector<dvec3> outline;
    /// A point on the surface, as near as may be to the place of interest.
    dvec3 landmark{0};
};

/// Loads the columns that it looks at. With no place of `interest`, it takes the middle.
Survey survey_world(World& world, JobPool& pool, bool is_model, std::optional<BlockPos> interest);

/// Where `camera`, facing as it does, must stand for `points` to fill the picture.
dvec3 framing_position(const Camera& camera, ivec2 size, const std::vector<dvec3>& points);

/// The same for an orthographic camera: the point to look at, and the height of the view.
std::pair<dvec3, double> orthographic_frame(const Camera& camera, ivec2 size,
                                            const std::vector<dvec3>& points);

}  // namespace gloam
