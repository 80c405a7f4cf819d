#pragma once

#include <optional>

#include "terrain/landscape.h"

namespace gloam {

/// A tree, or another feature that stands on the ground and may reach into the next chunk.
struct Tree {
    enum class Kind : uint8_t {
        oak,
        great_oak,
        birch,
        maple,
        cherry,
        spruce,
        acacia,
        bush,
        cactus,
        reeds,
        boulder
    };

    /// No tree reaches further than this from its root, sideways or up.
    static constexpr int max_radius = 6;
    static constexpr int max_height = 20;
    /// At most one grows in each square of this side.
    static constexpr int plot_side = 4;

    Kind kind = Kind::oak;
    BlockPos root{0};  ///< The lowest block of the trunk.
    uint64_t seed = 0;
};

/// What grows on a site that has been picked for its plot, if anything.
std::optional<Tree::Kind> tree_on(const Site& site, Random& random);

/// All that shows of a tree from far away.
struct Canopy {
    Material leaves;
    int height;
};

/// Nothing for what is too small to show.
std::optional<Canopy> canopy_of(Tree::Kind kind);

/// Draws the part of `tree` that lies in the chunk. Every chunk sees the same tree.
void grow_tree(const Tree& tree, ChunkDraft& chunk);

}  // namespace gloam
