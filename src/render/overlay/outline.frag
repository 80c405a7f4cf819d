#version 460
layout(location = 0) in vec2 across;
layout(location = 0) out vec4 colour;

// A dark line with a pale one inside it shows on any block, by day or night.
void main() {
    vec2 pixels = min(across, 1.0 - across) / fwidth(across);
    float from_edge = min(pixels.x, pixels.y);
    float dark = clamp(2.5 - from_edge, 0.0, 1.0);
    colour = mix(vec4(0.12) * clamp(3.5 - from_edge, 0.0, 1.0), vec4(0.0, 0.0, 0.0, 0.85), dark);
}
