#include "render/shadow/cascades.h"

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

/// A map is this much wider than it need be, so that the camera can move before it is drawn again.
constexpr double slack = 1.12;
/// Ranges are split evenly in the logarithm of distance, from no nearer than this.
constexpr double nearest_split = 6;
/// A far view has more maps than its preset, so that none reaches more than this many times as far as the last.
constexpr double widest_split = 4.5;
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

int count_for(const Frame& frame, double ratio) {
    if (frame.packet.camera.height) return 1;
    const int usual = std::clamp(static_cast<int>(std::ceil(std::log2(ratio))), 1, frame.settings.preset().cascades);
    const int needed = static_cast<int>(std::ceil(std::log(ratio) / std::log(widest_split)));
    return std::min(std::max(usual, needed), frame.settings.cascades.value_or(max_cascades));
}

}  // namespace

glm::dmat4 Cascades::Cascade::to_clip(dvec3 eye) const {
    const glm::dmat3 scale{{1, 0, 0}, {0, -1, 0}, {0, 0, 0.5}};
    const glm::dmat3 turn = scale * glm::transpose(axes) / radius;
    glm::dmat4 matrix(turn);
    matrix[3] = glm::dvec4(turn * (eye - centre) + dvec3(0, 0, 0.5), 1);
    return matrix;
}

bool Cascades::Cascade::reached_by(const std::vector<Box>& blocks) const {
    const Frustum frustum(to_clip(centre));
    return std::ranges::any_of(blocks, [&](const Box& box) { return frustum.touches(dvec3(box.low) - centre, dvec3(box.high) + 1.0 - centre); });
}

void Cascades::fit(Frame& frame, const std::vector<Box>& changed) {
    const Camera& camera = frame.packet.camera;
    const dvec2 range = frame.packet.depth_range;
    const double ratio = std::max(range.y / std::max(range.x, nearest_split), 1.0);
    const int count = frame.cascade_count = count_for(frame, ratio);
    const int resolution = frame.settings.preset().shadow_resolution;
    if (std::ssize(cascades_) != count || resolution_ != resolution) cascades_.assign(count, {});
    resolution_ = resolution;

    FrameUniforms& uniforms = frame.uniforms;
    std::vector<Sphere> spheres;
    double start = range.x;
    for (int index = 0; index < count; ++index) {
        const double end = range.y / std::pow(ratio, static_cast<double>(count - 1 - index) / count);
        const auto [ahead, radius] = enclosing_sphere({std::exchange(start, end), end}, camera, frame.packet.size);
        // In a wide view, a map that is centred on the camera is hardly larger, and lasts while the camera turns.
        const bool centred = frame.packet.hurried && index > 0 && radius > 0.7 * end;
        spheres.push_back(centred ? Sphere{camera.position, end} : Sphere{camera.position + camera.forward * ahead, radius});
        uniforms.cascade_sizes[index].x = static_cast<float>(end);
    }
    refresh(frame, spheres, changed);

    uniforms.shadow_atlas_texel = 1.0f / vec2(atlas_size());
    uniforms.shadow_depth_scale = 1.0f / static_cast<float>(resolution_);
    const double half = resolution_ / 2.0;
    for (int index = 0; index < count; ++index) {
        const glm::dmat4 to_texels{
            {half, 0, 0, 0}, {0, half, 0, 0}, {0, 0, 1, 0}, {dvec2(corner_of(index)) + half, 0, 1}};
        uniforms.to_cascade[index] = to_texels * cascades_[index].to_clip(camera.position);
        uniforms.cascade_sizes[index].y = static_cast<float>(cascades_[index].radius / half);
    }
}

