// In clip space.
layout(push_constant) uniform Rectangle {
    vec4 tint;
    vec2 corner;
    vec2 across;
    vec2 down;
    float layer;
};
