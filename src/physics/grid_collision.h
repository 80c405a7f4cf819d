#pragma once

#include <span>

#include "voxel/world.h"

namespace gloam {

/// Blocks a second, along any axis. A sweep reads every cell in its box, so speed must have a limit.
inline constexpr double top_speed = 600;

struct Bounds {
    dvec3 low{0};
    dvec3 high{0};

    Bounds moved(dvec3 by) const { return {low + by, high + by}; }
    bool contains(const Bounds& other) const {
        return glm::min(low, other.low) == low && glm::max(high, other.high) == high;
    }
    friend bool operator==(const Bounds&, const Bounds&) = default;
};

/// An upright box that stands on `position`, the middle of its base.
struct Body {
    dvec3 position{0};
    dvec3 velocity{0};  ///< Blocks a second.
    double half_width = 0.3;
    double height = 1.8;
    bool on_ground = false;
    bool against_wall = false;
};

/// Moves the body by its velocity, sliding along solid blocks and climbing ledges up to `step_height`
/// while it is on the ground. It never passes through a block, however fast. `others` are as solid.
void move_body(World& world, Body& body, double seconds, double step_height,
               std::span<const Bounds> others = {});

/// Whether `block` at `at` would be inside the body.
bool overlaps(const Body& body, const Block& block, BlockPos at);

}  // namespace gloam
