#version 460
// A closed shape round all that one lamp reaches: a pyramid for a spot, and otherwise a sphere.
#include "render/lamps/lamp.glsl"

layout(location = 0) flat out int index;

// Both are rings of sectors from one pole to the other, and six vertices make each patch.
const int sectors = 8;
const int rings = 6;

void main() {
    index = gl_InstanceIndex;
    Lamp lamp = lamp_numbered(index, lamp_sphere(index));
    int corner = 0xe24 >> gl_VertexIndex % 6 * 2 & 3;
    int sector = (gl_VertexIndex / 6 + (corner >> 1)) % sectors;
    int ring = gl_VertexIndex / (6 * sectors) + (corner + 1 >> 1 & 1);
    vec2 around = turned_by(float(sector) / float(sectors));
    float down = 3.141593 * float(ring) / float(rings);
    // Enlarged so that its flat patches clear the true sphere.
    vec3 point = 1.13 * vec3(around * (ring % rings == 0 ? 0.0 : sin(down)), cos(down));
    if (lamp.range > 0.0 && lamp.spread > 0.0)
        point =
            ring == 0
                ? vec3(0.0, 0.0, 0.01)
                : vec3(around * (ring == 1 ? 1.03 * lamp.spread / max(abs(around.x), abs(around.y)) : 0.0),
                       -1.01);
    vec3 position = lamp.range > 0.0 ? lamp.position + axes_facing(-lamp.direction) * point * lamp.range
                                     : point * 4.0 * frame.farthest;
    gl_Position = frame.to_clip * vec4(position, 1.0);
}
