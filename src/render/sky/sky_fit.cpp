#include "render/sky/sky_fit.h"

#include "render/sky/sky_terms.h"

namespace gloam {
namespace {

using Terms = std::array<double, sky_terms>;

Terms terms_along(vec3 ray, vec3 sun) {
    const vec4 bands = sky_bands(std::max(ray.y, 0.0f));
    const vec4 glows = sky_glows(bands, glm::dot(ray, sun));
    return {bands.x, bands.y, bands.z, bands.w, glows.x, glows.y, glows.z, glows.w};
}

}  // namespace

SkyFit::SkyFit(const std::function<vec3(vec3)>& colour_along, vec3 towards_sun) : sun(towards_sun) {
    std::array<Terms, sky_terms> products{};
    std::array<dvec3, sky_terms> sums{};
    const auto add = [&](vec3 way) {
        const vec3 colour = colour_along(way);
        const double weight = 1 / std::pow(luminance(colour) + 1e-9, 2);
        const Terms terms = terms_along(way, sun);
        for (int i = 0; i < sky_terms; ++i) {
            sums[i] += dvec3(colour) * (terms[i] * weight);
            for (int j = 0; j < sky_terms; ++j) products[i][j] += terms[i] * terms[j] * weight;
        }
    };
    for (const float height : {0.01f, 0.035f, 0.08f, 0.15f, 0.27f, 0.45f, 0.7f, 0.95f})
        for (const float degrees : {4.0f, -20.0f, 45.0f, -80.0f, 125.0f, -170.0f}) add(ray(height, degrees));
    add(ray(std::max(sun.y, 0.01f), 3));

    // A term that is nowhere to be seen, such as the halo of a sun that has set, is held near zero.
    for (int i = 1; i < sky_terms; ++i) products[i][i] = 1.001 * products[i][i] + 1e-6 * products[0][0];
    for (int pivot = 0; pivot < sky_terms; ++pivot) {
        for (int row = 0; row < sky_terms; ++row) {
            const double share = row == pivot ? 0 : products[row][pivot] / products[pivot][pivot];
            sums[row] -= share * sums[pivot];
            for (int column = 0; column < sky_terms; ++column)
                products[row][column] -= share * products[pivot][column];
        }
    }
    for (int i = 0; i < sky_terms; ++i) weights[i] = sums[i] / products[i][i];
}

vec3 SkyFit::operator()(vec3 ray) const {
    const Terms terms = terms_along(ray, sun);
    vec3 colour(0);
    for (int i = 0; i < sky_terms; ++i) colour += weights[i] * static_cast<float>(terms[i]);
    return glm::max(colour, 0.0f);
}

vec3 SkyFit::ray(float height, float degrees) const {
    const float azimuth = std::atan2(sun.z, sun.x) + glm::radians(degrees);
    const float level = std::sqrt(std::max(1 - height * height, 0.0f));
    return {level * std::cos(azimuth), height, level * std::sin(azimuth)};
}

vec3 SkyFit::weighted_mean(float power_of_height) const {
    vec4 sum(0);
    for (const float height : {0.1f, 0.3f, 0.5f, 0.7f, 0.9f})
        for (const float degrees : {30.0f, 90.0f, 150.0f})
            sum += vec4((*this)(ray(height, degrees)), 1) * std::pow(height, power_of_height);
    return vec3(sum) / sum.w;
}

}  // namespace gloam
