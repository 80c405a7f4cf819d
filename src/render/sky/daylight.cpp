#include "render/sky/daylight.h"

#include <algorithm>
#include <array>

namespace gloam {
namespace {

/// Linear colours, already exposed for the hour as an eye would be.
struct Mood {
    float sun_height;  ///< The sine of its elevation.
    vec3 zenith, horizon, glow, ambient, direct;
};

constexpr std::array<Mood, 8> moods{{
    {-1.00f,
     {0.004f, 0.008f, 0.024f},
     {0.016f, 0.026f, 0.056f},
     {0, 0, 0},
     {0.040f, 0.058f, 0.115f},
     {0.085f, 0.125f, 0.22f}},
    {-0.26f,
     {0.004f, 0.008f, 0.024f},
     {0.016f, 0.026f, 0.056f},
     {0, 0, 0},
     {0.040f, 0.058f, 0.115f},
     {0.085f, 0.125f, 0.22f}},
    {-0.09f,
     {0.018f, 0.034f, 0.12f},
     {0.13f, 0.11f, 0.20f},
     {0.75f, 0.20f, 0.06f},
     {0.10f, 0.11f, 0.21f},
     {0.03f, 0.04f, 0.08f}},
    {0.00f,
     {0.05f, 0.10f, 0.29f},
     {0.46f, 0.30f, 0.32f},
     {2.1f, 0.62f, 0.12f},
     {0.25f, 0.24f, 0.37f},
     {0, 0, 0}},
    {0.04f,
     {0.06f, 0.14f, 0.38f},
     {0.60f, 0.42f, 0.36f},
     {2.1f, 0.78f, 0.18f},
     {0.27f, 0.28f, 0.42f},
     {3.3f, 1.35f, 0.42f}},
    {0.20f,
     {0.07f, 0.20f, 0.56f},
     {0.74f, 0.62f, 0.54f},
     {1.5f, 0.78f, 0.26f},
     {0.21f, 0.29f, 0.48f},
     {3.4f, 1.95f, 0.8f}},
    {0.55f,
     {0.08f, 0.24f, 0.74f},
     {0.52f, 0.68f, 0.92f},
     {0.45f, 0.38f, 0.26f},
     {0.27f, 0.35f, 0.52f},
     {1.3f, 1.12f, 0.84f}},
    {1.00f,
     {0.08f, 0.25f, 0.80f},
     {0.50f, 0.68f, 0.96f},
     {0.30f, 0.28f, 0.24f},
     {0.29f, 0.37f, 0.54f},
     {0.88f, 0.81f, 0.66f}},
}};

}  // namespace

dvec3 sun_direction_at(double hours) {
    const double turned = (hours - 6) * pi / 12;
    const double tilt = glm::radians(30.0);
    return {std::cos(turned), std::sin(turned) * std::cos(tilt), std::sin(turned) * std::sin(tilt)};
}

void set_daylight(dvec3 sun_direction, FrameUniforms& uniforms) {
    const auto height = static_cast<float>(sun_direction.y);
    const Mood* after =
        std::ranges::lower_bound(moods.begin() + 1, moods.end() - 1, height, {}, &Mood::sun_height);
    const Mood* before = after - 1;
    const float share = (height - before->sun_height) / (after->sun_height - before->sun_height);
    const auto blend = [&](vec3 Mood::* colour) { return glm::mix(before->*colour, after->*colour, share); };
    uniforms.zenith = blend(&Mood::zenith);
    uniforms.horizon = blend(&Mood::horizon);
    uniforms.glow = blend(&Mood::glow);
    uniforms.ambient = blend(&Mood::ambient);
    uniforms.light_colour = blend(&Mood::direct);
    uniforms.sun_direction = sun_direction;
    // The moon is always full, so it stands opposite the sun.
    uniforms.light_direction = height >= 0 ? sun_direction : -sun_direction;
    uniforms.stars = std::clamp(-height * 5, 0.0f, 1.0f);
}

}  // namespace gloam
