#include "client/shot.h"

#include <algorithm>

#include "client/framing.h"
#include "core/error.h"
#include "terrain/scenic_view.h"
#include "voxel/raycast.h"

namespace gloam {
namespace {

/// The sun is 10° up, and shadows are over five times as long as what casts them.
constexpr double evening = 17.2;
constexpr double afternoon = 14.75;
/// Unless more is asked for, a picture of stored blocks reads them no further than this, since all must be
/// read.
constexpr int stored_distance = 1024;
/// Further than this, an orthographic picture is a map.
constexpr int orthographic_distance = 640;
constexpr double portrait_fov = 30;
constexpr double landscape_fov = 55;
/// A pixel in the middle of a view this tall is as wide as one of a panorama.
constexpr double panorama_fov = 115;

dvec3 direction(dvec3 from, dvec3 to) {
    if (from == to)
        throw BadInput("the camera is at the point that it should look at", "change --camera or --look-at");
    return glm::normalize(to - from);
}

dvec3 middle_of(const Box& box) {
    return (dvec3(box.low) + dvec3(box.high) + 1.0) / 2.0;
}

/// A view over land that goes on, towards `target`.
Shot landscape_shot(dvec3 target, double hours) {
    const dvec3 offset(50, 52, 90);
    return {.camera = {target + offset, glm::normalize(dvec3(0, 14, 0) - offset), landscape_fov},
            .hours = hours,
            .landmark = target};
}

Shot shot_of_terrain(const Subject& subject, uint64_t seed, const ViewSettings& settings) {
    if (settings.look_at || settings.camera)
        return landscape_shot(settings.look_at.value_or(dvec3(0)), evening);
    if (subject.viewpoint) return {.camera = *subject.viewpoint, .hours = evening};
    const ScenicView view = find_scenic_view(seed);
    return {.camera = {view.ground + dvec3(0, 25, 0), glm::normalize(view.facing + dvec3(0, -0.11, 0)),
                       landscape_fov},
            .hours = evening,
            .landmark = view.ground};
}

/// Chooses the way to face. The camera's place follows once its lens is known.
Shot shot_of_survey(const Survey& survey, const ViewSettings& settings) {
    const dvec3 middle = middle_of(survey.subject);
    Shot shot = landscape_shot(settings.look_at.value_or(survey.landmark), afternoon);
    if (survey.complete && !settings.distance) shot.whole_world = survey.blocks;
    if (settings.camera && *settings.camera != middle)
        shot.camera.forward = direction(*settings.camera, middle);
    if (settings.camera || !survey.complete) return shot;

    // Face the longer side, with the sun on it and the shorter one in shade.
    const bool from_east = survey.subject.size().z > survey.subject.size().x * 3 / 2;
    shot.camera = {.forward = -glm::normalize(from_east ? dvec3(0.9, 0.66, -0.5) : dvec3(0.58, 0.62, 0.88)),
                   .fov_degrees = portrait_fov};
    shot.hours = from_east ? 24 - afternoon : afternoon;
    shot.focus = middle;
    return shot;
}

/// Rays are parallel, so the camera's place along them matters only for what lies behind it.
void make_orthographic(Shot& shot, const Survey& survey, const ViewSettings& settings) {
    Camera& camera = shot.camera;
    const dvec3 target =
        settings.look_at.value_or(shot.focus.value_or(camera.position + camera.forward * 100.0));
    if (settings.projection == Projection::isometric)
        camera.forward =
            glm::normalize(dvec3(camera.forward.x > 0 ? 1 : -1, -1, camera.forward.z > 0 ? 1 : -1));
    if (!shot.whole_world) {
        shot.focus = target;
        camera.height = settings.span.value_or(shot.distance * 0.4);
        if (!settings.camera || settings.projection == Projection::isometric)
            camera.position = target - camera.forward * (1.0 * shot.distance);
        camera.depth = glm::distance(camera.position, target) + shot.distance;
        return;
    }
    const auto [centre, height] = orthographic_frame(camera, settings.size, survey.outline);
    const double radius = glm::length(dvec3(survey.blocks.size()));
    camera.height = settings.span.value_or(height);
    if (!settings.camera || settings.projection == Projection::isometric)
        camera.position = settings.look_at.value_or(centre) - camera.forward * radius;
    camera.depth = glm::distance(camera.position, middle_of(survey.blocks)) + radius;
}

/// Distances are rounded to these steps, so that shadow maps keep their size while the camera moves.
constexpr double steps_per_doubling = 3;

double coarse_below(double distance) {
    return distance < 8
               ? 0
               : std::exp2(std::floor(std::log2(distance) * steps_per_doubling) / steps_per_doubling);
}

double coarse_above(double distance) {
    return std::exp2(std::ceil(std::log2(distance) * steps_per_doubling) / steps_per_doubling);
}

std::optional<Viewer::Wedge> wedge_of(const Camera& camera, ivec2 size) {
    const dvec2 level(camera.forward.x, camera.forward.z);
    const dvec2 spread = camera.spread(size);
    // The corners that spread widest are those nearest to straight up or down.
    const double ahead = glm::length(level) - spread.y * std::abs(camera.forward.y);
    if (ahead <= 0 || camera.roll_degrees != 0 || camera.is_panorama) return std::nullopt;
    return Viewer::Wedge{glm::normalize(level), std::atan2(spread.x, ahead)};
}

ivec2 square_of(dvec3 point) {
    return column_of(block_of(point / double{Viewer::step}));
}

}  // namespace

int Shot::radius() const {
    return whole_world ? static_cast<int>(glm::length(dvec3(whole_world->size())) / 2) + 2 : distance;
}

Viewer Shot::viewer(ivec2 size, double cell_pixels) const {
    Viewer viewer{
        .centre = square_of(whole_world ? middle_of(*whole_world) : focus.value_or(camera.position)),
        .distance = radius(),
        .detail = INFINITY,
        .is_exact = is_still};
    if (cell_pixels == 0) return viewer;
    if (camera.height) {
        viewer.finest_level = std::clamp(std::ilogb(cell_pixels * *camera.height / size.y), 0, max_level);
        return viewer;
    }
    viewer.eye = square_of(camera.position);
    if (whole_world)
        viewer.above = std::max(std::floor((camera.position.y - whole_world->high.y) / 64 - 0.5) * 64, 0.0);
    viewer.detail = size.y / (2 * camera.spread(size).y * cell_pixels);
    if (is_still) viewer.wedge = wedge_of(camera, size);
    return viewer;
}

dvec2 Shot::depth_range() const {
    if (!whole_world) return {0, distance + (focus ? glm::distance(*focus, camera.position) : 0)};
    const dvec3 low = dvec3(whole_world->low) - camera.position;
    const dvec3 high = dvec3(whole_world->high) + 1.0 - camera.position;
    if (camera.height) {
        const double middle = glm::dot((low + high) / 2.0, camera.forward);
        const double reach = glm::dot((high - low) / 2.0, glm::abs(camera.forward));
        return {std::max(middle - reach, 0.0), std::max(middle + reach, 0.0) + 1};
    }
    return {coarse_below(glm::length(glm::clamp(dvec3(0), low, high))),
            coarse_above(glm::length(glm::max(-low, high)))};
}

double focus_of(const Shot& shot, World& world) {
    const Camera& camera = shot.camera;
    const std::optional<RayHit> hit = raycast(world, camera.position, camera.forward,
                                              std::min<double>(shot.depth_range().y, stored_distance), true);
    return std::max(hit ? hit->distance : glm::distance(shot.focus.value_or(shot.landmark), camera.position),
                    0.1);
}

std::optional<Shot> compose_shot(World& world, JobPool& pool, const Subject& subject,
                                 const ViewSettings& settings) {
    const std::optional<dvec3> interest = settings.look_at ? settings.look_at : settings.camera;
    const Survey survey = subject.seed ? Survey()
                                       : survey_world(world, pool, subject.is_model,
                                                      interest ? block_of(*interest) : subject.spawn);
    if (!subject.seed && survey.blocks.empty()) return std::nullopt;

    Shot shot =
        subject.seed ? shot_of_terrain(subject, *subject.seed, settings) : shot_of_survey(survey, settings);
    Camera& camera = shot.camera;
    int usual_distance =
        std::min(settings.render.preset().distance, subject.seed ? INT_MAX : stored_distance);
    const bool is_parallel =
        settings.projection == Projection::orthographic || settings.projection == Projection::isometric;
    if (is_parallel) usual_distance = std::min(usual_distance, orthographic_distance);
    shot.distance = settings.distance.value_or(usual_distance);
    shot.hours = settings.time.value_or(shot.hours);
    camera.fov_degrees = settings.fov.value_or(camera.fov_degrees);
    if (shot.focus) camera.position = framing_position(camera, settings.size, survey.outline);
    camera.position = settings.camera.value_or(camera.position);
    if (settings.look_at) camera.forward = direction(camera.position, *settings.look_at);
    if (is_parallel) make_orthographic(shot, survey, settings);
    camera.is_panorama = settings.projection == Projection::panorama;
    if (camera.is_panorama) camera.fov_degrees = panorama_fov;
    if (settings.look_at) shot.landmark = *settings.look_at;
    return shot;
}

}  // namespace gloam
