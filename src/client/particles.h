#pragma once

#include <deque>

#include "voxel/world.h"

namespace gloam {

/// A puff of small cubes.
struct Burst {
    dvec3 at{0};
    dvec3 spread{0};  ///< The size of the box that they start in.
    dvec3 velocity{0};
    double count = 12;
    double speed = 3;  ///< The most that each adds to `velocity`, in any direction.
    double size = 0.12;
    double seconds = 0.8;
    double gravity = 14;
    double glow = 0;
    double opacity = 1;
    Blend blend = Blend::alpha;
    uint32_t colour = 0xffffff;
    std::string block;
};

/// Specks that are only seen: the rules cannot read them, and a save does not hold them.
class Particles {
public:
    struct Speck {
        dvec3 position;
        dvec3 velocity;
        double size;
        double gravity;
        double seconds;
        double age;
        float glow;
        uint32_t colour;
        float opacity;
        Blend blend;
    };

    /// Past this, the oldest make room.
    static constexpr size_t max_count = 8192;

    void emit(const Burst& burst);
    void tick(World& world);
    const std::deque<Speck>& all() const { return specks_; }

private:
    std::deque<Speck> specks_;
    Random random_{0};
};

}  // namespace gloam
