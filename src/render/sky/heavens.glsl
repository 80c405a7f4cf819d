// The sky as it is seen directly: with its sun, moon, stars and clouds.
#include "render/sky/fog.glsl"

layout(constant_id = 1) const bool night = false;
layout(constant_id = 2) const bool has_sky_box = false;
layout(binding = slot_sky_box) uniform sampler2DArray sky_box;
// Cloud density in red; in green and blue, its slope along x and z.
layout(binding = slot_source) uniform sampler2DArray cloud_map;

vec4 random_for(ivec3 cell) {
    uint bits = uint(cell.x * 73856093 ^ cell.y * 19349663 ^ cell.z * 83492791);
    bits = (bits ^ bits >> 15) * 0x2c1b3c6du;
    return unpackUnorm4x8((bits ^ bits >> 13) * 0x297a2d39u);
}

// The ray in axes that turn with the sky.
vec3 on_celestial_sphere(vec3 ray) {
    vec3 across = normalize(cross(frame.sun_direction, vec3(0.0, 0.5, -0.87)) + 1e-4);
    return ray * mat3(across, cross(frame.sun_direction, across), frame.sun_direction);
}

float pixel_angle() {
    return frame.pixel_size.y * length(frame.from_clip[1].xyz);
}

vec3 stars(vec3 ray) {
    const float cells = 60.0;
    ivec3 cell = ivec3(floor(ray * cells));
    vec4 random = random_for(cell);
    vec3 star = normalize(vec3(cell) + 0.3 + 0.4 * random.xyz);
    // A star is never drawn smaller than a pixel, or it would flicker.
    float size = max(0.0011, pixel_angle());
    float magnitude = squared(squared(squared(random.w))) * squared(0.0011 / size);
    float shine = max(1.0 - length(star - ray) / size, 0.0) * magnitude * step(0.6, fract(random.x * 37.0));
    return mix(vec3(1.0, 0.8, 0.6), vec3(0.6, 0.8, 1.0), random.y) * 4.0 * shine;
}

vec4 moon(vec3 ray) {
    const float radius = 0.035;
    vec2 at = ray.xy / radius;
    float seas = textureLod(cloud_map, vec3(at * 0.06 + 0.3, 0.0), 0.0).r;
    float inside = ray.z < 0.0 ? clamp((1.0 - length(at)) * radius / pixel_angle(), 0.0, 1.0) : 0.0;
    vec3 normal = vec3(at, sqrt(max(1.0 - dot(at, at), 0.0)));
    float lit = smoothstep(-0.06, 0.12, dot(normal.xz, vec2(sin(frame.moon_phase), cos(frame.moon_phase))));
    vec3 halo = vec3(0.025, 0.035, 0.06) * (1.0 + cos(frame.moon_phase)) * max(-ray.z, 0.0) /
                (1.0 + 0.5 * dot(at, at));
    vec3 ground = vec3(1.0, 1.05, 1.15) * mix(0.9, 0.4, smoothstep(0.4, 0.65, seas)) * (0.01 + lit);
    return vec4(halo + ground * inside, inside);
}

vec4 clouds(vec3 ray, vec3 clear_sky) {
    vec2 at = ray.xz / (max(ray.y, 0.0) + 0.12) * 0.085 + vec2(frame.seconds * 0.0004, 0.0);
    vec3 cloud = textureLod(cloud_map, vec3(at, 0.0), 0.0).rgb;
    float thickness = cloud.r - 0.8 + 0.55 * frame.cloud_cover;
    float facing = -dot(cloud.gb * 2.0 - 1.0, frame.light_direction.xz);
    float lit = clamp(0.62 + 1.1 * facing - 1.6 * thickness, 0.0, 1.0);
    vec3 shaded = 0.45 * frame.horizon + 0.5 * frame.ambient;
    vec3 bright = 0.5 * clear_sky + 0.3 * frame.light_colour + 0.25 * frame.glow + 0.6 * frame.ambient;
    float cover = smoothstep(0.0, 0.16, thickness) * smoothstep(0.015, 0.16, ray.y) *
                  min(frame.cloud_cover * 20.0, 1.0);
    return vec4(mix(shaded, bright, lit), 0.92 * cover);
}

vec3 own_sky(vec3 ray) {
    vec3 clear_sky = sky_colour(ray);
    float from_sun = length(ray - frame.sun_direction);
    float disc = clamp((frame.sun_radius - from_sun) / pixel_angle() + 0.5, 0.0, 1.0);
    vec3 lights =
        (frame.glow + 0.5) *
        (24.0 * disc + 1.2 * squared(frame.sun_radius / (from_sun + 0.3 * frame.sun_radius + 1e-4)));
    if (night) {
        vec3 turned = on_celestial_sphere(ray);
        vec4 face = moon(turned);
        lights += (face.rgb + stars(turned) * (1.0 - face.a)) * frame.stars;
    }
    vec4 cloud = clouds(ray, clear_sky);
    return mix(clear_sky + lights * smoothstep(-0.005, 0.02, ray.y), cloud.rgb, cloud.a);
}

// North is in the middle of it. Its rows stop short of the poles, where the sampler would wrap.
vec3 panorama(vec3 ray) {
    vec2 at = vec2(atan(ray.x, -ray.z) / 6.283185 + 0.5, acos(clamp(ray.y, -1.0, 1.0)) / 3.141593);
    float margin = 0.5 / float(textureSize(sky_box, 0).y);
    return textureLod(sky_box, vec3(at.x, clamp(at.y, margin, 1.0 - margin), 0.0), 0.0).rgb;
}

vec3 sky_along(vec3 ray) {
    Veil veil = with_fog(Veil(vec3(0.0), vec3(1.0)), ray, frame.farthest, 0.0);
    vec3 sky = (has_sky_box ? panorama(ray) : own_sky(ray)) * veil.kept + veil.added;
    // From below the surface, the sky shows only overhead.
    return mix(sky, underwater_colour(ray),
               frame.underwater * (1.0 - smoothstep(0.1, 0.5, ray.y) * frame.eye_sky));
}
