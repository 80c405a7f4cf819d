#pragma once

#include <fmt/format.h>

#include "core/error.h"
#include "voxel/coords.h"

/// For what scripts give. Each throws BadInput.
namespace gloam {

inline dvec3 within_world(dvec3 point) {
    if (glm::clamp(point, -1.0 * world_limit, 1.0 * world_limit) != point)
        throw BadInput("it lies outside the world", fmt::format("stay within ±{}", world_limit));
    return point;
}

inline dvec3 unit_direction(dvec3 direction) {
    const double length = glm::length(direction);
    if (!(length > 0) || std::isinf(length))
        throw BadInput("the direction has no length", "give one such as vec3(0, -1, 0)");
    return direction / length;
}

}  // namespace gloam
