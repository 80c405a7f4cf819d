#pragma once

#include "client/camera_path.h"
#include "core/files.h"

namespace gloam {

/// What a video's path file says (docs/traced-light.md).
struct PathFile {
    std::vector<CameraPath::Key> keys;
    /// For those keys that give the time of day: their seconds, and hours that only rise.
    std::vector<dvec2> hours;

    /// `fov` is for keys before any that has one. Throws BadInput with the line.
    static PathFile read(const Path& path, double fov);
};

}  // namespace gloam
