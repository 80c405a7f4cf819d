#include "render/sky/atmosphere.h"

#include <algorithm>

#include "assets/image.h"

namespace gloam::atmosphere {
namespace {

// Lengths are in kilometres.
constexpr float planet = 6360;
constexpr float top = 60;
constexpr float observer = 0.4f;
constexpr vec3 molecules(5.8e-3f, 13.6e-3f, 33.1e-3f);
constexpr float dust = 12e-3f;
constexpr vec3 ozone(1.5e-3f, 2.0e-3f, 0.1e-3f);
/// How much dust throws light forward.
constexpr float asymmetry = 0.72f;
constexpr int steps = 16;

struct Air {
    explicit Air(float height)
        : by_molecules(molecules * std::exp(-height / 8)),
          by_dust(dust * std::exp(-height / 1.2f)),
          lost(by_molecules + 1.1f * by_dust + ozone * std::max(1 - std::abs(height - 25) / 15, 0.0f)) {}

    vec3 by_molecules;
    float by_dust;
    vec3 lost;
};

/// Calls `visit(distance, height, length)` for steps along a ray, which are shortest where it starts.
template <class Visit>
void walk(float height, float rise, Visit visit) {
    const double radius = planet + height;
    const double exit =
        -radius * rise + std::sqrt(radius * radius * (rise * rise - 1) + (planet + top) * (planet + top));
    for (int i = 0; i < steps; ++i) {
        const double along = exit * (i * i + i + 0.5) / (steps * steps);
        visit(static_cast<float>(along),
              static_cast<float>(std::sqrt(radius * radius + along * (along + 2 * radius * rise)) - planet),
              static_cast<float>(exit * (2 * i + 1) / (steps * steps)));
    }
}

/// From a height to space. Its table is finest near the ground and near the horizon.
vec3 transmitted(float height, float rise) {
    constexpr ivec2 size(96, 24);
    static const Raster<vec3> table = [=] {
        Raster<vec3> made(size);
        for (int i = 0; i < size.x * size.y; ++i) {
            const vec2 at = vec2(ivec2(i % size.x, i / size.x)) / vec2(size - 1);
            const float root = 1.5f * at.x - 0.5f;
            vec3 depth(0);
            // Under the ground the air goes on thickening, which makes the planet's shadow.
            walk(top * at.y * at.y, root * std::abs(root),
                 [&](float, float up, float length) { depth += Air(std::max(up, -8.0f)).lost * length; });
            made.pixels[i] = glm::exp(-depth);
        }
        return made;
    }();
    const vec2 at = glm::clamp(vec2((std::copysign(std::sqrt(std::abs(rise)), rise) + 0.5f) / 1.5f,
                                    std::sqrt(std::max(height, 0.0f) / top)),
                               0.0f, 0.9999f) *
                    vec2(size - 1);
    const auto row = [&](int down) {
        return glm::mix(table[ivec2(at) + ivec2(0, down)], table[ivec2(at) + ivec2(1, down)],
                        glm::fract(at.x));
    };
    return glm::mix(row(0), row(1), glm::fract(at.y));
}

}  // namespace

vec3 sunlight(float height) {
    return transmitted(observer, height);
}

vec3 scattered(vec3 ray, vec3 sun) {
    constexpr auto sphere = static_cast<float>(4 * pi);
    const float cosine = glm::dot(ray, sun);
    const float rayleigh = 0.75f * (1 + cosine * cosine) / sphere;
    const float mie =
        (1 - asymmetry * asymmetry) / std::pow(1 + asymmetry * (asymmetry - 2 * cosine), 1.5f) / sphere;
    vec3 light(0);
    vec3 kept(1);
    walk(observer, ray.y, [&](float along, float height, float length) {
        const Air air(height);
        const float rise = (sun.y * (planet + observer) + along * cosine) / (planet + height);
        // Light that has been scattered before comes from all the sky, which is blue, and stays lit for
        // longer.
        const vec3 skylight = vec3(0.012f, 0.025f, 0.05f) * transmitted(height + 12, rise + 0.02f) *
                              glm::smoothstep(-0.2f, 0.15f, rise);
        const vec3 source = transmitted(height, rise) * (air.by_molecules * rayleigh + air.by_dust * mie) +
                            skylight * (air.by_molecules + air.by_dust);
        const vec3 passed = glm::exp(-air.lost * length);
        light += kept * source * (1.0f - passed) / air.lost;
        kept *= passed;
    });
    return light;
}

}  // namespace gloam::atmosphere
