#include "render/settings.h"

#include <array>

#include "render/shader_interface.h"

namespace gloam {

void RenderSettings::declare(Settings& settings) {
    settings.declare("quality", quality, syntax::choice<Quality>({"low", "medium", "high", "ultra"}),
                     "Chooses the distance, the detail and the shadows. The default suits the device.");
    settings.declare("view", view,
                     syntax::choice<View>({"final", "albedo", "normal", "depth", "shadow", "ao", "overdraw"}),
                     "The finished picture, or one buffer of the opaque scene.");
    settings.declare(
        "render.supersample", supersample, syntax::whole(1, 4),
        "Samples along each side of a pixel. Automatic means 2 for stills above `low`, and otherwise 1.");
    settings.declare("render.exposure", exposure, syntax::number(0.01, 100), "Multiplies the brightness.");
    settings.declare("render.culling", culling, syntax::on_off(),
                     "Skips what cannot be seen. It never changes the picture.");
    settings.declare("render.prepass", depth_prepass, syntax::on_off(),
                     "Draws depth first, so that each pixel's surface is worked out once.");
    settings.declare("lod.pixels", cell_pixels, syntax::number(0, 32),
                     "How many pixels wide a far cell of reduced detail may be; 0 keeps full detail. From "
                     "`low` up: 4, 3, 2 and 1.5.");
    settings.declare("shadow.cascades", cascades, syntax::whole(1, max_cascades),
                     "The most shadow maps that the sun has.");
    settings.declare("shadow.resolution", shadow_resolution, syntax::whole(256, 8192),
                     "Texels along the side of each.");
    settings.declare("shadow.filter", shadow_filter, syntax::choice<ShadowFilter>({"hard", "pcf"}),
                     "`hard` blends 2×2 texels, and `pcf` 4×4.");
    settings.declare("sun.radius", sun_radius, syntax::number(0, 20),
                     "The size of the sun's disc, in degrees.");
    settings.declare("sky.clouds", cloud_cover, syntax::number(0, 1), "How much of the sky has cloud.");
    settings.declare("fog.haze", haze, syntax::number(0, 100), "Multiplies the thickness of the air.");
    settings.declare("light.darkest", darkest, syntax::number(0, 1),
                     "The light where there is none. Daylight is about 1.");
}

Preset RenderSettings::preset() const {
    constexpr std::array<Preset, 4> presets{{
        {1024, 3, 1024, ShadowFilter::hard, 1, 4, false},
        {2048, 3, 2048, ShadowFilter::pcf, 2, 3, false},
        {4096, 4, 2048, ShadowFilter::pcf, 2, 2, false},
        {16384, 4, 4096, ShadowFilter::pcf, 2, 1.5, false},
    }};
    const Preset& base = presets[static_cast<size_t>(quality.value_or(Quality::high))];
    return {base.distance,
            cascades.value_or(base.cascades),
            shadow_resolution.value_or(base.shadow_resolution),
            shadow_filter.value_or(base.shadow_filter),
            supersample.value_or(base.still_supersample),
            cell_pixels.value_or(base.cell_pixels),
            depth_prepass.value_or(base.depth_prepass)};
}

}  // namespace gloam
