#include "client/camera_path.h"

#include <algorithm>
#include <functional>
#include <span>

#include "core/error.h"

namespace gloam {
namespace {

/// The axis of the shorter turn from one to the other, times its angle.
dvec3 turn_between(glm::dquat from, glm::dquat to) {
    glm::dquat step = glm::conjugate(from) * to;
    if (step.w < 0) step = -step;
    const dvec3 axis(step.x, step.y, step.z);
    return axis == dvec3(0) ? axis : glm::normalize(axis) * 2.0 * std::atan2(glm::length(axis), step.w);
}

glm::dquat turned(glm::dquat from, dvec3 by) {
    return by == dvec3(0) ? from : from * glm::angleAxis(glm::length(by), glm::normalize(by));
}

/// A cubic Bézier curve between two keys, for anything that can be stepped along and blended.
template <class Between, class Moved, class Blend, class Value>
auto curve(std::span<const CameraPath::Key> keys, size_t first, double share, Value value, Between between,
           Moved moved, Blend blend) {
    const auto span = [&](size_t key) { return keys[key + 1].seconds - keys[key].seconds; };
    const auto rate = [&](size_t key) { return between(value(key), value(key + 1)) / span(key); };
    const auto rate_at = [&](size_t key) {
        if (key == 0) return rate(0);
        if (key + 1 == keys.size()) return rate(key - 1);
        const dvec3 before = rate(key - 1);
        const dvec3 after = rate(key);
        // The slower side sets the pace, so that it neither overshoots a stop nor loops in a short stretch.
        const double speeds = glm::length(before) + glm::length(after);
        return speeds == 0 ? before : (before * glm::length(after) + after * glm::length(before)) / speeds;
    };
    std::array points{value(first), moved(value(first), rate_at(first) * (span(first) / 3)),
                      moved(value(first + 1), rate_at(first + 1) * (-span(first) / 3)), value(first + 1)};
    for (size_t count = points.size() - 1; count > 0; --count)
        for (size_t i = 0; i < count; ++i) points[i] = blend(points[i], points[i + 1], share);
    return points[0];
}

}  // namespace

void CameraPath::append(std::vector<Key>& keys, std::optional<double> seconds, const Camera& camera) {
    constexpr double usual_gap = 4;
    const Key key{seconds.value_or(keys.empty() ? 0 : keys.back().seconds + usual_gap), camera};
    if (!keys.empty() && key.seconds <= keys.back().seconds)
        throw BadInput("this key is no later than the one before", "raise its seconds");
    keys.push_back(key);
}

CameraPath::CameraPath(std::vector<Key> keys) : keys_(std::move(keys)) {
    for (const Key& key : keys_) turns_.push_back(glm::quat_cast(axes_facing(-key.camera.forward)));
}

Camera CameraPath::at(double seconds) const {
    const auto next = std::ranges::upper_bound(keys_, seconds, {}, &Key::seconds);
    if (next == keys_.begin()) return keys_.front().camera;
    if (next == keys_.end()) return keys_.back().camera;
    const size_t first = next - keys_.begin() - 1;
    const double share = (seconds - keys_[first].seconds) / (next->seconds - keys_[first].seconds);
    const auto straight = [&](auto part) {
        return curve(
            keys_, first, share, [&](size_t key) { return dvec3(part(keys_[key].camera)); },
            [](dvec3 from, dvec3 to) { return to - from; }, std::plus(),
            [](dvec3 from, dvec3 to, double by) { return glm::mix(from, to, by); });
    };
    // Turning between two level cameras would tilt the horizon on the way, so the roll is followed by itself.
    const glm::dquat turn = curve(
        keys_, first, share, [&](size_t key) { return turns_[key]; }, turn_between, turned,
        [](glm::dquat from, glm::dquat to, double by) { return turned(from, turn_between(from, to) * by); });
    Camera camera = keys_[first].camera;
    camera.position = straight(std::mem_fn(&Camera::position));
    camera.forward = glm::normalize(turn * dvec3(0, 0, -1));
    camera.fov_degrees = straight(std::mem_fn(&Camera::fov_degrees)).x;
    camera.roll_degrees = straight(std::mem_fn(&Camera::roll_degrees)).x;
    return camera;
}

Camera orbited(Camera camera, dvec3 pivot, double radians) {
    const glm::dquat turn = glm::angleAxis(radians, dvec3(0, 1, 0));
    camera.position = pivot + turn * (camera.position - pivot);
    camera.forward = turn * camera.forward;
    return camera;
}

}  // namespace gloam
