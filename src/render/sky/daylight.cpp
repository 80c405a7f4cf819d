#include "render/sky/daylight.h"

#include <algorithm>
#include <array>

#include "render/sky/atmosphere.h"

namespace gloam {
namespace {

/// The air gives the colours. How bright each seems is how an eye that is used to the hour would have it.
struct Brightness {
    float sun_height;  ///< The sine of its elevation.
    float sky, ambient, direct;
};

constexpr std::array<Brightness, 8> hours_of_day{{
    {-1.00f, 0, 0, 0},
    {-0.26f, 0, 0, 0},
    {-0.09f, 0.06f, 0.06f, 0},
    {0.00f, 0.16f, 0.22f, 0},
    {0.04f, 0.2f, 0.27f, 1.7f},
    {0.20f, 0.27f, 0.29f, 2.15f},
    {0.55f, 0.32f, 0.345f, 1.15f},
    {1.00f, 0.33f, 0.365f, 0.82f},
}};

/// Below this the sun lights too little air to measure, and the dusk that it leaves only fades.
constexpr float lowest_sun = -0.075f;
constexpr vec3 night_zenith(0.004f, 0.008f, 0.024f);
constexpr vec3 night_horizon(0.016f, 0.026f, 0.056f);
constexpr vec3 night_ambient(0.040f, 0.058f, 0.115f);
constexpr vec3 moonlight(0.085f, 0.125f, 0.22f);

/// With a luminance of one, and `saturation` times as far from grey, in stops.
vec3 hue_of(vec3 colour, float saturation) {
    const vec3 hue = glm::pow(colour / luminance(colour) + 1e-6f, vec3(saturation));
    return hue / luminance(hue);
}

}  // namespace

dvec3 sun_direction_at(double hours) {
    const double turned = (hours - 6) * pi / 12;
    const double tilt = glm::radians(30.0);
    return {std::cos(turned), std::sin(turned) * std::cos(tilt), std::sin(turned) * std::sin(tilt)};
}

void set_daylight(dvec3 sun_direction, double moon, FrameUniforms& uniforms) {
    const auto height = static_cast<float>(sun_direction.y);
    const Brightness* after = std::ranges::lower_bound(hours_of_day.begin() + 1, hours_of_day.end() - 1,
                                                       height, {}, &Brightness::sun_height);
    const Brightness* before = after - 1;
    const float share = (height - before->sun_height) / (after->sun_height - before->sun_height);
    const auto now = [&](float Brightness::* part) { return glm::mix(before->*part, after->*part, share); };

    const vec3 sun = sun_direction;
    const vec3 raised =
        height < lowest_sun
            ? glm::normalize(glm::normalize(vec3(sun.x + 1e-6f, 0, sun.z)) + vec3(0, lowest_sun, 0))
            : sun;
    // Tone mapping pales the sky, and would burn out the side of it that a low sun is on.
    SkyFit sky(
        [&](vec3 ray) {
            const vec3 colour = atmosphere::scattered(ray, raised);
            return hue_of(colour, 1.25f) * std::pow(luminance(colour), 0.65f);
        },
        sun);
    const vec3 mean = sky.mean();
    for (vec3& weight : sky.weights) weight *= now(&Brightness::sky) / luminance(mean);

    const float night = glm::smoothstep(0.04f, -0.1f, height);
    sky.weights[0] += night * night_zenith;
    sky.weights[1] += night * 0.3f * (night_horizon - night_zenith);
    sky.weights[2] += night * 0.7f * (night_horizon - night_zenith);
    set_sky(sky, uniforms);

    uniforms.moon_phase = static_cast<float>(2 * pi * glm::fract(moon));
    const float moon_share =
        (0.65f + 0.35f * std::cos(uniforms.moon_phase)) * glm::smoothstep(0.0f, -0.22f, height);
    uniforms.ambient = hue_of(mean, 0.5f) * now(&Brightness::ambient) + night * night_ambient;
    uniforms.sky_gain = vec4(uniforms.ambient / (sky.light_on_the_ground() + 1e-6f), 0);
    uniforms.light_colour =
        hue_of(atmosphere::sunlight(std::max(height, 0.0f)), 1.0f) * now(&Brightness::direct) +
        moonlight * moon_share;
    uniforms.sun_direction = sun;
    // The moon stands opposite the sun whatever its phase, so that every night has its light.
    uniforms.light_direction = height >= 0 ? sun : -sun;
    uniforms.stars = std::clamp(-height * 5, 0.0f, 1.0f);
}

void set_sky(const SkyFit& sky, FrameUniforms& uniforms) {
    for (int i = 0; i < sky_terms; ++i) uniforms.sky[i] = vec4(sky.weights[i], 0);
    uniforms.horizon = sky(sky.ray(0.04f, 100));
    uniforms.glow = glm::max(sky(sky.ray(std::clamp(sky.sun.y, 0.04f, 1.0f), 0)) -
                                 sky(sky.ray(std::clamp(sky.sun.y, 0.04f, 1.0f), 100)),
                             0.0f);
}

}  // namespace gloam
