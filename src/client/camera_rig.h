#pragma once

#include "render/camera.h"
#include "voxel/world.h"

namespace gloam {

/// `distance` back from `pivot` along `forward`, or as far as it gets before a solid block would come into
/// view.
dvec3 clear_of_walls(World& world, dvec3 pivot, dvec3 forward, double distance);

/// A point that trails another, the same at any frame rate.
class Trail {
public:
    /// It closes all but 1/e of the gap in `lag` seconds. After a break, or a leap, it starts on the target.
    dvec3 follow(dvec3 target, double lag, double now);

private:
    dvec3 at_{0};
    dvec3 target_{0};
    std::optional<double> then_;
};

/// Jolts that shake every camera near them for a while.
class Shakes {
public:
    void add(dvec3 at, double degrees, double seconds, double now);
    Camera applied_to(Camera camera, double now) const;

private:
    struct Shake {
        dvec3 at;
        double degrees;
        double start;
        double seconds;
    };

    std::vector<Shake> all_;
};

}  // namespace gloam
