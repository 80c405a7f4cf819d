#pragma once

#include <optional>

#include "core/settings.h"

namespace gloam {

enum class Quality : uint8_t { low, medium, high, ultra };
enum class View : uint8_t { final, albedo, normal, depth, shadow, ao, overdraw };
enum class ShadowFilter : uint8_t { hard, pcf };

/// What a quality level stands for.
struct Preset {
    int distance;
    int cascades;
    int shadow_resolution;
    ShadowFilter shadow_filter;
    int still_supersample;
    double cell_pixels;
    bool depth_prepass;
};

/// Those that are empty follow the quality.
struct RenderSettings {
    std::optional<Quality> quality;
    View view = View::final;
    std::optional<int> supersample;
    std::optional<int> cascades;
    std::optional<int> shadow_resolution;
    std::optional<ShadowFilter> shadow_filter;
    std::optional<double> cell_pixels;
    std::optional<bool> depth_prepass;
    double exposure = 1;
    double sun_radius = 1.2;
    double cloud_cover = 0.45;
    double haze = 1;
    double darkest = 0.016;
    bool culling = true;

    void declare(Settings& settings);
    /// The quality's preset, with what has been set here in its place.
    Preset preset() const;
};

}  // namespace gloam
