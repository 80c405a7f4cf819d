#include "client/shot.h"

#include "client/framing.h"
#include "core/error.h"
#include "terrain/scenic_view.h"

namespace gloam {
namespace {

/// The sun is 10° up, and shadows are five times as long as what casts them.
constexpr double evening = 17.2;
constexpr double afternoon = 14.75;
constexpr double portrait_fov = 30;
constexpr double landscape_fov = 55;

dvec3 direction(dvec3 from, dvec3 to) {
    if (from == to)
        throw BadInput("the camera is at the point that it should look at", "change --camera or --look-at");
    return glm::normalize(to - from);
}

Shot shot_of_terrain(uint64_t seed, const ViewSettings& settings) {
    Shot shot{.camera = {.fov_degrees = settings.fov.value_or(landscape_fov)}, .hours = evening};
    const ScenicView view = settings.camera || settings.look_at ? ScenicView{} : find_scenic_view(seed);
    shot.camera.forward = glm::normalize(view.facing + dvec3(0, -0.11, 0));
    shot.camera.position =
        settings.look_at ? *settings.look_at + dvec3(0, 30, 60) : view.ground + dvec3(0, 25, 0);
    return shot;
}

Shot shot_of_survey(const Survey& survey, const ViewSettings& settings) {
    Shot shot{
        .camera = {.fov_degrees = settings.fov.value_or(settings.camera ? landscape_fov : portrait_fov)},
        .hours = afternoon};
    if (survey.complete && !settings.distance) shot.whole_world = survey.blocks;
    const dvec3 middle = (dvec3(survey.subject.low) + dvec3(survey.subject.high) + 1.0) / 2.0;
    if (settings.camera) {
        if (*settings.camera != middle) shot.camera.forward = direction(*settings.camera, middle);
        return shot;
    }
    // Face the longer side, with the sun on it and the shorter one in shade.
    const bool from_east = survey.subject.size().z > survey.subject.size().x * 3 / 2;
    shot.camera.forward = -glm::normalize(from_east ? dvec3(0.9, 0.66, -0.5) : dvec3(0.58, 0.62, 0.88));
    if (from_east) shot.hours = 24 - afternoon;
    shot.camera.position = framing_position(shot.camera, settings.size, survey.outline);
    shot.focus = middle;
    return shot;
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

}  // namespace

ChunkSphere Shot::sphere() const {
    if (!whole_world) return {chunk_of(block_of(focus.value_or(camera.position))), distance};
    return {chunk_of(whole_world->low + whole_world->size() / 2),
            static_cast<int>(glm::length(dvec3(whole_world->size())) / 2) + 2};
}

dvec2 Shot::depth_range() const {
    if (!whole_world) return {0, distance + (focus ? glm::distance(*focus, camera.position) : 0)};
    const dvec3 low = dvec3(whole_world->low) - camera.position;
    const dvec3 high = dvec3(whole_world->high) + 1.0 - camera.position;
    return {coarse_below(glm::length(glm::clamp(dvec3(0), low, high))),
            coarse_above(glm::length(glm::max(-low, high)))};
}

std::optional<Shot> compose_shot(World& world, JobPool& pool, const Subject& subject,
                                 const ViewSettings& settings) {
    const Survey survey = subject.seed ? Survey() : survey_world(world, pool, subject.is_model);
    if (!subject.seed && survey.blocks.empty()) return std::nullopt;
    Shot shot = subject.seed ? shot_of_terrain(*subject.seed, settings) : shot_of_survey(survey, settings);
    shot.distance = settings.distance.value_or(settings.render.preset().distance);
    shot.hours = settings.time.value_or(shot.hours);
    shot.camera.position = settings.camera.value_or(shot.camera.position);
    if (settings.look_at) shot.camera.forward = direction(shot.camera.position, *settings.look_at);
    return shot;
}

}  // namespace gloam
