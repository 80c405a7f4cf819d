// What C++ and GLSL must agree on. Both include this file.
#ifndef GLOAM_RENDER_SHADER_INTERFACE_H
#define GLOAM_RENDER_SHADER_INTERFACE_H

#ifdef __cplusplus
#include "core/math.h"
namespace gloam {
#endif

// Binding numbers.
const int slot_frame = 0;
const int slot_quads = 1;
const int slot_faces = 2;
const int slot_textures = 3;
const int slot_surfaces = 4;
const int slot_depth = 5;
const int slot_shadows = 6;
const int slot_source = 7;
const int slot_target = 8;
const int slot_instances = 9;
const int slot_seen = 10;
const int slot_face_bounds = 11;
const int slot_clusters = 12;
const int slot_verdicts = 13;
const int slot_draw = 14;
const int slot_counter = 15;
const int slot_culling = 16;
const int slot_moments = 17;
const int slot_distances = 18;
const int slot_ambience = 19;
const int slot_lamps = 20;
const int slot_lamp_lists = 21;
const int slot_solids = 22;
const int slot_lamp_maps = 23;
const int slot_cookies = 24;
const int slot_finishes = 25;
const int slot_scene = 26;
const int slot_pieces = 27;
const int slot_history = 28;
const int slot_bloom = 29;
const int slot_exposure = 30;
const int slot_sky_box = 31;
const int slot_smooth_textures = 32;
const int slot_tints = 33;
const int slot_lightmaps = 34;
const int slot_trace = 35;
const int slot_grid = 36;
const int slot_cells = 37;
const int slot_patches = 38;
const int slot_model_tree = 39;
const int slot_light_tree = 40;

// The order of enum View.
const int view_final = 0;
const int view_albedo = 1;
const int view_normal = 2;
const int view_depth = 3;
const int view_shadow = 4;
const int view_ao = 5;
const int view_indirect = 6;
const int view_overdraw = 7;

// The order of enum Face::Material.
const int material_matte = 0;
const int material_plant = 1;
const int material_foliage = 2;
const int material_water = 3;

// The order of enum Blend.
const int blend_alpha = 0;
const int blend_add = 1;
const int blend_multiply = 2;
const int blend_glass = 3;

// The order of enum ShadowFilter.
const int filter_hard = 0;
const int filter_pcf = 1;
const int filter_pcss = 2;
const int filter_vssm = 3;
const int filter_msm = 4;
const int filter_sdf = 5;

// The order of enum FogMode.
const int fog_none = 0;
const int fog_linear = 1;
const int fog_exponential = 2;
const int fog_height = 3;

/// Specialisation constants from this one on are those of features.glsl. A shader's own come before.
const int first_feature_id = 7;
const int max_cascades = 6;
/// Each cascade fades into the next from this share of its distance on.
const float cascade_blend_from = 0.88f;
/// The moments of the shadow maps are kept at this many sizes, the first with texels of 4×4.
const int moment_levels = 6;
/// The distance field is a cube of this many blocks a side, which wraps round. It stops counting at
/// `field_reach`.
const int field_side = 128;
const int field_reach = 4;
/// The solids near lamps are kept in a box of this many chunks across and half as many up, which wraps round.
const int solid_chunks = 16;
/// A directional lamp is stopped by blocks within this distance of the camera.
const int directional_reach = 96;
/// Texels in the record of one lamp, and in that of one piece of a see-through model.
const int lamp_texels = 4;
const int piece_texels = 6;
/// In place of a lamp's first shadow map, where it has none.
const float lamp_has_no_map = -1.0f;
const float lamp_passes_blocks = -2.0f;
/// The level of a cluster that holds such pieces.
const int piece_level = 15;
/// Lamps' shadow maps lie in rows of this many, and each of a cube's sees this far to the side.
const int maps_per_row = 6;
const float cube_spread = 1.03f;
/// Of every camera in perspective, those of lamps too.
const float near_plane = 0.05f;
const int sky_terms = 8;
/// A face's corners are stored in these parts of a block, and its texture coordinates in those.
const float face_position_scale = 4096.0f;
const float face_uv_scale = 128.0f;
/// Words in a Quad, and pairs of words in a face: four corners, its surface, its tangent, and the box round
/// it.
const int quad_words = 5;
const int face_pairs = 8;

/// In the first word of a face's surface: it is leaves, and so far away that their holes are closed.
const int closed_leaves = 1 << 20;
/// A list of quads is drawn in this many parts: see Commands::hand_over.
const int draw_parts = 4;
/// The depth pyramid's levels have texels of 4, 16 and 64 pixels a side.
const int pyramid_levels = 3;
/// Clusters that one work group culls.
const int cluster_group = 64;

/// What quads are tested against. Positions count from the camera.
struct CullingUniforms {
    mat4 to_clip;
    mat4 to_pyramid;     ///< The view that the pyramid was made from.
    ivec4 pyramid_rows;  ///< Where each of its levels starts.
    vec2 size;
    float slack;  ///< How far the rasteriser may move a corner, in pixels.
    float farthest;
};

/// Positions count from the camera, in blocks. Each vec3 is followed by a float, as std140 lays it out.
struct FrameUniforms {
    mat4 to_clip;
    mat4 from_clip;
    mat4 to_earlier_clip;  ///< Of the last frame, without its jitter.
    /// To texels of the shadow atlas, and depth from 0 to 1, rising towards the light.
    mat4 to_cascade[max_cascades];  // NOLINT(modernize-avoid-c-arrays)
    /// For each, the distance from the camera at which it ends, and the width of a texel.
    vec4 cascade_sizes[max_cascades];  // NOLINT(modernize-avoid-c-arrays)
    /// The clear sky's colour is the sum of these, each times its term in sky_terms.h.
    vec4 sky[sky_terms];  // NOLINT(modernize-avoid-c-arrays)
    /// Multiplies that into the light that the sky gives, its clouds included.
    vec4 sky_gain;
    /// Baked daylight is a multiple of this, so that it follows the hour.
    vec4 daylight;
    /// Clusters across, down and deep.
    ivec4 lamp_grid;
    ivec4 eye_chunk;  ///< Only its low bits matter.

