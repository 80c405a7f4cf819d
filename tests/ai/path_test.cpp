#include <fmt/format.h>
#include <numbers>

#include <fstream>
#include <numeric>

#include "ai/flow_field.h"
#include "ai/path_search.h"
#include "ai/route.h"
#include "ai/senses.h"
#include "support/base.h"

namespace gloam::test {
namespace {

const Path corpus = Path(GLOAM_SOURCE_DIR) / "../shared/data/paths";

FoundPath path_in(World& world, BlockPos from, BlockPos to, const Agent& agent = {}, int budget = 400'000) {
    Footing footing(world, agent);
    return find_path(footing, from, to, agent.diagonal, budget);
}

double length_of(const std::vector<BlockPos>& cells) {
    double length = 0;
    for (size_t i = 1; i < cells.size(); ++i) {
        const ivec3 step = cells[i] - cells[i - 1];
        length += std::hypot(step.x, step.z) + std::abs(step.y);
    }
    return length;
}

double tour_length(const std::vector<dvec3>& stops, const std::vector<int>& order) {
    double length = 0;
    for (size_t i = 0; i < order.size(); ++i)
        length += glm::distance(stops[order[i]], stops[order[(i + 1) % order.size()]]);
    return length;
}

TEST(Paths, AreAsShortAsTheBenchmarksBest) {
    if (!exists(corpus)) GTEST_SKIP() << "there is no corpus at " << corpus;
    for (const auto& [name, stride] : {std::pair("arena.map", 1), {"maze512-32-9.map", 160}}) {
        World world(base_blocks());
        std::ifstream map(corpus / name);
        std::string word;
        while (map >> word && word != "map") {
        }
        for (int z = 0; map >> word; ++z)
            for (int x = 0; x < std::ssize(word); ++x)
                fill(world, {{x, 0, z}, {x, word[x] == '.' ? 0 : 2, z}}, "stone");
        std::ifstream scenarios((corpus / name) += ".scen");
        scenarios >> word >> word;
        BlockPos from(1);
        BlockPos to(1);
        int count = 0;
        for (double best = 0;
             scenarios >> word >> word >> word >> word >> from.x >> from.z >> to.x >> to.z >> best;)
            if (count++ % stride == 0) {
                ASSERT_NEAR(length_of(path_in(world, from, to).cells), best, 1e-4) << name << from << to;
            }
        EXPECT_GT(count, 100);
    }
}

TEST(Paths, SuitTheAgentsSizeAndWhatItCanDo) {
    World world(base_blocks());
    fill(world, {{0, -9, 0}, {20, 0, 4}}, "stone");
    const auto length = [&](const Agent& agent, BlockPos from = {1, 1, 2}, BlockPos to = {19, 1, 2}) {
        const FoundPath found = path_in(world, from, to, agent, 5000);
        return found.arrives ? length_of(found.cells) : 0;
    };
    const auto barrier = [&](int low, int high, const std::string& name) {
        fill(world, {{9, -9, 0}, {11, 0, 4}}, "stone");
        fill(world, {{9, 1, 0}, {11, 9, 4}}, "air");
        fill(world, {{9, low, 0}, {11, high, 4}}, name);
    };
    barrier(1, 2, "stone");
    EXPECT_EQ(length({}), 0);
    EXPECT_EQ(length({.jump = 2}), 22);
    EXPECT_EQ(length({.jump = 2, .drop = 1}), 0);
    // Round its end.
    EXPECT_NEAR(length({.flies = true}), 12 + 6 * std::numbers::sqrt2, 1e-6);
    barrier(2, 9, "stone");
    EXPECT_EQ(length({}), 0);
    EXPECT_EQ(length({.height = 1}), 18);
    fill(world, {{9, 2, 1}, {11, 2, 2}}, "air");
    EXPECT_EQ(length({}), 18);
    EXPECT_GT(length({.width = 2}), 18);
    EXPECT_EQ(length({.width = 3}), 0);
    barrier(-8, 0, "water");
    EXPECT_EQ(length({}), 20);
    EXPECT_EQ(length({.swims = false}), 0);
    EXPECT_EQ(length({}, {1, 1, 2}, {10, -6, 2}), 16);
    barrier(-8, 0, "lava");
    EXPECT_EQ(length({}), 0);
}

TEST(Paths, GiveUpAtTheirBudgetAsNearAsTheyHaveGot) {
    World world(base_blocks());
    fill(world, {{-99, 0, -99}, {9, 0, 99}}, "stone");
    const FoundPath found = path_in(world, {0, 1, 0}, {50, 1, 0}, {}, 700);
    EXPECT_FALSE(found.arrives);
    EXPECT_EQ(found.work, 700);
    EXPECT_EQ(found.cells.back(), BlockPos(9, 1, 0));
    EXPECT_EQ(path_in(world, {0, 1, 0}, {-2'000'000'000, 1, 2'000'000'000}).work, 0);
}

TEST(Paths, AFlowFieldLeadsFromEverywhereAsAPathWould) {
    World world(base_blocks());
    Random random(6);
    Box{ivec3(0), {15, 0, 15}}.for_each([&](ivec3 at) {
        fill(world, {at, at + ivec3(0, random.between(0, 2) * random.between(0, 2), 0)}, "stone");
    });
    const auto top = [&](ivec3 at) { return BlockPos(at.x, world.sky_floor(at.x, at.z), at.z); };
    const BlockPos goal = top({8, 0, 8});
    const FlowField field(world, {}, goal, 200, 9999);
    EXPECT_GT(field.size(), 100);
    Box{ivec3(0), {15, 0, 15}}.for_each([&](ivec3 at) {
        const FoundPath path = path_in(world, top(at), goal);
        ASSERT_EQ(field.next(top(at)).has_value(), path.arrives) << at;
        if (!path.arrives) return;
        std::vector<BlockPos> cells{top(at)};
        while (cells.back() != goal) cells.push_back(field.next(cells.back()).value_or(goal));
        EXPECT_NEAR(length_of(cells), length_of(path.cells), 1e-6) << at;
    });
}

TEST(Routes, AreWithinTwoPercentOfTheKnownBest) {
    if (!exists(corpus)) GTEST_SKIP() << "there is no corpus at " << corpus;
    for (const auto& [name, best] :
         {std::pair("berlin52.tsp", 7542), {"kroA100.tsp", 21282}, {"pcb442.tsp", 50778}}) {
        std::ifstream file(corpus / name);
        std::string word;
        while (file >> word && word != "NODE_COORD_SECTION") {
        }
        std::vector<dvec3> stops;
        for (dvec3 stop(0); file >> word >> stop.x >> stop.z;) stops.push_back(stop);
        const double length = tour_length(stops, short_route(stops));
        fmt::print("{}: {:.2f}% over.\n", name, 100 * (length / best - 1));
        EXPECT_THAT(length / best, AllOf(testing::Gt(0.999), testing::Lt(1.02))) << name;
    }
}

TEST(Routes, OfFewStopsAreTheBestOfAllOrdersEvenWhereStopsCoincide) {
    Random random(9);
    for (int trial = 0; trial < 60; ++trial) {
        std::vector<dvec3> stops(trial % 9);
        for (dvec3& stop : stops) stop = random.between(ivec3(0), ivec3(trial / 9 * 3));
        const std::vector<int> route = short_route(stops);
        std::vector<int> order(stops.size());
        std::iota(order.begin(), order.end(), 0);
        ASSERT_TRUE(std::ranges::is_permutation(route, order));
        double best = tour_length(stops, order);
        while (!order.empty() && std::next_permutation(order.begin() + 1, order.end()))
            best = std::min(best, tour_length(stops, order));
        EXPECT_NEAR(tour_length(stops, route), best, 1e-9) << trial;
    }
}

TEST(Senses, WallsHideAndMuffleAndGlassOnlyMuffles) {
    World world(base_blocks());
    const dvec3 from(0.5);
    const dvec3 to(10.5, 0.5, 0.5);
    for (const auto& [name, is_seen, distance] : {std::tuple("air", true, 10),
                                                  {"poppy", true, 10},
                                                  {"glass", true, 18},
                                                  {"oak_leaves", false, 18},
                                                  {"stone", false, 18}}) {
        fill(world, {{4, 0, 0}, {5, 0, 0}}, name);
        EXPECT_EQ(is_in_sight(world, from, to), is_seen) << name;
        EXPECT_NEAR(hearing_distance(world, to, from), distance, 1e-9) << name;
    }
    EXPECT_TRUE(is_in_sight(world, from, from));
}

}  // namespace
}  // namespace gloam::test
