#pragma once

#include <array>
#include <optional>

#include "core/math.h"

namespace gloam {

struct Camera {
    dvec3 position{0};
    dvec3 forward{0, 0, -1};  ///< Of length one.
    double fov_degrees = 70;  ///< Vertical.

    /// If set, the view is orthographic: this many blocks tall, and reaching `depth` ahead.
    std::optional<double> height;
    double depth = 0;
    double roll_degrees = 0;  ///< Clockwise, from behind.
    /// It sees all round, level, with `forward` in the middle. Only a photo can.
    bool is_panorama = false;

    /// Right, up and backward. Looking straight up or down, north or south is up the picture.
    glm::dmat3 axes() const;
    /// The tangents of half the field of view, across and up.
    dvec2 spread(ivec2 size) const;
    /// From positions relative to the camera to Vulkan's clip space. Depth is reversed: 1 at the
    /// near plane, and 0 at the far end, which in perspective is infinitely far away.
    glm::dmat4 to_clip(ivec2 size) const;
    /// The same, from positions relative to `origin`.
    glm::dmat4 to_clip(ivec2 size, dvec3 origin) const;
};

/// Two directions at right angles to each other and to `backward`, the first of them level.
glm::dmat3 axes_facing(dvec3 backward);

/// The four side planes of a view.
class Frustum {
public:
    explicit Frustum(const mat4& to_clip);
    bool touches(vec3 low, vec3 high) const;

private:
    std::array<vec4, 4> planes_{};
};

}  // namespace gloam
