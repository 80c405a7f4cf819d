#pragma once

#include <glm/gtc/quaternion.hpp>

#include <vector>

#include "render/camera.h"

namespace gloam {

/// A camera that passes through keys, with no jolt in its speed or in its turning.
class CameraPath {
public:
    struct Key {
        double seconds = 0;
        Camera camera;
    };

    /// Without `seconds`, it comes a while after the last. Throws BadInput unless it is later than that.
    static void append(std::vector<Key>& keys, std::optional<double> seconds, const Camera& camera);

    /// There is at least one, and each is later than the last.
    explicit CameraPath(std::vector<Key> keys);

    /// Before the first key and after the last, it stands still.
    Camera at(double seconds) const;
    double seconds() const { return keys_.back().seconds; }

private:
    std::vector<Key> keys_;
    std::vector<glm::dquat> turns_;
};

/// `camera`, carried round an upright axis through `pivot`.
Camera orbited(Camera camera, dvec3 pivot, double radians);

}  // namespace gloam
