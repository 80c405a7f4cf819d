#pragma once

#include <array>
#include <string_view>

#include "voxel/cell_bytes.h"

namespace gloam {

/// A block that terrain is made of, as an index into material_names.
using Material = uint8_t;

inline constexpr auto material_names = std::to_array<std::string_view>({
    "air",
    "water",
    "lava",
    "ice",
    "stone",
    "deepslate",
    "granite",
    "diorite",
    "andesite",
    "gravel",
    "dirt",
    "grass_block",
    "grass_block[snowy=true]",
    "dry_grass_block",
    "podzol",
    "sand",
    "sandstone",
    "clay",
    "snow_block",
    "coal_ore",
    "iron_ore",
    "copper_ore",
    "gold_ore",
    "deepslate_iron_ore",
    "deepslate_gold_ore",
    "deepslate_diamond_ore",
    "deepslate_redstone_ore",
    "deepslate_lapis_ore",
    "mossy_cobblestone",
    "cactus",
    "oak_log",
    "birch_log",
    "spruce_log",
    "acacia_log",
    "cherry_log",
    // From here on, a tree's trunk may replace them.
    "oak_leaves",
    "birch_leaves",
    "spruce_leaves",
    "acacia_leaves",
    "cherry_leaves",
    "maple_leaves",
    "short_grass",
    "dry_grass",
    "fern",
    "dead_bush",
    "poppy",
    "dandelion",
    "cornflower",
    "oxeye_daisy",
    "allium",
    "red_mushroom",
    "sugar_cane",
});

/// A name that is not in the list fails to compile.
consteval Material material(std::string_view name) {
    size_t index = 0;
    while (material_names.at(index) != name) ++index;
    return static_cast<Material>(index);
}

/// A chunk being generated.
struct ChunkDraft {
    Box box;
    alignas(64) CellBytes cells;

    /// Writes `with` if `at` is in this chunk and holds what `replaceable` accepts.
    template <class Replaceable>
    void replace(BlockPos at, Material with, Replaceable replaceable) {
        if (chunk_of(at) == chunk_of(box.low) && replaceable(cells[cell_of(at)])) cells[cell_of(at)] = with;
    }
};

}  // namespace gloam
