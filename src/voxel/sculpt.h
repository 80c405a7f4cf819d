#pragma once

#include <span>

#include "voxel/world.h"

namespace gloam {

/// One shape of a sculpture, as a signed distance field.
struct Brush {
    enum class Form : uint8_t { sphere, box, capsule, cylinder, ring };

    Form form = Form::sphere;
    dvec3 at{0};
    dvec3 to{0};    ///< The other end of a capsule.
    dvec3 size{1};  ///< Of a box. A cylinder's height and a ring's thickness are its y.
    double radius = 0;
    double blend = 0;  ///< How wide the joint with the brushes before it is rounded.
    bool cut = false;  ///< Takes away from them instead.

    /// Negative inside.
    double distance(dvec3 point) const;
};

/// The edit that fills each cell whose middle is inside the sculpture. With `melt`, it is also blended over
/// that width into the solid blocks that are there, or into the open air if it is itself of air.
/// Throws BadInput if it is more than 512 blocks across.
Edit sculpt(World& world, std::span<const Brush> brushes, BlockState state, double melt = 0);

}  // namespace gloam
