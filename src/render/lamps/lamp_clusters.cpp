#include "render/lamps/lamp_clusters.h"

#include <numeric>

namespace gloam {
namespace {

constexpr ivec3 finest_grid(48, 27, 32);
/// Where many lamps are large, the grid is made coarser until the lists are no longer than this.
constexpr int64_t most_entries = 1 << 20;

float distance_to(vec3 position, const FrameUniforms& uniforms) {
    return uniforms.parallel_ray.w > 0 ? glm::dot(position, vec3(uniforms.parallel_ray))
                                       : glm::length(position);
}

/// The box that a sphere fills, from 0 to 1 along each of the grid's axes.
std::pair<vec3, vec3> extent_of(vec4 sphere, const Frame& frame) {
    const FrameUniforms& uniforms = frame.uniforms;
    const mat3 axes = frame.packet.camera.axes();
    vec2 low(1);
    vec2 high(-1);
    for (int i = 0; i < 8; ++i) {
        const vec3 corner = vec3(sphere) + axes * (vec3(i & 1, i >> 1 & 1, i >> 2) * 2.0f - 1.0f) * sphere.w;
        const vec4 clip = uniforms.to_clip * vec4(corner, 1);
        low = glm::min(low, vec2(clip) / std::max(clip.w, 1e-4f));
        high = glm::max(high, vec2(clip) / std::max(clip.w, 1e-4f));
    }
    const vec2 depths = glm::sqrt(
        glm::max((distance_to(sphere, uniforms) + vec2(-sphere.w, sphere.w) - uniforms.lamp_span.x) *
                     uniforms.lamp_span.y,
                 0.0f));
    return {{0.5f * low + 0.5f, depths.x}, {0.5f * high + 0.5f, depths.y}};
}

}  // namespace

std::vector<uint32_t> list_by_cluster(std::span<const vec4> spheres, Frame& frame) {
    vec2 span(1e9f, 0);
    for (const vec4 sphere : spheres) {
        const float distance = distance_to(sphere, frame.uniforms);
        if (sphere.w > 0)
            span = {std::min(span.x, std::max(distance - sphere.w, 0.0f)),
                    std::max(span.y, distance + sphere.w)};
    }
    frame.uniforms.lamp_span = {span.x, 1 / std::max(span.y - span.x, 1.0f)};

    std::vector<Box> boxes(spheres.size());
    ivec3 grid = 2 * finest_grid;
    for (int64_t entries = INT64_MAX; entries > most_entries;) {
        grid = (grid + 1) / 2;
        entries = 0;
        for (size_t i = 0; i < spheres.size(); ++i) {
            const auto [low, high] = extent_of(spheres[i], frame);
            const auto cluster_at = [&](vec3 share) {
                return ivec3(glm::clamp(share * vec3(grid), vec3(0), vec3(grid - 1)));
            };
            boxes[i] = spheres[i].w < 0 ? Box{ivec3(0), grid - ivec3(1, 1, 0)}
                                        : Box{cluster_at(low), cluster_at(high)};
            const lvec3 size = boxes[i].exact_size();
            entries += size.x * size.y * size.z;
        }
    }
    frame.uniforms.lamp_grid = ivec4(grid, 0);

    // Each list is filled from its end, which leaves `lists` holding where it starts.
    const auto index_of = [&](ivec3 cluster) {
        return (cluster.z * grid.y + cluster.y) * grid.x + cluster.x;
    };
    std::vector<uint32_t> lists(index_of({0, 0, grid.z + 1}) + 1);
    for (const Box& box : boxes) box.for_each([&](ivec3 cluster) { ++lists[index_of(cluster)]; });
    lists[0] += lists.size();
    std::partial_sum(lists.begin(), lists.end(), lists.begin());
    // The shader reads one entry even of an empty list.
    lists.resize(lists.back() + 1);
    for (uint32_t lamp = 0; lamp < boxes.size(); ++lamp)
        boxes[lamp].for_each([&](ivec3 cluster) { lists[--lists[index_of(cluster)]] = lamp; });
    return lists;
}

}  // namespace gloam
