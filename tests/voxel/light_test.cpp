#include <deque>
#include <utility>

#include "support/base.h"
#include "terrain/generator.h"

namespace gloam::test {
namespace {

/// Light by the book: a queue of cells over one plain array, with the sky found by looking upward.
class PlainLight {
public:
    /// Nothing may stand above `ceiling`.
    PlainLight(World& world, const Box& wanted, int ceiling) : box_(wanted.grown(max_light)) {
        const ivec3 size = box_.size();
        cells_.resize(static_cast<size_t>(size.x) * size.y * size.z);
        for (int z = box_.low.z; z <= box_.high.z; ++z)
            for (int x = box_.low.x; x <= box_.high.x; ++x)
                seed_stack(world, x, z, std::max(ceiling, box_.high.y));
        std::deque<ivec3> queue;
        box_.for_each([&](ivec3 at) {
            if (cell(at).levels != ivec4(0)) queue.push_back(at);
        });
        for (; !queue.empty(); queue.pop_front()) {
            for (int side = 0; side < side_count; ++side) {
                const ivec3 next = queue.front() + normal_of(side);
                if (!box_.contains(next) || cell(next).blocked) continue;
                const ivec4 raised = glm::max(cell(next).levels, cell(queue.front()).levels - 1);
                if (std::exchange(cell(next).levels, raised) != raised) queue.push_back(next);
            }
        }
    }

    ivec4 levels(ivec3 at) { return cell(at).levels; }

private:
    struct Cell {
        ivec4 levels{0};
        bool blocked = false;
    };

    Cell& cell(ivec3 at) {
        const ivec3 size = box_.high - box_.low + 1;
        return cells_[((at.y - box_.low.y) * size.z + at.z - box_.low.z) * size.x + at.x - box_.low.x];
    }

    void seed_stack(World& world, int x, int z, int top) {
        bool open = true;
        for (int y = top; y >= box_.low.y; --y) {
            const Block& here = world.blocks()[world.block({x, y, z})];
            open = open && !here.stops_sky();
            if (y <= box_.high.y)
                cell({x, y, z}) = {ivec4(open ? 15 : 0, here.definition.light), stops_light(here.group)};
        }
    }

    Box box_;
    std::vector<Cell> cells_;
};

ivec4 levels_of(Light light) {
    return {light.sky, light.block};
}

/// Returns how many cells were neither dark nor fully lit, to show that there was something to compare.
int expect_same_light(World& world, PlainLight& expected, const Box& box) {
    int wrong = 0;
    int partly_lit = 0;
    box.for_each([&](ivec3 at) {
        const ivec4 levels = levels_of(world.light(at));
        partly_lit += levels % 15 != ivec4(0) ? 1 : 0;
        if (levels != expected.levels(at) && ++wrong <= 3)
            ADD_FAILURE() << at << ": " << levels << " for " << expected.levels(at);
    });
    EXPECT_EQ(wrong, 0);
    return partly_lit;
}

void edit_at_random(World& world, Random& random, const Box& box, int count) {
    const std::array names{"air",   "air",   "air",        "stone",     "stone",
                           "glass", "water", "oak_leaves", "stone_slab"};
    const std::array lamps{"glowstone", "torch", "red_lamp", "blue_lamp", "lava", "magma_block"};
    for (int i = 0; i < count; ++i) {
        const BlockPos at = random.between(box.low, box.high);
        if (random.chance(0.25f))
            put(world, at, lamps[random.bits() % lamps.size()]);
        else
            fill(world, {at, at + random.between(ivec3(0), ivec3(14, 4, 14))},
                 names[random.bits() % names.size()]);
    }
}

TEST(Light, ALampFallsOffByOneLevelForEachStepInItsOwnColour) {
    World world(base_blocks());
    fill(world, {ivec3(-20), ivec3(20)}, "stone");
    fill(world, {ivec3(-19), ivec3(19)}, "air");
    put(world, ivec3(0), "red_lamp");
    Box{ivec3(-16), ivec3(16)}.for_each([&](ivec3 at) {
        const int steps = std::abs(at.x) + std::abs(at.y) + std::abs(at.z);
        ASSERT_EQ(levels_of(world.light(at)), glm::max(ivec4(0, 15, 6, 4) - steps, 0)) << at;
    });
    put(world, ivec3(0), "air");
    EXPECT_EQ(world.light({-1, 0, 0}), Light{});
}

TEST(Light, EqualsAFullRecomputationAfterRandomEditsAndLoadOrders) {
    const auto terrain = generated_terrain(3, base_blocks());
    for (const int seed : {1, 2, 3}) {
        Random random(seed);
        World world(base_blocks(), terrain);
        const BlockPos middle(640 * seed, (world.sky_floor(640 * seed, 0) + 20) & ~31, 0);
        const Box box{middle - 18, middle + 18};
        for (int round = 0; round < 3; ++round) {
            edit_at_random(world, random, box.grown(10), 25);
            // Some chunks go, and others come in ahead of those that will be read.
            world.evict([&](ChunkPos chunk) { return chunk.y >= random.between(-4, 2); },
                        [](ColumnPos) { return true; });
            for (int i = 0; i < 4; ++i) world.block(random.between(box.low - 40, box.high + 40));
            PlainLight expected(world, box, 280);
            EXPECT_GT(expect_same_light(world, expected, box), 500);
        }
    }
}

TEST(Light, IsTheSameAtEachSimdWidth) {
    const Box box{ivec3(-14), ivec3(14)};
    const auto build = [&] {
        World world(base_blocks());
        Random random(7);
        edit_at_random(world, random, box.grown(12), 150);
        return world;
    };
    World reference = build();
    PlainLight expected(reference, box, 50);
    for_each_simd_target([&] {
        World world = build();
        EXPECT_GT(expect_same_light(world, expected, box), 5000);
    });
}

TEST(Light, ARoofFarAboveShadesTheGroundAndAShaftOpensIt) {
    World world(base_blocks());
    fill(world, {{-20, 0, -20}, {20, 0, 20}}, "stone");
    EXPECT_EQ(world.light({0, 1, 0}).sky, 15);
    fill(world, {{-20, 900, -20}, {20, 900, 20}}, "stone");
    EXPECT_EQ(world.light({0, 1, 0}).sky, 0);
    put(world, {3, 900, 0}, "glass");
    EXPECT_EQ(world.light({0, 1, 0}).sky, 12);
}

TEST(Light, TheSkyIsKnownWithoutTheChunksAbove) {
    World world(base_blocks(), generated_terrain(1, base_blocks()));
    fill(world, {{0, -500, 0}, {8, -495, 8}}, "air");
    EXPECT_EQ(world.light({4, -498, 4}), Light{});
    EXPECT_LE(world.resident_chunk_count(), 27);
}

}  // namespace
}  // namespace gloam::test
