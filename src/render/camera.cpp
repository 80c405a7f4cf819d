#include "render/camera.h"

#include <algorithm>

#include "render/shader_interface.h"

namespace gloam {

glm::dmat3 axes_facing(dvec3 backward) {
    const dvec3 level(backward.z, 0, -backward.x);
    const dvec3 right = glm::length(level) > 1e-9 ? glm::normalize(level) : dvec3(1, 0, 0);
    return {right, glm::cross(backward, right), backward};
}

glm::dmat3 Camera::axes() const {
    const double cosine = std::cos(glm::radians(roll_degrees));
    const double sine = std::sin(glm::radians(roll_degrees));
    return axes_facing(-forward) * glm::dmat3(cosine, -sine, 0, sine, cosine, 0, 0, 0, 1);
}

dvec2 Camera::spread(ivec2 size) const {
    return dvec2(size) / static_cast<double>(size.y) * std::tan(glm::radians(fov_degrees) / 2);
}

glm::dmat4 Camera::to_clip(ivec2 size) const {
    if (height) {
        const double scale = 2 / *height;
        const glm::dmat4 projection{
            {scale * size.y / size.x, 0, 0, 0}, {0, -scale, 0, 0}, {0, 0, 1 / depth, 0}, {0, 0, 1, 1}};
        return projection * glm::dmat4(glm::transpose(axes()));
    }
    const dvec2 scale = 1.0 / spread(size);
    const glm::dmat4 projection{
        {scale.x, 0, 0, 0}, {0, -scale.y, 0, 0}, {0, 0, 0, -1}, {0, 0, near_plane, 0}};
    return projection * glm::dmat4(glm::transpose(axes()));
}

glm::dmat4 Camera::to_clip(ivec2 size, dvec3 origin) const {
    glm::dmat4 matrix = to_clip(size);
    matrix[3] = matrix * glm::dvec4(origin - position, 1);
    return matrix;
}

Frustum::Frustum(const mat4& to_clip) {
    const mat4 rows = glm::transpose(to_clip);
    planes_ = {rows[3] + rows[0], rows[3] - rows[0], rows[3] + rows[1], rows[3] - rows[1]};
}

bool Frustum::touches(vec3 low, vec3 high) const {
    return std::ranges::all_of(planes_, [&](vec4 plane) {
        const vec3 furthest_in = glm::mix(low, high, glm::greaterThan(vec3(plane), vec3(0)));
        return glm::dot(plane, vec4(furthest_in, 1)) >= 0;
    });
}

}  // namespace gloam
