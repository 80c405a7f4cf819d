// For a compute shader that visits every pixel. Each invocation takes a run of them, sixteen apart, which on
// a processor spreads the cost of starting it, and lets it skip those that it has no work in.
#define COPIES_FRAME
#include "render/features.glsl"

layout(local_size_x = 16, local_size_y = 4) in;

ivec2 pixel_in_run(int index) {
    // Lavapipe gives each thread one range of groups. Interleaving those shares out the sky and the ground.
    uint row = gl_WorkGroupID.y * gl_NumWorkGroups.z + gl_WorkGroupID.z;
    return ivec2(gl_WorkGroupID.x * run_length + index, row) * ivec2(16, 4) + ivec2(gl_LocalInvocationID.xy);
}

// Runs `visit(ivec2)` on each pixel of the run that lies within `size`.
#define FOR_EACH_PIXEL(size, visit)                                                           \
    int step_in_run = 0;                                                                      \
    do {                                                                                      \
        if (all(lessThan(pixel_in_run(step_in_run), size))) visit(pixel_in_run(step_in_run)); \
    } while (++step_in_run < run_length)
