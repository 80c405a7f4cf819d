#include "render/lamps/lamp_maps.h"

#include <algorithm>

namespace gloam {
namespace {

static_assert(maps_per_row == side_count);

/// The box round all that a camera sees within a range. It counts from `eye`.
std::pair<vec3, vec3> bounds_of(const Camera& camera, double range, dvec3 eye) {
    const glm::dmat3 axes = camera.axes();
    const dvec3 reach = glm::min((glm::abs(axes[0]) + glm::abs(axes[1])) * camera.spread(ivec2(1)).x, 2.0);
    return {camera.position - eye + glm::clamp(camera.forward - reach, -1.0, 0.0) * range,
            camera.position - eye + glm::clamp(camera.forward + reach, 0.0, 1.0) * range};
}

}  // namespace

gpu::Image& LampMaps::atlas(const Frame& frame) {
    return frame.image("lamp maps", {VK_FORMAT_D32_SFLOAT, ivec2(maps_per_row, frame.preset.mapped_lamps) *
                                                               frame.preset.lamp_resolution});
}

void LampMaps::forget(const std::vector<Box>& changed) {
    for (Row& row : rows_) {
        const auto is_near = [&](const Box& box) {
            return glm::distance(glm::clamp(row.source.position, dvec3(box.low), dvec3(box.high) + 1.0),
                                 row.source.position) < row.source.range;
        };
        if (std::ranges::any_of(changed, is_near)) row.drawn = {};
    }
}

std::vector<int> LampMaps::add_passes(const Frame& frame, std::span<const Source> sources,
                                      BlockRenderer& blocks, const ModelDraws& models) {
    if (std::exchange(resolution_, frame.preset.lamp_resolution) != frame.preset.lamp_resolution ||
        std::ssize(rows_) != frame.preset.mapped_lamps)
        rows_.assign(frame.preset.mapped_lamps, {});
    std::vector<int> places;
    for (const Source& source : sources) {
        auto row = std::ranges::find(rows_, source, &Row::source);
        if (row == rows_.end()) {
            row = std::ranges::find_if(
                rows_, [&](const Row& old) { return std::ranges::count(sources, old.source) == 0; });
            *row = {source};
        }
        const auto place = static_cast<int>(row - rows_.begin());
        if (std::ranges::count(places, place) == 0) refresh(frame, place, blocks, models);
        places.push_back(place);
    }
    return places;
}

void LampMaps::refresh(const Frame& frame, int row, BlockRenderer& blocks, const ModelDraws& models) {
    const Source& source = rows_[row].source;
    const dvec3 eye = frame.packet.camera.position;
    const bool is_cube = source.spread == 0;
    for (int side = 0; side < (is_cube ? side_count : 1); ++side) {
        const Camera camera{source.position, is_cube ? dvec3(normal_of(side)) : source.direction,
                            2 * glm::degrees(std::atan((is_cube ? 1 : source.spread) * cube_spread))};
        const auto [low, high] = bounds_of(camera, source.range, eye);
        if (!Frustum(frame.uniforms.to_clip).touches(low, high)) continue;
        const ShadowView view{.to_clip = camera.to_clip(ivec2(1), eye),
                              .size = ivec2(resolution_),
                              .lamp = source.position - eye,
                              .reach = static_cast<float>(source.range),
                              .margin = 0.002f};
        const uint64_t casters = models.hash_of_casters(view);
        std::optional<uint64_t>& drawn = rows_[row].drawn[side];
        if (drawn == casters) continue;
        add_shadow_map(frame, blocks, models, view, atlas(frame), ivec2(side, row) * resolution_,
                       [&drawn, casters] { drawn = casters; });
    }
}

}  // namespace gloam
