#include "sim/motion.h"

#include "sim/sim.h"
#include "sim/streamer.h"
#include "support/base.h"
#include "terrain/generator.h"

namespace gloam::test {
namespace {

constexpr double gravity = 28;
constexpr double jump = 1.25;
constexpr dvec3 north_at_a_walk{0, 0, -4.5};

/// A walker on a stone floor whose top is at the height of `origin`.
class Yard {
public:
    explicit Yard(BlockPos origin = {}) : origin_(origin) {
        build({{-20, -1, -40}, {20, -1, 20}}, "stone");
        run({}, 1);
    }

    void build(const Box& box, const std::string& name) { fill(world, box.moved(origin_), name); }
    void run(dvec3 velocity, int ticks, double jump_height = 0) {
        for (int i = 0; i < ticks; ++i) {
            steer(walker, velocity, jump_height);
            move_entity(world, walker);
            highest = std::max(highest, position().y);
        }
    }
    dvec3 position() const { return walker.body.position - dvec3(origin_); }

private:
    BlockPos origin_;

public:
    World world{base_blocks()};
    Entity walker{.body = {.position = dvec3(origin_) + dvec3(0.5, 0, 0.5)}, .step_height = 0.6};
    double highest = 0;
};

TEST(Motion, AWalkerReachesItsSpeed) {
    Yard yard;
    yard.run(north_at_a_walk, 60);
    const dvec3 before = yard.position();
    yard.run(north_at_a_walk, 60);
    EXPECT_NEAR(glm::distance(yard.position(), before), 4.5, 1e-6);
}

TEST(Motion, AJumpFollowsItsParabola) {
    Yard yard;
    yard.run({}, 1, jump);
    for (int tick = 1; tick < 30; ++tick, yard.run({}, 1)) {
        const double t = tick * tick_seconds;
        ASSERT_NEAR(yard.position().y, std::sqrt(2 * gravity * jump) * t - gravity * t * t / 2, 1e-9);
    }
    yard.run({}, 30);
    EXPECT_NEAR(yard.highest, jump, 0.002);
    EXPECT_NEAR(yard.position().y, 0, 1e-9);
}

TEST(Motion, ClimbsStairsButNotWalls) {
    Yard yard;
    yard.build({{0, 0, -2}, {0, 0, -2}}, "oak_stairs[facing=north]");
    yard.build({{0, 0, -6}, {0, 0, -3}}, "stone");
    yard.build({{0, 1, -6}, {0, 1, -6}}, "stone");
    yard.run(north_at_a_walk, 180);
    EXPECT_NEAR(glm::distance(yard.position(), {0.5, 1, -4.7}), 0, 1e-6) << yard.position();
}

TEST(Motion, SwimsUpAndClimbsOut) {
    Yard yard;
    yard.build({{-5, 0, -20}, {5, 5, 5}}, "stone");
    yard.build({{-3, 0, -3}, {3, 5, 3}}, "water");
    yard.run({}, 5);
    EXPECT_TRUE(yard.walker.in_fluid);
    yard.run(north_at_a_walk + dvec3(0, 4.5, 0), 240, jump);
    yard.run({}, 60);
    EXPECT_NEAR(yard.position().y, 6, 1e-6);
    EXPECT_LT(yard.position().z, -3);
}

TEST(Motion, HoversInFlightAndNeverFallsThroughAFloor) {
    Yard yard;
    yard.walker.flying = !yard.walker.flying;
    yard.run({0, 35, 0}, 600);
    yard.run({}, 120);
    const double height = yard.position().y;
    yard.run({}, 60);
    EXPECT_GT(height, 300);
    EXPECT_NEAR(yard.position().y, height, 1e-3);
    yard.walker.flying = !yard.walker.flying;
    yard.run({}, 600);
    EXPECT_NEAR(yard.position().y, 0, 1e-6);
}

TEST(Motion, ABallRisesToTheSquareOfItsBounce) {
    Yard yard;
    Entity ball{.body = {.position = {0.5, 20, 0.5}}, .bounce = 0.6};
    while (ball.impact == 0) move_entity(yard.world, ball);
    EXPECT_NEAR(ball.impact, std::sqrt(2 * gravity * 20), 0.5);
    while (ball.body.velocity.y > 0) move_entity(yard.world, ball);
    EXPECT_NEAR(ball.body.position.y, 20 * 0.6 * 0.6, 0.3);
}

TEST(Motion, WalksTheSameWayThirtyMillionBlocksOut) {
    const auto walk = [](int far) {
        Yard yard{BlockPos(far)};
        Random random(2);
        for (int i = 0; i < 60; ++i) {
            const ivec3 at = random.between({-12, 0, -30}, {12, 0, -2});
            yard.build({at, at}, i % 2 == 0 ? "stone" : "stone_slab");
        }
        for (int leg = 0; leg < 12; ++leg)
            yard.run(north_at_a_walk + dvec3(4 * random.unit() - 2, 0, 0), 30, leg % 3 == 0 ? jump : 0);
        return yard.position();
    };
    const dvec3 near = walk(0);
    EXPECT_LT(near.z, -10);
    for (const int far : {30'000'000, -30'000'000}) EXPECT_LT(glm::distance(walk(far), near), 1e-5);
}

TEST(Streamer, KeepsASphereResidentInBoundedMemory) {
    World world(base_blocks(), generated_terrain(5, base_blocks()));
    JobPool pool(2);
    Streamer streamer(world, pool);
    for (const ChunkPos centre :
         {ChunkPos(0), ChunkPos(1, 0, 0), ChunkPos(40, -2, 0), ChunkPos(40, -900, 0), ChunkPos(0, 900, 9)}) {
        const Region region{{{centre, 64}, {centre + ivec3(0, 1'000'000, 0), 1}}};
        for (streamer.update(region); !streamer.done(); streamer.update(region)) streamer.wait();
        EXPECT_TRUE(world.is_resident({centre - 3, centre + 3})) << centre;
        EXPECT_LE(world.resident_chunk_count(), 9 * 9 * 9);
    }
}

}  // namespace
}  // namespace gloam::test
