#include "render/settings.h"

#include <fmt/format.h>

#include <array>

#include "render/shader_interface.h"
#include "voxel/coords.h"

namespace gloam {
namespace {

using enum ShadowFilter;
constexpr std::array<Preset, 5> presets{{
    {1024, 1, 4, 3, 1024, hard, 0, 256, Antialias::off, false, false, false, false, 0, 0, 0, 20},
    {2048, 2, 3, 3, 2048, pcf, 2, 256, Antialias::fxaa, false, true, true, true, 1, 0.4, 0, 20},
    {4096, 2, 2, 4, 2048, pcss, 6, 512, Antialias::taa, false, true, true, true, 1, 0.4, 1, 20},
    {16384, 2, 1.5, 4, 4096, pcss, 12, 512, Antialias::taa, false, true, true, true, 1, 0.4, 1, 1},
    {4096, 1, 2, 4, 2048, pcss, 6, 512, Antialias::off, false, true, true, true, 1, 0.4, 1, 20},
}};

/// Calls `visit` with each setting that follows the quality, and its part of the preset.
template <class Chosen, class Visit>
void pair_up(Chosen& settings, Preset& preset, Visit visit) {
    visit(settings.cell_pixels, preset.cell_pixels);
    visit(settings.cascades, preset.cascades);
    visit(settings.shadow_resolution, preset.shadow_resolution);
    visit(settings.shadow_filter, preset.shadow_filter);
    visit(settings.mapped_lamps, preset.mapped_lamps);
    visit(settings.lamp_resolution, preset.lamp_resolution);
    visit(settings.antialias, preset.antialias);
    visit(settings.depth_prepass, preset.depth_prepass);
    visit(settings.gloss, preset.gloss);
    visit(settings.reflections, preset.reflections);
    visit(settings.coloured_shadows, preset.coloured_shadows);
    visit(settings.occlusion, preset.occlusion);
    visit(settings.bloom, preset.bloom);
    visit(settings.shafts, preset.shafts);
    visit(settings.bake.sun_step, preset.bake_sun_step);
}

}  // namespace

void PhotoSettings::declare(Settings& settings) {
    settings.declare(
        "samples", samples, syntax::whole(1, 1 << 20),
        fmt::format("Paths for each pixel of a photo. Automatic means {}, or as many as a time limit allows.",
                    usual_samples));
    settings.declare("time_limit", time_limit, syntax::number(0.01, 1e7),
                     "Seconds after which a photo takes no more samples.");
    settings.declare("background", background, syntax::choice<Background>({"sky", "none"}),
                     "With none, a photo in a .png is transparent where the sky would be.");
    settings.declare("photo.denoise", denoise, syntax::on_off(),
                     "Smooths away noise, but not edges or textures.");
    settings.declare("photo.bounces", bounces, syntax::whole(0, 64),
                     "The most surfaces that a path goes on from, in a bake too.");
    settings.declare("photo.aperture", aperture, syntax::number(0, 100),
                     "The width of the lens, in blocks. A wider one blurs more of what is out of focus.");
    settings.declare(
        "photo.focus", focus, syntax::number(0.05, 16384),
        "The distance that is sharp. Automatic means that of what is in the middle of the picture.");
}

void BakeSettings::declare(Settings& settings) {
    settings.declare("bake.area", area, syntax::choice<BakeArea>({"none", "world", "everywhere"}),
                     "Where light is [baked](traced-light.md#baking). `world` is wherever the world or its "
                     "game has asked.");
    settings.declare(
        "bake.distance", distance, syntax::whole(16, 1024),
        "How far from the camera it is used. Automatic means 128 in play and over endless land.");
    settings.declare("bake.sun_step", sun_step, syntax::number(0, 180),
                     "The degrees that the sun moves in play before its bounce is baked again: 1 at `ultra`, "
                     "and 20 below.");
    settings.declare("bake.resolution", resolution, syntax::whole(1, 4),
                     "Texels of a lightmap along each block. Automatic means as the world was baked, or 1.");
    settings.declare("bake.directional", directional, syntax::on_off(),
                     "Keeps the way that light comes from, so that normal maps respond to it. Automatic "
                     "means as the world was baked, or on.");
    settings.declare("bake.noise", noise, syntax::number(0.005, 1),
                     "A texel takes samples until it is sure to within this share.");
}

void RenderSettings::declare(Settings& settings) {
    settings.declare("quality", quality, syntax::choice<Quality>({"low", "medium", "high", "ultra", "photo"}),
                     "Chooses the distance, the detail and the shadows. `photo` is path-traced. The default "
                     "suits the device.");
    settings.declare(
        "view", view,
        syntax::choice<View>({"final", "albedo", "normal", "depth", "shadow", "ao", "indirect", "overdraw"}),
        "The finished picture, or one buffer of the opaque scene.");
    settings.declare(
        "render.supersample", supersample, syntax::whole(1, 4),
        "Samples along each side of a pixel. Automatic means 2 for stills above `low`, and otherwise 1.");
    settings.declare("render.exposure", exposure, syntax::number(0.01, 100), "Multiplies the brightness.");
    settings.declare("render.adaptation", adaptation, syntax::number(1, 16),
                     "The most that an eye which has grown used to the dark multiplies it by.");
    settings.declare("render.antialias", antialias, syntax::choice<Antialias>({"off", "fxaa", "taa"}),
                     "Smooths edges. Automatic means none where there are supersamples.");
    settings.declare("render.anisotropy", anisotropy, syntax::whole(1, 16),
                     "Keeps the ground sharp at a slant. Automatic means 8 on a GPU, and otherwise 1.");
    settings.declare("render.gloss", gloss, syntax::on_off(),
                     "Highlights, and normal, roughness and emissive maps.");
    settings.declare("render.occlusion", occlusion, syntax::number(0, 4),
                     "The strength of screen-space ambient occlusion.");
    settings.declare("render.bloom", bloom, syntax::number(0, 4),
                     "The strength of the glow round what is bright.");
    settings.declare(
        "water.reflections", reflections, syntax::on_off(),
        "Water and glass mirror the scene, and water bends it. Otherwise they mirror only the sky.");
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
    settings.declare("shadow.filter", shadow_filter,
                     syntax::choice<ShadowFilter>({"hard", "pcf", "pcss", "vssm", "msm", "sdf"}),
                     "How the edges of the sun's shadows are [softened](lighting.md#the-sun).");
    settings.declare("shadow.coloured", coloured_shadows, syntax::on_off(),
                     "Stained glass colours the sunlight that passes it.");
    settings.declare("shadow.distance", shadow_distance, syntax::number(8, 16384),
                     "Where they have faded out. Automatic means as far as can be seen.");
    settings.declare("lights.culling", lamp_culling, syntax::choice<LampCulling>({"clusters", "volumes"}),
                     "How the pixels that a moving light reaches are found. Both give one picture.");
    settings.declare(
        "lights.shadows", mapped_lamps, syntax::whole(0, 16),
        "How many moving lights have shadow maps. Blocks stop the rest too, but models and leaves do not.");
    settings.declare("lights.resolution", lamp_resolution, syntax::whole(64, 1024),
                     "Texels along the side of each such map.");
    settings.declare("sun.radius", sun_radius, syntax::number(0, 20),
                     "The size of the sun's disc, in degrees, and so the softness of its shadows.");
    settings.declare("sun.brightness", sun_brightness, syntax::number(0, 100),
                     "Multiplies its light, and the moon's.");
    settings.declare("sky.clouds", cloud_cover, syntax::number(0, 1), "How much of the sky has cloud.");
    settings.declare("sky.moon", moon_phase, syntax::number(0, 1),
                     "Its phase: 0 and 1 are full, and 0.5 is new. Automatic means a month of eight days.");
    settings.declare("sky.box", sky_box, syntax::text(),
                     "A picture in place of the sky: a 2:1 panorama, or a cube unfolded into a 4:3 cross.");
    settings.declare("fog.haze", haze, syntax::number(0, 100), "Multiplies the thickness of the air.");
    settings.declare("fog.shafts", shafts, syntax::number(0, 100), "The strength of shafts of sunlight.");
    settings.declare("fog.mode", fog.mode,
                     syntax::choice<FogMode>({"none", "linear", "exponential", "height"}),
                     "A [fog](lighting.md#sky-and-fog) on top of the haze.");
    settings.declare("fog.start", fog.start, syntax::number(0, 16384), "Where linear fog begins.");
    settings.declare("fog.end", fog.end, syntax::number(1, 16384), "Where it hides all.");
    settings.declare("fog.density", fog.density, syntax::number(0, 10),
                     "Of the other two, for each block of distance.");
    settings.declare("fog.height", fog.height, syntax::number(-world_limit, world_limit),
                     "The y at which height fog has that density.");
    settings.declare("fog.falloff", fog.falloff, syntax::number(0, 10),
                     "How fast it thins, for each block of height.");
    settings.declare("fog.colour", fog.colour, syntax::colour(), "Automatic means that of the light on it.");
    photo.declare(settings);
    bake.declare(settings);
    settings.declare("light.blocks", block_brightness, syntax::number(0, 100),
                     "Multiplies the light of blocks that shine, where it is traced or baked.");
    settings.declare("light.darkest", darkest, syntax::number(0, 1),
                     "The light where there is none. Daylight is about 1.");
}

Preset RenderSettings::preset() const {
    Preset preset = presets[static_cast<size_t>(quality.value_or(Quality::high))];
    preset.still_supersample = supersample.value_or(preset.still_supersample);
    pair_up(*this, preset, [](const auto& chosen, auto& value) { value = chosen.value_or(value); });
    return preset;
}

RenderSettings RenderSettings::settled() const {
    RenderSettings all = *this;
    Preset values = preset();
    pair_up(all, values, [](auto& chosen, const auto& value) { chosen = value; });
    return all;
}

RenderSettings RenderSettings::traced() const {
    RenderSettings all = *this;
    all.quality = Quality::photo;
    all.supersample = 1;
    all.antialias = Antialias::off;
    return all;
}

}  // namespace gloam
