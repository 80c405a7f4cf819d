#pragma once

#include <optional>

#include "core/settings.h"

namespace gloam {

enum class Quality : uint8_t { low, medium, high, ultra, photo };
enum class View : uint8_t { final, albedo, normal, depth, shadow, ao, indirect, overdraw };
enum class ShadowFilter : uint8_t { hard, pcf, pcss, vssm, msm, sdf };
enum class Antialias : uint8_t { off, fxaa, taa };
enum class LampCulling : uint8_t { clusters, volumes };
enum class FogMode : uint8_t { none, linear, exponential, height };

enum class Background : uint8_t { sky, none };
enum class BakeArea : uint8_t { none, world, everywhere };

/// What a quality level stands for.
struct Preset {
    int distance;
    int still_supersample;
    double cell_pixels;
    int cascades;
    int shadow_resolution;
    ShadowFilter shadow_filter;
    int mapped_lamps;
    int lamp_resolution;
    Antialias antialias;
    bool depth_prepass;
    bool gloss;
    bool reflections;
    bool coloured_shadows;
    double occlusion;
    double bloom;
    double shafts;
    double bake_sun_step;
};

/// Whether more samples change a photo of it.
inline bool is_noisy(View view) {
    return view != View::albedo && view != View::normal && view != View::depth;
}

struct Fog {
    FogMode mode = FogMode::none;
    double start = 16;
    double end = 128;
    double density = 0.02;
    double height = 64;
    double falloff = 0.1;
    std::optional<uint32_t> colour;
};

struct PhotoSettings {
    static constexpr int usual_samples = 64;

    std::optional<int> samples;
    std::optional<double> time_limit;
    Background background = Background::sky;
    bool denoise = true;
    int bounces = 64;
    double aperture = 0;
    std::optional<double> focus;

    void declare(Settings& settings);
};

struct BakeSettings {
    BakeArea area = BakeArea::world;
    std::optional<int> distance;
    std::optional<double> sun_step;
    std::optional<int> resolution;
    std::optional<bool> directional;
    double noise = 0.05;

    void declare(Settings& settings);
};

/// Those that are empty follow the quality or the device.
struct RenderSettings {
    std::optional<Quality> quality;
    View view = View::final;
    std::optional<int> supersample;
    std::optional<int> cascades;
    std::optional<int> shadow_resolution;
    std::optional<ShadowFilter> shadow_filter;
    std::optional<double> shadow_distance;
    std::optional<double> cell_pixels;
    std::optional<bool> depth_prepass;
    std::optional<Antialias> antialias;
    std::optional<int> anisotropy;
    std::optional<bool> gloss;
    std::optional<bool> reflections;
    std::optional<bool> coloured_shadows;
    std::optional<double> occlusion;
    std::optional<double> bloom;
    std::optional<double> shafts;
    std::optional<int> mapped_lamps;
    std::optional<int> lamp_resolution;
    LampCulling lamp_culling = LampCulling::clusters;
    double exposure = 1;
    double adaptation = 2.5;
    double sun_radius = 1.2;
    double sun_brightness = 1;
    double block_brightness = 1;
    double cloud_cover = 0.45;
    std::optional<double> moon_phase;
    std::string sky_box;
    double haze = 1;
    Fog fog;
    double darkest = 0.016;
    bool culling = true;
    PhotoSettings photo;
    BakeSettings bake;

    void declare(Settings& settings);
    /// The quality's preset, with what has been set here in its place.
    Preset preset() const;
    /// With all that the preset decides filled in.
    RenderSettings settled() const;
    /// As the tracer takes them, whatever the quality.
    RenderSettings traced() const;
};

}  // namespace gloam
