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

// The order of enum View.
const int view_final = 0;
const int view_albedo = 1;
const int view_normal = 2;
const int view_depth = 3;
const int view_shadow = 4;
const int view_ao = 5;
const int view_overdraw = 6;

// The order of enum Face::Material.
const int material_matte = 0;
const int material_plant = 1;
const int material_foliage = 2;
const int material_water = 3;

/// The specialisation constant of pixel_run.glsl.
const int run_length_id = 7;
const int max_cascades = 6;
/// A face's corners are stored in these parts of a block, and its texture coordinates in those.
const float face_position_scale = 4096.0f;
const float face_uv_scale = 128.0f;
/// Words in a Quad, and pairs of words in a face: four corners, its surface, a spare, and the box round it.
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
    /// To texels of the shadow atlas, and depth from 0 to 1, rising towards the light.
    mat4 to_cascade[max_cascades];  // NOLINT(modernize-avoid-c-arrays)
    /// For each, the distance from the camera at which it ends, and the width of a texel.
    vec4 cascade_sizes[max_cascades];  // NOLINT(modernize-avoid-c-arrays)
    ivec4 eye_chunk;                   ///< Only its low bits matter.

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
    vec3 zenith;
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
    float padding;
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
