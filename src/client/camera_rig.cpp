#include "client/camera_rig.h"

#include <algorithm>

#include "voxel/raycast.h"

namespace gloam {
namespace {

/// More than the corners of the near plane reach, in any field of view.
constexpr double clearance = 0.18;
constexpr double longest_break = 0.6;
constexpr double longest_step = 16;
/// A shake is half as strong at this distance.
constexpr double shake_reach = 12;
constexpr size_t most_shakes = 64;

}  // namespace

dvec3 clear_of_walls(World& world, dvec3 pivot, dvec3 forward, double distance) {
    const glm::dmat3 axes = axes_facing(-forward);
    const std::function is_solid = [](const Block& block) { return block.definition.solid; };
    double free = distance + clearance;
    for (const dvec2 corner : {dvec2(0), {1, 1}, {-1, 1}, {1, -1}, {-1, -1}})
        if (const std::optional<RayHit> hit =
                raycast(world, pivot + axes * dvec3(corner * clearance, 0), -forward, free, is_solid))
            free = hit->distance;
    return pivot - forward * std::max(free - clearance, 0.0);
}

dvec3 Trail::follow(dvec3 target, double lag, double now) {
    const double seconds = now - then_.value_or(-INFINITY);
    if (lag == 0 || seconds > longest_break || glm::distance(target, target_) > longest_step) {
        at_ = target;
    } else if (seconds > 0) {
        // Exact for a target that has moved evenly since the last frame.
        const dvec3 behind = (target - target_) * (lag / seconds);
        at_ = target - behind + (at_ - target_ + behind) * std::exp(-seconds / lag);
    }
    target_ = target;
    then_ = now;
    return at_;
}

void Shakes::add(dvec3 at, double degrees, double seconds, double now) {
    std::erase_if(all_, [&](const Shake& shake) { return now >= shake.start + shake.seconds; });
    if (all_.size() < most_shakes) all_.push_back({at, degrees, now, seconds});
}

Camera Shakes::applied_to(Camera camera, double now) const {
    double degrees = 0;
    for (const Shake& shake : all_) {
        const double left = std::max(1 - (now - shake.start) / shake.seconds, 0.0);
        degrees =
            std::max(degrees, shake.degrees * left * left /
                                  (1 + std::pow(glm::distance(shake.at, camera.position) / shake_reach, 2)));
    }
    if (degrees == 0) return camera;
    // Waves whose periods share no multiple, so that it never repeats.
    const dvec3 wobble =
        (glm::sin(dvec3(41.3, 47.9, 35.1) * now) + 0.5 * glm::sin(dvec3(73.7, 67.3, 81.1) * now)) *
        (degrees / 1.5);
    camera.forward = glm::normalize(camera.axes() * dvec3(glm::radians(dvec2(wobble)), -1));
    camera.roll_degrees += wobble.z;
    return camera;
}

}  // namespace gloam