/// In a hurry, the wider maps take turns, one to a frame, and the wider they are the longer they wait.
void Cascades::refresh(const Frame& frame, const std::vector<Sphere>& spheres, const std::vector<Box>& changed) {
    const dvec3 light = frame.uniforms.light_direction;
    const auto redraw = [&](size_t index) {
        Cascade& cascade = cascades_[index];
        if (need_of(cascade, spheres[index], light) != Need::none) place(cascade, spheres[index], frame.packet.camera.position, light);
        cascade.drawn = false;
        cascade.frames_stale = 0;
    };
    bool turn_taken = false;
    size_t next = 0;
    double longest_wait = 0;
    for (size_t index = 0; index < cascades_.size(); ++index) {
        Cascade& cascade = cascades_[index];
        const Need need = need_of(cascade, spheres[index], light);
        if (need != Need::none || cascade.frames_stale > 0 || cascade.reached_by(changed)) ++cascade.frames_stale;
        const double wait = cascade.frames_stale / std::pow(3.0, static_cast<double>(index) - 1);
        if (need == Need::now || (cascade.frames_stale > 0 && (!frame.packet.hurried || index == 0))) {
            redraw(index);
            turn_taken = turn_taken || index > 0;
        } else if (wait >= 1 && wait > longest_wait) {
            longest_wait = wait;
            next = index;
        }
    }
    if (next > 0 && !turn_taken) redraw(next);
}

Cascades::Need Cascades::need_of(const Cascade& cascade, const Sphere& sphere, dvec3 light) const {
    const double radius = sphere.radius * slack;
    const double texel = 2 * radius / resolution_;
    const double turned = glm::distance(light, cascade.axes[2]);
    const double strayed = glm::distance(sphere.centre, cascade.centre) / (radius - sphere.radius - 4 * texel);
    if (cascade.radius != radius || strayed >= 1 || turned > 0.05) return Need::now;
    return strayed > 0.7 || turned >= std::min(texel / typical_caster, 0.005) ? Need::soon : Need::none;
}

void Cascades::place(Cascade& cascade, const Sphere& sphere, dvec3 eye, dvec3 light) const {
    const double radius = sphere.radius * slack;
    const double texel = 2 * radius / resolution_;
    // Edges would crawl unless the map moved by whole texels. Counting them from its last place, not
    // from the origin, keeps a turning sun from sweeping the texels across a distant part of the world.
    const dvec3 anchor = cascade.radius == radius ? cascade.centre : glm::round(eye / 32.0) * 32.0;
    const glm::dmat3 axes = axes_facing(light);
    cascade = {anchor + axes * (glm::round((sphere.centre - anchor) * axes / texel) * texel), radius, axes};
}

ivec2 Cascades::corner_of(size_t index) const {
    return ivec2(index / 2, index % 2) * resolution_;
}

ivec2 Cascades::atlas_size() const {
    return ivec2((cascades_.size() + 1) / 2, std::min<size_t>(cascades_.size(), 2)) * resolution_;
}

gpu::Image& Cascades::add_passes(const Frame& frame, BlockRenderer& blocks, const ModelDraws& models) {
    gpu::Image& atlas = frame.image("shadows", {VK_FORMAT_D32_SFLOAT, atlas_size()});
    for (size_t index = 0; index < cascades_.size(); ++index) {
        Cascade& cascade = cascades_[index];
        const mat4 to_clip = cascade.to_clip(frame.packet.camera.position);
        const double texel = 2 * cascade.radius / resolution_;
        const uint64_t casters = texel < widest_model_texel ? models.hash_of_casters(to_clip) : 0;
        if (std::exchange(cascade.models, casters) != casters) cascade.drawn = false;
        if (cascade.drawn) continue;
        const auto [pass, draw] = blocks.add_casters(frame, to_clip, resolution_, cascade.axes[2], texel < widest_plant_texel);
        pass.depth(atlas);
        pass.area(corner_of(index), ivec2(resolution_));
        const auto draw_models = casters != 0 ? models.casters(pass, to_clip) : nullptr;
        // Marked only when the pass runs: the graph drops it if nothing reads the shadows.
        pass.record([draw = draw, draw_models, &cascade](gpu::Commands& commands) {
            draw(commands);
            if (draw_models) draw_models(commands);
            cascade.drawn = true;
        });
    }
    return atlas;
}

}  // namespace gloam
