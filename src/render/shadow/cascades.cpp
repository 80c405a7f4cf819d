#include "render/shadow/cascades.h"

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

/// A map is this much wider than it need be, so that the camera can move before it is drawn again.
constexpr double slack = 1.12;
/// Ranges are split evenly in the logarithm of distance, from no nearer than this.
constexpr double nearest_split = 6;
/// A map is drawn again when the shadow of something this tall would have moved by a texel.
constexpr double typical_caster = 24;
/// Plants are too thin to show in a map with wider texels.
constexpr double widest_plant_texel = 0.13;
/// A model that moves has its map drawn again in every frame, so only the nearest maps have them.
constexpr double widest_model_texel = 0.08;

/// The distance ahead, and the radius, of the least sphere that holds a range of distances in the view.
std::pair<double, double> enclosing_sphere(dvec2 range, const Camera& camera, ivec2 size) {
    if (camera.height)
        return {(range.x + range.y) / 2,
                glm::length(dvec3(dvec2(size) * (*camera.height / size.y), range.y - range.x)) / 2};
    const dvec2 spread = camera.spread(size);
    const double cosine = 1 / std::sqrt(1 + glm::dot(spread, spread));
    const double ahead = std::min((range.x + range.y) / (2 * cosine), range.y * cosine);
    const auto reach = [&](double distance) {
        return std::sqrt(distance * distance + ahead * ahead - 2 * distance * ahead * cosine);
    };
    return {ahead, std::max(reach(range.x), reach(range.y))};
}

}  // namespace

glm::dmat4 Cascades::Cascade::to_clip(dvec3 eye) const {
    const glm::dmat3 scale{{1, 0, 0}, {0, -1, 0}, {0, 0, 0.5}};
    const glm::dmat3 turn = scale * glm::transpose(axes) / radius;
    glm::dmat4 matrix(turn);
    matrix[3] = glm::dvec4(turn * (eye - centre) + dvec3(0, 0, 0.5), 1);
    return matrix;
}

bool Cascades::Cascade::reached_by(const Box& blocks) const {
    return Frustum(to_clip(centre)).touches(dvec3(blocks.low) - centre, dvec3(blocks.high) + 1.0 - centre);
}

void Cascades::fit(Frame& frame, const std::vector<Box>& changed) {
    const Preset preset = frame.settings.preset();
    const dvec2 range = frame.packet.depth_range;
    const double ratio = std::max(range.y / std::max(range.x, nearest_split), 1.0);
    const int count = frame.packet.camera.height
                          ? 1
                          : std::clamp(static_cast<int>(std::ceil(std::log2(ratio))), 1, preset.cascades);
    if (std::ssize(cascades_) != count || resolution_ != preset.shadow_resolution)
        cascades_.assign(count, {});
    resolution_ = preset.shadow_resolution;

    FrameUniforms& uniforms = frame.uniforms;
    uniforms.shadow_atlas_texel = 1.0f / static_cast<float>(atlas_side());
    uniforms.shadow_depth_scale = 1.0f / static_cast<float>(resolution_);
    double start = range.x;
    for (int slot = 0; slot < max_cascades; ++slot) {
        const int index = std::min(slot, count - 1);
        const double end = range.y / std::pow(ratio, static_cast<double>(count - 1 - index) / count);
        Cascade& cascade = cascades_[index];
        if (slot == index)
            place(cascade, frame.packet, uniforms.light_direction, {std::exchange(start, end), end});
        if (cascade.drawn &&
            std::ranges::any_of(changed, [&](const Box& box) { return cascade.reached_by(box); }))
            cascade.drawn = false;

        const double half = resolution_ / 2.0;
        const glm::dmat4 to_texels{
            {half, 0, 0, 0}, {0, half, 0, 0}, {0, 0, 1, 0}, {dvec2(corner_of(index)) + half, 0, 1}};
        uniforms.to_cascade[slot] = to_texels * cascade.to_clip(frame.packet.camera.position);
        uniforms.cascade_ends[slot] = static_cast<float>(end);
        uniforms.cascade_texels[slot] = static_cast<float>(cascade.radius / half);
    }
}

void Cascades::place(Cascade& cascade, const FramePacket& packet, dvec3 light, dvec2 range) const {
    const auto [ahead, needed] = enclosing_sphere(range, packet.camera, packet.size);
    const dvec3 wanted = packet.camera.position + packet.camera.forward * ahead;
    const double radius = needed * slack;
    const double texel = 2 * radius / resolution_;
    const bool same_light = glm::distance(light, cascade.axes[2]) < std::min(texel / typical_caster, 0.005);
    const bool covers = glm::distance(wanted, cascade.centre) + needed + 4 * texel < radius;
    if (cascade.radius == radius && same_light && covers) return;

    // Edges would crawl unless the map moved by whole texels. Counting them from its last place, not
    // from the origin, keeps a turning sun from sweeping the texels across a distant part of the world.
    const dvec3 anchor =
        cascade.radius == radius ? cascade.centre : glm::round(packet.camera.position / 32.0) * 32.0;
    const glm::dmat3 axes = axes_facing(light);
    cascade = {anchor + axes * (glm::round((wanted - anchor) * axes / texel) * texel), radius, axes};
}

ivec2 Cascades::corner_of(size_t index) const {
    return ivec2(index % 2, index / 2) * resolution_;
}

gpu::Image& Cascades::add_passes(const Frame& frame, BlockRenderer& blocks, const ModelDraws& models) {
    gpu::Image& atlas = frame.image("shadows", {VK_FORMAT_D32_SFLOAT, ivec2(atlas_side())});
    for (size_t index = 0; index < cascades_.size(); ++index) {
        Cascade& cascade = cascades_[index];
        const mat4 to_clip = cascade.to_clip(frame.packet.camera.position);
        const double texel = 2 * cascade.radius / resolution_;
        const uint64_t casters = texel < widest_model_texel ? models.hash_of_casters(to_clip) : 0;
        if (std::exchange(cascade.models, casters) != casters) cascade.drawn = false;
        if (cascade.drawn) continue;
        gpu::Pass& pass = frame.graph.pass("shadows", gpu::PassKind::draw);
        pass.depth(atlas);
        pass.area(corner_of(index), ivec2(resolution_));
        const auto draw = blocks.casters(frame, pass, to_clip, cascade.axes[2], texel < widest_plant_texel);
        const auto draw_models = casters != 0 ? models.casters(pass, to_clip) : nullptr;
        // Marked only when the pass runs: the graph drops it if nothing reads the shadows.
        pass.record([draw, draw_models, &cascade](gpu::Commands& commands) {
            draw(commands);
            if (draw_models) draw_models(commands);
            cascade.drawn = true;
        });
    }
    return atlas;
}

}  // namespace gloam
