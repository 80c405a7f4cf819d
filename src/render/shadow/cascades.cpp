#include "render/shadow/cascades.h"

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

/// A map is this much wider than it need be, so that the camera can move before it is drawn again.
constexpr double slack = 1.12;
/// A map reaches further towards the light than its sphere does, so that soft filters can tell how far off a
/// caster is.
constexpr double depth_in_radii = 4;
/// Ranges are split evenly in the logarithm of distance, from no nearer than this.
constexpr double nearest_split = 6;
/// A far view has more maps than its preset, so that none reaches more than this many times as far as the
/// last.
constexpr double widest_split = 4.5;
/// A map is drawn again when the shadow of something this tall would have moved by a texel.
constexpr double typical_caster = 24;
/// A processor that is in a hurry goes by the height of a tree.
constexpr double low_caster = 10;
/// Or, for the sake of mountains, when the sun has moved by this many radians over the map's resolution.
constexpr double greatest_turn = 30;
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
    const int usual = std::clamp(static_cast<int>(std::ceil(std::log2(ratio))), 1, frame.preset.cascades);
    const int needed = static_cast<int>(std::ceil(std::log(ratio) / std::log(widest_split)));
    return std::min(std::max(usual, needed), frame.settings.cascades.value_or(max_cascades));
}

}  // namespace

glm::dmat4 Cascades::Cascade::to_clip(dvec3 eye) const {
    const glm::dmat3 scale{{1, 0, 0}, {0, -1, 0}, {0, 0, 1 / depth_in_radii}};
    const glm::dmat3 turn = scale * glm::transpose(axes) / radius;
    glm::dmat4 matrix(turn);
    matrix[3] = glm::dvec4(turn * (eye - centre) + dvec3(0, 0, 1 / depth_in_radii), 1);
    return matrix;
}

bool Cascades::Cascade::reached_by(const std::vector<Box>& blocks) const {
    const Frustum frustum(to_clip(centre));
    return std::ranges::any_of(blocks, [&](const Box& box) {
        return frustum.touches(dvec3(box.low) - centre, dvec3(box.high) + 1.0 - centre);
    });
}

void Cascades::fit(Frame& frame, const std::vector<Box>& changed, const ChunkMeshes& meshes) {
    const Camera& camera = frame.packet.camera;
    dvec2 range = frame.packet.depth_range;
    range.y =
        std::clamp(frame.settings.shadow_distance.value_or(range.y), std::min(range.x + 1, range.y), range.y);
    const double ratio = std::max(range.y / std::max(range.x, nearest_split), 1.0);
    const int count = frame.cascade_count = count_for(frame, ratio);
    // Each level of moments must halve it evenly.
    const int resolution = frame.preset.shadow_resolution & -(2 << moment_levels);
    const int places = frame.packet.hurried && count > 1 ? count + 1 : count;
    if (std::ssize(cascades_) != count || resolution_ != resolution || places_ != places) {
        cascades_.clear();
        for (int place = 0; place < count; ++place) cascades_.push_back({.place = place});
        draft_ = {};
        spare_place_ = count;
        places_ = places;
        resolution_ = resolution;
    }

    std::vector<Sphere> spheres;
    std::vector<double> ends;
    for (int index = 0; index < count; ++index) {
        const double start = index == 0 ? range.x : ends.back() * cascade_blend_from;
        const double end =
            ends.emplace_back(range.y / std::pow(ratio, static_cast<double>(count - 1 - index) / count));
        const auto [ahead, radius] = enclosing_sphere({start, end}, camera, frame.packet.size);
        // In a wide view, a map that is centred on the camera is hardly larger, and lasts while the camera
        // turns.
        const bool centred = frame.packet.hurried && index > 0 && radius > 0.6 * end;
        spheres.push_back(centred ? Sphere{camera.position, end / slack * 1.02, true}
                                  : Sphere{camera.position + camera.forward * ahead, radius, false});
    }
    caster_ = frame.packet.hurried && frame.graph.device().is_software() ? low_caster : typical_caster;
    refresh(frame, spheres, changed);

    FrameUniforms& uniforms = frame.uniforms;
    uniforms.shadow_atlas_texel = 1.0f / vec2(atlas_size());
    uniforms.shadow_side = static_cast<float>(resolution_);
    uniforms.shadow_depth_scale = static_cast<float>(2 / depth_in_radii / resolution_);
    uniforms.shadow_end = static_cast<float>(range.y < frame.packet.depth_range.y ? range.y : 1.25 * range.y);
    frame.has_tints = frame.is_finished() && frame.preset.coloured_shadows && meshes.any_stained();
    if (frame.preset.shadow_filter == ShadowFilter::sdf) field_.update(frame, meshes);
    const double half = resolution_ / 2.0;
    for (int index = count - 1; index >= 0; --index) {
        const Cascade& cascade = cascades_[index];
        const glm::dmat4 to_texels{
            {half, 0, 0, 0}, {0, half, 0, 0}, {0, 0, 1, 0}, {dvec2(corner_of(cascade.place)) + half, 0, 1}};
        // As the camera leaves the middle of such a map, the next takes over sooner, and in the end
        // altogether.
        const double end =
            spheres[index].round_the_eye
                ? cascade.radius - glm::distance(camera.position, cascade.centre) - 4 * texel_of(cascade)
                : ends[index];
        const bool left_behind = index > 0 && index + 1 < count && end < 1.2 * ends[index - 1];
        uniforms.to_cascade[index] =
            left_behind ? uniforms.to_cascade[index + 1] : mat4(to_texels * cascade.to_clip(camera.position));
        uniforms.cascade_sizes[index] =
            left_behind ? uniforms.cascade_sizes[index + 1] : vec4(end, texel_of(cascade), 0, 0);
    }
}

