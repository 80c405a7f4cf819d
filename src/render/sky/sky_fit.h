#pragma once

#include <array>
#include <functional>

#include "render/shader_interface.h"

namespace gloam {

/// A sky as a sum of the terms in sky_terms.h, which a shader works out faster than it could read a table.
struct SkyFit {
    /// The nearest such sum to `colour_along`, by least squares of the relative error.
    SkyFit(const std::function<vec3(vec3)>& colour_along, vec3 towards_sun);

    vec3 operator()(vec3 ray) const;
    /// A direction, from the sine of its elevation and the degrees that it lies round from the sun.
    vec3 ray(float height, float degrees) const;
    /// Over the upper half of the sky.
    vec3 mean() const { return weighted_mean(0); }
    /// How bright it makes level, white ground.
    vec3 light_on_the_ground() const { return weighted_mean(1); }

    vec3 sun;
    std::array<vec3, sky_terms> weights{};

private:
    vec3 weighted_mean(float power_of_height) const;
};

inline float luminance(vec3 colour) {
    return glm::dot(colour, vec3(0.2126f, 0.7152f, 0.0722f));
}

}  // namespace gloam
