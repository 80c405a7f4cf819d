#include "render/sky/sky_box.h"

#include <algorithm>

namespace gloam {
namespace {

Rgba8 nearest(const Image& image, vec2 share) {
    return image[glm::clamp(ivec2(share * vec2(image.size)), ivec2(0), image.size - 1)];
}

Rgba8 cross_along(const Image& cross, vec3 ray) {
    const vec3 size = glm::abs(ray);
    const float longest = std::max({size.x, size.y, size.z});
    const vec3 on = glm::clamp(ray / longest, -0.9999f, 0.9999f);
    const auto in_square = [&](vec2 square, vec2 at) {
        return nearest(cross, (square + 0.5f + 0.5f * at) / vec2(4, 3));
    };
    if (size.y == longest)
        return ray.y > 0 ? in_square({1, 0}, {on.x, -on.z}) : in_square({1, 2}, {on.x, on.z});
    if (size.x == longest)
        return ray.x > 0 ? in_square({2, 1}, {on.z, -on.y}) : in_square({0, 1}, {-on.z, -on.y});
    return ray.z < 0 ? in_square({1, 1}, {on.x, -on.y}) : in_square({3, 1}, {-on.x, -on.y});
}

}  // namespace

Image as_panorama(const Image& picture) {
    if (2 * picture.size.x >= 3 * picture.size.y) return picture;
    Image panorama(ivec2(2, 1) * std::max(picture.size.x / 2, 1));
    for (int y = 0; y < panorama.size.y; ++y) {
        for (int x = 0; x < panorama.size.x; ++x) {
            const vec2 angles = (vec2(x, y) + 0.5f) * static_cast<float>(pi / panorama.size.y);
            panorama[{x, y}] =
                cross_along(picture, {-std::sin(angles.x) * std::sin(angles.y), std::cos(angles.y),
                                      std::cos(angles.x) * std::sin(angles.y)});
        }
    }
    return panorama;
}

vec3 panorama_along(const Image& panorama, vec3 ray) {
    const vec2 share(std::atan2(ray.x, -ray.z) / (2 * pi) + 0.5,
                     std::acos(std::clamp(ray.y, -1.0f, 1.0f)) / pi);
    return srgb_to_linear(vec3(nearest(panorama, share)) / 255.0f);
}

}  // namespace gloam
