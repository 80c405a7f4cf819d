#include "terrain/recipe.h"

#include "support/base.h"

namespace gloam::test {
namespace {

World world_of(const std::string& recipe, uint64_t seed = 1) {
    return World(base_blocks(), recipe_terrain(TerrainRecipe::parse(recipe), seed, base_blocks()));
}

TEST(Recipe, FollowsItsEquations) {
    // The ground is at |x| / 2 - 4, with a slot where |z| < 3 and gold below y = -20.
    World world = world_of(
        R"({"nodes": [{"op": "x"}, {"op": "abs", "a": 1}, {"op": "constant", "value": 2}, {"op": "div", "a": 2, "b": 3},
        {"op": "constant", "value": 4}, {"op": "sub", "a": 4, "b": 5}, {"op": "z"}, {"op": "abs", "a": 7}, {"op": "constant", "value": 3},
        {"op": "sub", "a": 9, "b": 8}, {"op": "y"}, {"op": "constant", "value": -20}, {"op": "sub", "a": 12, "b": 11}],
        "height": 6, "carve": 10, "bottom": -40, "sea_level": 0, "veins": [{"block": "base:gold_block", "where": 13}],
        "biomes": [{"where": 1, "top": "base:sand", "depth": 1}, {"top": "base:bricks", "under": "base:clay", "depth": 1, "plants": {"base:poppy": 1}}]})");
    Box{{-40, -45, -5}, {40, 25, 5}}.for_each([&](BlockPos at) {
        const int height = static_cast<int>(std::ceil(std::abs(at.x) / 2.0 - 4));
        const bool carved = std::abs(at.z) < 3;
        std::string expected = at.y < -20 ? "gold_block" : "stone";
        if (at.y >= height - 2) expected = at.x > 0 ? "dirt" : "clay";
        if (at.y == height - 1 && height >= 0) expected = at.x > 0 ? "sand" : "bricks";
        if (carved || at.y < -40) expected = "air";
        if (at.y >= height) expected = at.y < 0 ? "water" : "air";
        if (at.y == height && height >= 0 && at.x <= 0 && !carved) expected = "poppy";
        ASSERT_EQ(world.block(at), block(expected)) << at;
    });
}

TEST(Recipe, GivesOneWorldAtEveryVectorWidthWithWholeTrees) {
    const std::string recipe =
        R"({"nodes": [{"op": "simplex", "octaves": 3}, {"op": "constant", "value": 9}, {"op": "mul", "a": 1, "b": 2},
        {"op": "floor", "a": 3}, {"op": "perlin", "wavelength": 12}, {"op": "min", "a": 5, "b": 1}, {"op": "div", "a": 4, "b": 4}, {"op": "max", "a": 7, "b": 4}],
        "height": 8, "carve": 6, "biomes": [{"trees": {"oak": 0.2}}]})";
    std::set<uint64_t> hashes;
    const Box box{{-40, -20, -40}, {40, 40, 40}};
    for_each_simd_target([&] {
        World world = world_of(recipe);
        uint64_t hash = 0;
        int trunks = 0;
        box.for_each([&](BlockPos at) {
            hash = scramble(hash + static_cast<uint64_t>(world.block(at)));
            if (world.block(at) != block("oak_log") || world.block(at + normal_of(up)) == block("oak_log"))
                return;
            ++trunks;
            // A crown goes on past the border of the chunk that its trunk is in.
            for (const Side side : {east, west, south, north})
                ASSERT_NE(world.block(at + normal_of(side) + normal_of(up)), BlockState::air) << at;
        });
        EXPECT_GT(trunks, 20);
        hashes.insert(hash);
    });
    EXPECT_EQ(hashes.size(), 1);
    EXPECT_THAT(refusal([] { world_of(R"({"nodes": [{"op": "abs", "a": 1}]})"); }), HasSubstr("a is 1"));
}

}  // namespace
}  // namespace gloam::test
