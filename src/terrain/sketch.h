#pragma once

#include "terrain/trees.h"
#include "voxel/tile.h"

namespace gloam {

/// What is known of the land in the middle of one stack of far cells.
struct FarStack {
    int height = 0;  ///< The y just above the ground.
    Material top = 0;
    Material sea = 0;          ///< What lies over it, if it is below the sea level.
    Material sea_surface = 0;  ///< The top of that.
    std::optional<Tree::Kind> tree;
};

/// A tile of terrain, from one sample for each stack of its cells.
struct Sketch {
    /// `grid` reaches this many cells past the tile on each side.
    static constexpr int margin = 8;
    static constexpr int side = chunk_side + 2 * margin;

    explicit Sketch(TilePos position);

    /// The sample of `grid` for the stack with this layer_cell_of.
    static size_t sample_of(int stack) {
        return (stack / chunk_side + margin) * side + stack % chunk_side + margin;
    }
    /// The same, for one of a tile's Tints.
    static size_t sample_of_tint(int tint);
    /// Seen from the side, trees hide far more ground than they stand on. This many of the plots in a cell
    /// are asked for a tree.
    int plots() const { return level > 3 ? 5 : 3; }
    std::shared_ptr<Tile> finish(std::span<const BlockState> palette, const BlockRegistry& blocks) const;

    int level;
    NoiseGrid grid;  ///< The middles of the stacks.
    std::array<FarStack, chunk_area> stacks;
    std::shared_ptr<Tints> tints = std::make_shared<Tints>();
    Material rock = 0;
    int sea_level = INT_MIN;
    /// No ground within the margin is lower.
    int lowest = INT_MAX;
    /// Below it is air.
    std::optional<int> bottom;
    /// If set, hollows out a chunk. It is given the middles of its cells.
    std::function<void(const NoiseGrid&, CellBytes&)> carve;
};

}  // namespace gloam