void Cascades::refresh(const Frame& frame, const std::vector<Sphere>& spheres,
                       const std::vector<Box>& changed) {
    if (draft_.strips > 0 && draft_.strips_drawn == draft_.strips) {
        spare_place_ = std::exchange(cascades_[draft_.index], draft_.cascade).place;
        draft_ = {};
    }
    if (draft_.strips > 0 && draft_.cascade.reached_by(changed)) draft_.cascade.frames_stale = 1;

    size_t next = 0;
    double longest_wait = 0;
    for (size_t index = 0; index < cascades_.size(); ++index) {
        Cascade& cascade = cascades_[index];
        const Need need = need_of(cascade, spheres[index], frame.uniforms.light_direction);
        if (need != Need::none || cascade.frames_stale > 0 || cascade.reached_by(changed))
            ++cascade.frames_stale;
        // The wider a map is, the longer it waits.
        const double wait = cascade.frames_stale / std::pow(3.0, static_cast<double>(index) - 1);
        if (need == Need::now || (cascade.frames_stale > 0 && (!frame.packet.hurried || index == 0))) {
            cascade = renewed(cascade, spheres[index], frame);
            if (draft_.index == index) draft_ = {};
        } else if (wait >= 1 && wait > longest_wait) {
            longest_wait = wait;
            next = index;
        }
    }
    if (next == 0 || draft_.strips > 0) return;
    draft_ = {next, renewed(cascades_[next], spheres[next], frame), next == 1 ? 2 : 8};
    draft_.cascade.place = spare_place_;
}

Cascades::Need Cascades::need_of(const Cascade& cascade, const Sphere& sphere, dvec3 light) const {
    const double radius = sphere.radius * slack;
    const double turned = glm::distance(light, cascade.axes[2]);
    const double strayed = glm::distance(sphere.centre, cascade.centre);
    const double room = radius - sphere.radius - 4 * texel_of(cascade);
    // Only the widest has no other to stand in for it.
    const double furthest =
        sphere.round_the_eye ? (&cascade == &cascades_.back() ? 0.3 : 1e9) * radius : room;
    if (cascade.radius != radius || strayed >= furthest || turned > 0.1) return Need::now;
    return strayed >= room || turned >= std::min(texel_of(cascade) / caster_, greatest_turn / resolution_)
               ? Need::soon
               : Need::none;
}

Cascades::Cascade Cascades::renewed(const Cascade& old, const Sphere& sphere, const Frame& frame) const {
    const dvec3 light = frame.uniforms.light_direction;
    if (need_of(old, sphere, light) == Need::none) return {old.centre, old.radius, old.axes, old.place};
    const double radius = sphere.radius * slack;
    const double texel = 2 * radius / resolution_;
    // Edges would crawl unless the map moved by whole texels. Counting them from its last place, not
    // from the origin, keeps a turning sun from sweeping the texels across a distant part of the world.
    const dvec3 anchor =
        old.radius == radius ? old.centre : glm::round(frame.packet.camera.position / 32.0) * 32.0;
    const glm::dmat3 axes = axes_facing(light);
    return {anchor + axes * (glm::round((sphere.centre - anchor) * axes / texel) * texel), radius, axes,
            old.place};
}

