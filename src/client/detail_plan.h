#pragma once

#include <absl/container/flat_hash_set.h>

#include "voxel/tile.h"

namespace gloam {

/// Which tiles one view wants, and how fine.
struct Viewer {
    /// Positions are those of squares of this side, so that a plan lasts while the eye stays in one.
    static constexpr int step = 16;
    /// Full detail reaches at least twice this far, however few pixels a view has.
    static constexpr double least_detail = 64;

    /// All that a still picture sees lies within so many radians of a level direction.
    struct Wedge {
        dvec2 forward;
        double half_angle;
        friend bool operator==(const Wedge&, const Wedge&) = default;
    };

    /// Tiles are wanted out to `distance` blocks from here.
    ivec2 centre{0};
    int distance = 0;
    ivec2 eye{0};
    /// How far the eye is above every block, if that is known.
    double above = 0;
    /// A cell is never nearer to the eye than this many times its side.
    double detail = least_detail;
    int finest_level = 0;
    /// What lies outside it only casts shadows, and has the least detail.
    std::optional<Wedge> wedge;

    /// It keeps no detail from earlier plans, so that its picture does not depend on them.
    bool is_exact = false;

    /// From the centre, in blocks.
    double gap_to(TilePos tile) const;
    /// `lenience` is 1 or more.
    bool wants_finer_than(TilePos tile, double lenience) const;

    friend bool operator==(const Viewer&, const Viewer&) = default;
};

/// Tiles that cover all that the viewers want, each place once.
class DetailPlan {
public:
    struct Leaf {
        TilePos tile;
        double gap;  ///< To the nearest viewer.
    };

    /// Nearest first, and no further than `limit`. It is slow to give up the detail that it had before, so
    /// that pacing to and fro makes nothing twice.
    std::vector<Leaf> make(std::span<const Viewer> viewers, double limit,
                           const std::function<bool(TilePos)>& is_air);

private:
    absl::flat_hash_set<TilePos> split_;
};

}  // namespace gloam
