// The parts of the lighting that are chosen by eye, which traced light shares so as to look the same.
#include "render/surface.glsl"

// Flood-filled levels fall evenly with distance; light falls faster.
vec3 falloff(vec3 level) {
    return level * level * (0.4 + 0.6 * level * level);
}

// Light that comes from no one direction still differs by side, so that edges show in the dark.
float side_shade(vec3 normal) {
    return dot(normal * normal, vec3(0.8, normal.y > 0.0 ? 1.0 : 0.45, 0.62));
}

float light_in_the_dark(Surface surface) {
    return frame.darkest * side_shade(surface.bumped);
}

// Rough ground faces the sun in part however low it is, which keeps long shadows visible.
float rough_facing(float cosine) {
    return mix(cosine, sqrt(cosine), 0.55);
}
