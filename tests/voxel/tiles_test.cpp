#include "voxel/tiles.h"

#include <ranges>

#include "support/base.h"
#include "terrain/generator.h"
#include "terrain/recipe.h"
#include "voxel/reduce.h"

namespace gloam::test {
namespace {

std::unique_ptr<Tiles> tiles_of(World& world) {
    auto tiles = std::make_unique<Tiles>(world.source(), base_blocks());
    for (const ColumnLoad& column : world.unsaved()) tiles->edit(column);
    return tiles;
}

struct Top {
    const Block* block = &base_blocks()[BlockState::air];
    double height = 0;  ///< In blocks.
};

/// The highest cell over a block's x and z.
Top top_at(const Tile& tile, int level, ivec2 at) {
    for (const auto& [y, chunk] : std::views::reverse(tile.chunks)) {
        for (int layer = chunk_side - 1; layer >= 0; --layer) {
            const Block& block = base_blocks()[chunk->get(cell_of({at.x >> level, layer, at.y >> level}))];
            if (block.group == Group::none) continue;
            const double filled =
                block.is_water() ? base_blocks().face(block.uncovered_faces[up]).corners[0].y : 1;
            return {&block, (y * chunk_side + layer + filled) * (1 << level)};
        }
    }
    return {};
}

Top top_at(Tiles& tiles, int level, ivec2 at) {
    return top_at(*tiles.get({level, at >> (chunk_shift + level)}), level, at);
}

TEST(Tiles, ASlopeKeepsItsHeightToWithinACellAndItsGrass) {
    World world(base_blocks());
    for (int x = -128; x < 128; ++x) {
        fill(world, {{x, -60, 0}, {x, x / 3 - 1, 63}}, "stone");
        fill(world, {{x, x / 3, 0}, {x, x / 3, 63}}, "grass_block");
    }
    const auto tiles = tiles_of(world);
    for (int level = 1; level <= 4; ++level) {
        for (int x = -128 + (1 << level) / 2; x < 128; x += 1 << level) {
            const Top top = top_at(*tiles, level, {x, 20});
            ASSERT_NEAR(top.height, x / 3.0 + 1, 1 << level) << level << " " << x;
            ASSERT_EQ(top.block->name, base_blocks()[block("grass_block")].name) << level << " " << x;
        }
    }
}

TEST(Tiles, WaterKeepsItsLineAndLeavesTheirSnow) {
    World world(base_blocks());
    fill(world, {{0, 0, 0}, {255, 59, 127}}, "sand");
    fill(world, {{0, 60, 0}, {127, 62, 127}}, "water");
    fill(world, {{128, 60, 0}, {255, 70, 127}}, "spruce_leaves");
    fill(world, {{128, 71, 0}, {255, 71, 127}}, "snow");
    const auto tiles = tiles_of(world);
    for (int level = 1; level <= 6; ++level) {
        EXPECT_EQ(top_at(*tiles, level, {10, 10}).height, 62 + 14 / 16.0) << level;
        const Block& tree = *top_at(*tiles, level, {200, 10}).block;
        const auto texture = [](FaceId face) { return base_blocks().face(face).texture; };
        EXPECT_EQ(tree.group, Group::cubes);
        EXPECT_EQ(texture(tree.cube_faces[east]),
                  texture(base_blocks()[block("spruce_leaves")].cube_faces[east]));
        EXPECT_EQ(texture(tree.cube_faces[up]), texture(base_blocks()[block("snow")].shape_faces[0].id));
    }
}

TEST(Tiles, AnEditShowsAtEveryLevelThatItIsLargeEnoughFor) {
    World world(base_blocks(), generated_terrain(5, base_blocks()));
    const auto tiles = tiles_of(world);
    for (int level = 0; level <= 6; ++level) EXPECT_LT(top_at(*tiles, level, {-100, 70}).height, 300);
    fill(world, {{-128, 256, 64}, {-65, 319, 127}}, "bricks");
    for (const ColumnLoad& column : world.unsaved()) tiles->edit(column);
    for (int level = 0; level <= 6; ++level) {
        EXPECT_EQ(top_at(*tiles, level, {-100, 70}).height, 320) << level;
        EXPECT_EQ(top_at(*tiles, level, {-100, 70}).block->name, "base:bricks");
    }
}

TEST(Tiles, SketchesAgreeWithTheBlocksThatTheyStandFor) {
    Tiles tiles(generated_terrain(5, base_blocks()), base_blocks());
    // For the sketches and then the blocks: how many stacks show each.
    std::map<std::string, ivec2> shares;
    double rise = 0;
    double error = 0;
    constexpr int count = 24;
    for (int i = 0; i < count; ++i) {
        const TilePos place{3, {i % 6 * 3 - 8, i / 6 * 4 - 7}};
        const Tile exact = reduce({tiles.get(place.child(0)), tiles.get(place.child(1)),
                                   tiles.get(place.child(2)), tiles.get(place.child(3))},
                                  3, base_blocks());
        const TileRef sketch = tiles.get(place);
        for (int stack = 0; stack < chunk_area; ++stack) {
            const ivec2 at = column_of(cell_position(stack)) * 8;
            const std::array tops{top_at(*sketch, 3, at), top_at(exact, 3, at)};
            rise += tops[0].height - tops[1].height;
            error += std::abs(tops[0].height - tops[1].height);
            for (int which = 0; which < 2; ++which)
                for (const char* kind : {"water", "leaves", "snow", "grass"})
                    shares[kind][which] += tops[which].block->name.find(kind) != std::string::npos ? 1 : 0;
        }
    }
    EXPECT_LT(std::abs(rise) / (count * chunk_area), 2);
    EXPECT_LT(error / (count * chunk_area), 4);
    for (const auto& [kind, share] : shares) {
        EXPECT_GT(share.y, 200) << kind;
        EXPECT_NEAR(static_cast<double>(share.x) / share.y, 1, 0.35) << kind << share;
    }
}

TEST(Tiles, ARecipeIsSketchedByItsEquations) {
    // The ground is at x / 8, with a slot where z < 512.
    const auto source = recipe_terrain(
        TerrainRecipe::parse(
            R"({"nodes": [{"op": "x"}, {"op": "constant", "value": 8}, {"op": "div", "a": 1, "b": 2}, {"op": "z"},
        {"op": "constant", "value": 512}, {"op": "sub", "a": 5, "b": 4}], "height": 3, "carve": 6, "bottom": -64, "biomes": [{"top": "base:sand"}]})"),
        1, base_blocks());
    Tiles tiles(source, base_blocks());
    for (int level = 1; level <= 5; ++level) {
        for (int x = 16; x < 2000; x += 320) {
            EXPECT_NEAR(top_at(tiles, level, {x, 600}).height, x / 8.0, 1 << level);
            EXPECT_EQ(top_at(tiles, level, {x, 400}).block->name, "base:air");
        }
    }
}

}  // namespace
}  // namespace gloam::test
