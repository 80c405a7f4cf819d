#pragma once

#include <optional>

#include "core/math.h"

namespace gloam {

/// What one shadow map sees. Positions count from the camera.
struct ShadowView {
    mat4 to_clip{1};
    ivec2 size{1};
    /// Without it, the map is a lamp's.
    std::optional<vec3> towards_sun;
    vec3 lamp{0};
    float reach = INFINITY;
    /// What merged quads are widened by, in blocks.
    float margin = 0;
    bool plants = true;
    bool models = true;
};

}  // namespace gloam
