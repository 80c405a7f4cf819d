// Marches towards the sun through the distances to the nearest block.

layout(binding = slot_distances) uniform sampler3D block_distances;

// How much of the sun clears the blocks, by the smallest angle at which the ray passes one. That gives the
// outer half of a penumbra; the shadow maps give the rest, and all that is not a block.
float clearance_of_sun(vec3 position, vec3 normal, float spread, float noise) {
    const float side = float(field_side);
    vec3 inside = position - frame.field_low;
    vec3 gaps = min(inside, side - inside);
    vec3 exits = mix(inside - 1.0, side - 1.0 - inside, greaterThan(frame.light_direction, vec3(0.0))) /
                 (abs(frame.light_direction) + 1e-6);
    float end = min(min(min(exits.x, exits.y), exits.z), min(48.0, float(field_reach) / spread));
    // There are two samples to a block, with the first on its corner.
    vec3 from = position + 0.06 * normal + frame.eye_in_chunk +
                vec3((frame.eye_chunk.xyz & field_side / 32 - 1) * 32) + 0.25;
    float least = 1.0;
    float along = 0.3 + 0.3 * noise;
    do {
        float distance = textureLod(block_distances, (from + frame.light_direction * along) / side, 0.0).x *
                         float(field_reach);
        least = min(least, distance / (along * spread));
        along += max(0.7 * distance, 0.1 + 0.02 * along);
    } while (along < end && least > 0.02);
    float seen = least * (2.0 - least);
    return mix(1.0, seen, clamp(min(min(gaps.x, gaps.y), gaps.z) / 12.0 - 0.1, 0.0, 1.0));
}
