#include "render/bake/point_tracer.h"

#include <glm/gtc/packing.hpp>

#include <bit>

#include "render/sky/sky_fit.h"

namespace gloam {
namespace {

/// Lavapipe gives each thread one range of groups, which these interleave.
constexpr size_t ways = 4;

}  // namespace

std::vector<ItemLight> trace_items(const Tracer::Setup& setup, dvec3 origin,
                                   std::span<const BakeItem> items) {
    gpu::FrameGraph& graph = setup.frame.graph;
    const size_t rows = (items.size() + ways * items_per_row - 1) / (ways * items_per_row) * ways;
    std::vector<std::array<uvec4, 2>> packed(rows * items_per_row);
    for (size_t i = 0; i < items.size(); ++i) {
        const BakePoint& point = *items[i].point;
        const vec3 position(dvec3(origin_of(items[i].chunk)) - origin + dvec3(point.position));
        packed[i] = {uvec4(glm::floatBitsToUint(position), glm::packSnorm4x8(vec4(point.normal, 0))),
                     uvec4(point.seed, items[i].batch * paths_per_item, point.flood, 1)};
    }
    gpu::Buffer& list = graph.filled("traced items", packed);
    FloatImage found(ivec2(items_per_row * item_texels, std::bit_ceil(rows)));
    gpu::Image& image = graph.image("traced findings", {VK_FORMAT_R32G32B32A32_SFLOAT, found.size});
    gpu::Pass& pass = graph.pass("baking", gpu::PassKind::compute);
    pass.record([&, bindings = gather(pass,
                                      {{slot_instances, pass.read(list, VK_FORMAT_R32G32B32A32_UINT)},
                                       {slot_target, pass.write(image)}},
                                      {setup.reader})](gpu::Commands& commands) {
        commands.use({.shaders = {"bake/bake.comp"}, .constants = setup.constants});
        commands.bind(bindings);
        commands.dispatch(ivec3(rows / ways, 1, ways));
    });
    graph.submit_and_read(image, std::as_writable_bytes(std::span(found.pixels)));

    const vec3 per_daylight = 1.0f / (vec3(setup.frame.uniforms.daylight) + 1e-6f);
    std::vector<ItemLight> lights(items.size());
    for (size_t i = 0; i < items.size(); ++i) {
        const vec4* texels = &found.pixels[i * item_texels];
        const float brightness = luminance(texels[0] + texels[1]);
        // One path in many millions may go wrong, and must not spoil its point.
        if (!std::isfinite(brightness + glm::length(texels[2] + texels[3]))) continue;
        const vec3 daylight = vec3(texels[0]) * per_daylight;
        lights[i] = {{daylight, texels[1],
                      vec3(texels[2]) * luminance(daylight) / (luminance(texels[0]) + 1e-12f), texels[3]},
                     brightness,
                     texels[0].w};
    }
    return lights;
}

}  // namespace gloam