ShadowView Cascades::view_of(const Cascade& cascade, dvec3 eye, int strip, int strips) const {
    glm::dmat4 to_strip(1);
    to_strip[1].y = strips;
    to_strip[3].y = strips - 2 * strip - 1;
    return {.to_clip = to_strip * cascade.to_clip(eye),
            .size = {resolution_, resolution_ / strips},
            .towards_sun = cascade.axes[2],
            .margin = static_cast<float>(texel_of(cascade) / 100),
            .plants = texel_of(cascade) < widest_plant_texel,
            .models = texel_of(cascade) < widest_model_texel};
}

Reader Cascades::add_passes(const Frame& frame, BlockRenderer& blocks, const ModelDraws& models) {
    // With other images in their place, the passes that draw them drop out.
    const bool used = frame.is_finished() || frame.settings.view == View::shadow;
    const ShadowFilter filter = frame.preset.shadow_filter;
    gpu::Image& atlas = frame.image("shadows", {VK_FORMAT_D32_SFLOAT, atlas_size()});
    const dvec3 eye = frame.packet.camera.position;
    for (Cascade& cascade : cascades_) {
        const ShadowView view = view_of(cascade, eye, 0, 1);
        const uint64_t casters = models.hash_of_casters(view);
        if (std::exchange(cascade.models, casters) != casters) cascade.drawn = cascade.has_moments = false;
        if (!cascade.drawn)
            add_shadow_map(frame, blocks, models, view, atlas, corner_of(cascade.place),
                           [&cascade] { cascade.drawn = true; });
    }
    if (draft_.strips > 0) {
        if (draft_.strips_drawn == 0)
            draft_.cascade.models = models.hash_of_casters(view_of(draft_.cascade, eye, 0, 1));
        const ShadowView view = view_of(draft_.cascade, eye, draft_.strips_drawn, draft_.strips);
        add_shadow_map(frame, blocks, models, view, atlas,
                       corner_of(draft_.cascade.place) + ivec2(0, view.size.y * draft_.strips_drawn),
                       [this] { draft_.cascade.drawn = ++draft_.strips_drawn == draft_.strips; });
    }
    gpu::Image& moments = used && (filter == ShadowFilter::vssm || filter == ShadowFilter::msm)
                              ? add_moments(frame, atlas)
                              : frame.blank();
    return [&frame, &depths = used ? atlas : frame.blank(), &moments,
            &tints = frame.has_tints ? add_tints(frame, blocks) : frame.blank(),
            this](gpu::Pass& pass) -> gpu::Bindings {
        return {{slot_shadows, pass.read(depths, frame.exact)},
                {slot_moments, pass.read(moments, frame.smooth)},
                {slot_tints, pass.read(tints, frame.exact)},
                field_.read(frame, pass)};
    };
}

gpu::Image& Cascades::add_tints(const Frame& frame, BlockRenderer& blocks) {
    gpu::Image& tints = frame.image("tints", {VK_FORMAT_R16G16B16A16_SFLOAT, atlas_size() / 2});
    for (Cascade& cascade : cascades_) {
        if (std::exchange(cascade.has_tints, true)) continue;
        ShadowView view = view_of(cascade, frame.packet.camera.position, 0, 1);
        view.size /= 2;
        blocks.add_tints(frame, view, tints, corner_of(cascade.place) / 2);
    }
    return tints;
}

gpu::Image& Cascades::add_moments(const Frame& frame, gpu::Image& atlas) {
    gpu::Image& moments =
        frame.image("moments", {VK_FORMAT_R32G32B32A32_SFLOAT, atlas.size() * ivec2(2, 3) / 8});
    for (Cascade& cascade : cascades_) {
        if (cascade.has_moments) continue;
        gpu::Pass& pass = frame.graph.pass("shadows", gpu::PassKind::compute);
        const gpu::Bindings bindings{{slot_shadows, pass.read(atlas, frame.exact)},
                                     {slot_target, pass.write(moments)}};
        pass.record([this, bindings, &cascade](gpu::Commands& commands) {
            for (int level = 0; level < moment_levels; ++level) {
                if (level > 0) commands.wait_for_compute();
                commands.use({.shaders = {"shadow/moments.comp"}, .constants = {level == 0 ? 1 : 0}});
                commands.bind(bindings);
                commands.push(ivec4(corner_of(cascade.place), resolution_, level));
                commands.dispatch({ivec2(((resolution_ >> (2 + level)) + 7) / 8), 1});
            }
            cascade.has_moments = true;
        });
    }
    return moments;
}

}  // namespace gloam
