#pragma once

#include <optional>
#include <string>

#include "terrain/noise_graph.h"
#include "terrain/trees.h"
#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// The generator that follows a recipe. Like the default one, it must never change what it makes.
inline constexpr int recipe_generator_version = 2;

/// A game's own terrain, as data (docs/world-format.md). Its numbers of type size_t are those of nodes.
struct TerrainRecipe {
    static constexpr int max_height = 8192;

    struct Biome {
        std::optional<size_t> where;
        Material top = 0;
        Material under = 0;
        int depth = 0;
        uint32_t tint = Tints::neutral;
        /// With the chance of each.
        std::vector<std::pair<Material, float>> plants;
        std::vector<std::pair<Tree::Kind, float>> trees;
    };
    struct Vein {
        Material block;
        size_t where;
    };

    std::vector<NoiseNode> nodes;
    std::optional<size_t> height;
    std::optional<size_t> carve;
    std::optional<int> sea_level;
    int bottom = 0;
    Material rock = 0;
    Material sea = 0;
    std::vector<Biome> biomes;
    std::vector<Vein> veins;
    /// For each Material: those of the default terrain, and then the recipe's own.
    std::vector<std::string> block_names;

    /// Throws BadInput.
    static TerrainRecipe parse(std::string_view json);
};

/// Names that `blocks` does not know are imported, so a world opens without the game that made it.
std::shared_ptr<const ChunkSource> recipe_terrain(TerrainRecipe recipe, uint64_t seed, BlockRegistry& blocks);

}  // namespace gloam
