#include "terrain/sketch.h"

#include <algorithm>

namespace gloam {
namespace {

/// Where a stack's ground and water end, in cells.
struct Levels {
    int ground;
    int sea;
    Material top;
};

Levels levels_of(const FarStack& stack, const Sketch& sketch) {
    const int size = 1 << sketch.level;
    const std::optional<Canopy> canopy = stack.tree ? canopy_of(*stack.tree) : std::nullopt;
    // Reducing blocks rounds a little upwards too.
    const int ground = (stack.height + (canopy ? canopy->height : 0) + size * 3 / 4) >> sketch.level;
    const Material top = canopy ? canopy->leaves : stack.top;
    if (sketch.bottom && stack.height <= *sketch.bottom && sketch.sea_level <= *sketch.bottom)
        return {INT_MIN, INT_MIN, top};
    if (sketch.sea_level == INT_MIN) return {ground, INT_MIN, top};
    // However shallow the sea is and however low its shore, each keeps its place.
    const int sea = ((sketch.sea_level - 1) >> sketch.level) + 1;
    return {stack.height < sketch.sea_level ? std::min(ground, sea - 1) : std::max(ground, sea), sea, top};
}

std::vector<BlockState> far_palette(std::span<const BlockState> palette, const Sketch& sketch,
                                    const BlockRegistry& blocks) {
    const int size = 1 << sketch.level;
    const int line =
        sketch.sea_level == INT_MIN ? 0 : ((sketch.sea_level - 1) & (size - 1)) * 16 + full_level;
    std::vector<BlockState> far(palette.begin(), palette.end());
    for (BlockState& state : far) {
        const Block& block = blocks[state];
        if (block.is_water())
            state = blocks.far_state({state, line * (FarLook::full / 16) / size});
        else if (block.group == Group::sealing ||
                 (block.definition.shades && block.definition.draw == Draw::cutout))
            state = blocks.far_state({state});
    }
    return far;
}

}  // namespace

Sketch::Sketch(TilePos position) : level(position.level) {
    const int size = 1 << level;
    const ivec2 first = position.column * position.side() - margin * size + size / 2;
    grid = {.origin = {first.x, 0, first.y}, .size = {side, 1, side}, .step = size};
}

size_t Sketch::sample_of_tint(int tint) {
    const ivec2 middle = ivec2(tint % Tints::side, tint / Tints::side) * Tints::spacing + Tints::spacing / 2;
    return sample_of(middle.y * chunk_side + middle.x);
}

std::shared_ptr<Tile> Sketch::finish(std::span<const BlockState> palette, const BlockRegistry& blocks) const {
    std::array<Levels, chunk_area> levels{};
    int top = INT_MIN;
    for (int i = 0; i < chunk_area; ++i) {
        levels[i] = levels_of(stacks[i], *this);
        top = std::max({top, levels[i].ground, levels[i].sea});
    }
    if (top == INT_MIN) return nullptr;

    const int floor = bottom.value_or(INT_MIN) >> level;
    const auto tile = std::make_shared<Tile>(Tile{.tints = tints});
    if (!carve)
        tile->solid = {(floor >> chunk_shift) + (bottom ? 1 : 0),
                       (((lowest >> level) - 2) >> chunk_shift) - 1};
    const std::vector<BlockState> far = far_palette(palette, *this, blocks);
    for (int y = (top - 1) >> chunk_shift; y >= floor >> chunk_shift; --y) {
        if (tile->solid.contains(y)) {
            y = tile->solid.low;
            continue;
        }
        CellBytes cells;
        for (int cell = 0; cell < chunk_volume; ++cell) {
            const int height = y * chunk_side + cell / chunk_area;
            const int i = cell % chunk_area;
            const Material sea = height + 1 == levels[i].sea ? stacks[i].sea_surface : stacks[i].sea;
            const Material open = height < levels[i].sea ? sea : material("air");
            const Material ground = height == levels[i].ground - 1 ? levels[i].top : rock;
            cells[cell] = height < floor ? material("air") : (height < levels[i].ground ? ground : open);
        }
        const int size = 1 << level;
        if (carve)
            carve({grid.origin + ivec3(margin * size, y * chunk_side * size + size / 2, margin * size),
                   ivec3(chunk_side), size},
                  cells);
        tile->chunks[y] = std::make_shared<Chunk>(cells, far, blocks);
    }
    return tile;
}

}  // namespace gloam