    vec3 eye_in_chunk;
    float seconds;
    vec3 eye_in_waves;  ///< The camera's place in the pattern of waves, which repeats.
    float eye_sky;      ///< The sky light at the camera, 0 to 1.
    vec3 sun_direction;
    float sun_radius;          ///< In radians.
    vec3 light_direction;      ///< Towards the sun, or the moon at night.
    float shadow_depth_scale;  ///< Depth in a cascade for each texel's width towards the light.
    vec3 light_colour;
    float sun_needs_sky;  ///< 1 if blocks that are not loaded may stand in the sun's way.
    vec3 field_low;       ///< The distance field's lowest corner.
    float stars;
    vec3 horizon;
    float cloud_cover;
    vec3 glow;
    float haze;  ///< For each block of distance.
    vec3 ambient;
    float fog_end;    ///< Where the world has faded wholly into the sky.
    vec2 pixel_size;  ///< In clip space.
    float darkest;
    float underwater;
    float buried;  ///< 1 when the camera is deep underground.
    float exposure;
    vec2 shadow_atlas_texel;
    vec4 parallel_ray;  ///< In an orthographic view, the way that every ray goes, and 1; otherwise all 0.
    vec4 fog_colour;    ///< With 1 if it is used in place of the sky's.
    /// Linear fog has its start and end. The others have their density, its falloff, and how far the camera
    /// is above its base.
    vec4 fog_shape;
    vec2 jitter;     ///< In pixels.
    vec2 lamp_span;  ///< The nearest distance that a lamp reaches, and one over the range from there to the
                     ///< furthest.
    float shadow_side;  ///< Of one cascade, in texels.
    float shadow_end;   ///< A distance.
    float moon_phase;   ///< In radians from full.
    float occlusion;
    float shafts;  ///< The sunlight that a block of air scatters.
    float bloom;
    /// The width of a pixel, in blocks; in perspective, for each block of distance.
    float pixel_width;
    float leaves_close_at;  ///< A distance.
    float farthest;         ///< Of what may be seen.
};

#ifdef __cplusplus
}  // namespace gloam
#else
// Lavapipe reads a uniform lane by lane wherever some lanes may be idle: in a branch, a loop or a fragment
// shader. So a compute or vertex shader copies them all before it does anything else.
#ifdef COPIES_FRAME
layout(binding = slot_frame, std140) uniform Frame {
    FrameUniforms given_frame;
};
FrameUniforms frame;
#else
layout(binding = slot_frame, std140) uniform Frame {
    FrameUniforms frame;
};
#endif
#endif

#endif
