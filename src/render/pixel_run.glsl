// For a compute shader that visits every pixel. Each invocation takes a run of them, eight apart, which on a
// processor spreads the cost of starting it, and lets it skip those that it has no work in.
#define COPIES_FRAME
#include "render/shader_interface.h"

layout(local_size_x = 8, local_size_y = 8) in;
layout(constant_id = 4) const int run_length = 1;

ivec2 pixel_in_run(int index) {
    // Lavapipe gives each thread one range of groups. Scattering those shares out the sky and the ground.
    uint row = run_length > 1 ? gl_WorkGroupID.y * 7919u % gl_NumWorkGroups.y : gl_WorkGroupID.y;
    return ivec2(gl_WorkGroupID.x * run_length + index, row) * 8 + ivec2(gl_LocalInvocationID.xy);
}

// A bit for each pixel of the run that shows a block, or for each that shows the sky.
uint pixels_showing(bool block, sampler2D depths) {
    uint found = 0u;
    for (int i = 0; i < run_length; ++i) {
        ivec2 pixel = pixel_in_run(i);
        ivec2 last = textureSize(depths, 0) - 1;
        bool shows = (texelFetch(depths, min(pixel, last), 0).x > 0.0) == block;
        found |= uint(shows && all(lessThanEqual(pixel, last))) << i;
    }
    return found;
}
