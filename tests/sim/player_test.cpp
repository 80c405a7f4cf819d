#include "client/play.h"
#include "support/base.h"
#include "terrain/generator.h"

namespace gloam::test {
namespace {

/// A player on a stone floor whose top is at the height of `origin`.
class Yard {
public:
    explicit Yard(BlockPos origin = {}) : world(base_blocks()), origin_(origin), sim_(world, {}) {
        build({{-20, -1, -40}, {20, -1, 20}}, "stone");
        sim_.add_player({.body = {.position = dvec3(origin) + dvec3(0.5, 0, 0.5)}});
        run({}, 1);
    }

    void build(const Box& box, const std::string& name) { fill(world, box.moved(origin_), name); }
    void run(const Command& command, int ticks) {
        for (int i = 0; i < ticks; ++i) {
            sim_.tick(std::array{command});
            highest = std::max(highest, position().y);
        }
    }
    dvec3 position() const { return player().body.position - dvec3(origin_); }
    const Player& player() const { return sim_.player(0); }

    World world;
    double highest = 0;

private:
    BlockPos origin_;
    Sim sim_;
};

const Command forward{.move = {0, 1}};

TEST(Player, WalksAtItsSpeedAndNoFasterDiagonally) {
    for (const vec2 move : {vec2(0, 1), vec2(1, 1)}) {
        Yard yard;
        yard.run({.move = move}, 60);
        const dvec3 before = yard.position();
        yard.run({.move = move}, 60);
        EXPECT_NEAR(glm::distance(yard.position(), before), Player::walk_speed, 1e-6);
    }
}

TEST(Player, AJumpFollowsItsParabola) {
    Yard yard;
    yard.run({.rise = true}, 1);
    for (int tick = 1; tick < 30; ++tick, yard.run({}, 1)) {
        const double t = tick * tick_seconds;
        ASSERT_NEAR(yard.position().y,
                    std::sqrt(2 * Player::gravity * Player::jump_height) * t - Player::gravity * t * t / 2,
                    1e-9);
    }
    yard.run({}, 30);
    EXPECT_NEAR(yard.highest, Player::jump_height, 0.002);
    EXPECT_NEAR(yard.position().y, 0, 1e-9);
}

TEST(Player, ClimbsStairsButNotWalls) {
    Yard yard;
    yard.build({{0, 0, -2}, {0, 0, -2}}, "oak_stairs[facing=north]");
    yard.build({{0, 0, -6}, {0, 0, -3}}, "stone");
    yard.build({{0, 1, -6}, {0, 1, -6}}, "stone");
    yard.run(forward, 180);
    EXPECT_NEAR(glm::distance(yard.position(), {0.5, 1, -4.7}), 0, 1e-6) << yard.position();
}

TEST(Player, SwimsUpAndClimbsOut) {
    Yard yard;
    yard.build({{-5, 0, -20}, {5, 5, 5}}, "stone");
    yard.build({{-3, 0, -3}, {3, 5, 3}}, "water");
    yard.run({}, 5);
    EXPECT_TRUE(yard.player().swimming);
    yard.run({.move = {0, 1}, .rise = true}, 240);
    yard.run({}, 60);
    EXPECT_NEAR(yard.position().y, 6, 1e-6);
    EXPECT_LT(yard.position().z, -3);
}

TEST(Player, HoversInFlightAndNeverFallsThroughAFloor) {
    Yard yard;
    yard.run({.toggle_flight = true}, 1);
    yard.run({.rise = true, .sprint = true}, 600);
    yard.run({}, 120);
    const double height = yard.position().y;
    yard.run({}, 60);
    EXPECT_GT(height, 300);
    EXPECT_NEAR(yard.position().y, height, 1e-3);
    yard.run({.toggle_flight = true}, 1);
    yard.run({}, 600);
    EXPECT_NEAR(yard.position().y, 0, 1e-6);
}

TEST(Player, DigsAndBuildsButNotInsideItself) {
    Yard yard;
    const vec3 ahead(0, -1.62, -2);
    yard.run({.look = ahead, .build = true, .held = block("oak_stairs")}, 1);
    EXPECT_EQ(yard.world.block({0, 0, -2}), block("oak_stairs[facing=north,half=bottom]"));
    yard.run({.look = ahead, .dig = true}, 2);
    EXPECT_EQ(yard.world.block({0, 0, -2}), BlockState::air);
    EXPECT_EQ(yard.world.block({0, -1, -2}), BlockState::air);
    yard.run({.look = {0, -1, 0}, .build = true, .held = block("stone")}, 1);
    EXPECT_EQ(yard.world.block({0, 0, 0}), BlockState::air);
}

TEST(Player, WalksTheSameWayThirtyMillionBlocksOut) {
    const auto walk = [](int far) {
        Yard yard{BlockPos(far)};
        Random random(2);
        for (int i = 0; i < 60; ++i) {
            const ivec3 at = random.between({-12, 0, -30}, {12, 0, -2});
            yard.build({at, at}, i % 2 == 0 ? "stone" : "stone_slab");
        }
        for (int leg = 0; leg < 12; ++leg)
            yard.run({.move = {0, 1}, .look = {random.unit() - 0.5f, 0, -1}, .rise = leg % 3 == 0}, 30);
        return yard.position();
    };
    const dvec3 near = walk(0);
    EXPECT_LT(near.z, -10);
    for (const int far : {30'000'000, -30'000'000}) EXPECT_LT(glm::distance(walk(far), near), 1e-5);
}

/// Where a player who holds W and Space for three seconds of ticks ends up.
dvec3 run_and_jump(int frames_per_second, int frames_until_loaded) {
    World world(base_blocks(), generated_terrain(5, base_blocks()));
    const dvec3 start(0.5, world.sky_floor(0, 0) + 12, 0.5);
    Play game(world, {}, {.camera = {.position = start}}, false);
    for (int frame = 0; game.seconds() < 3 - 1e-9; ++frame) {
        if (frame >= frames_until_loaded) world.snapshot(chunk_of(block_of(game.player().body.position)));
        // Frames never ask for more than the ticks that are left.
        game.advance({.held = {"W", "Space"}}, std::min(1.0 / frames_per_second, 3 + 1e-6 - game.seconds()));
    }
    EXPECT_GT(glm::distance(game.player().body.position, start), 10);
    return game.player().body.position;
}

TEST(Tick, DoesNotDependOnTheFrameRateOrOnLoading) {
    const dvec3 expected = run_and_jump(60, 0);
    EXPECT_EQ(run_and_jump(10, 0), expected);
    EXPECT_EQ(run_and_jump(240, 0), expected);
    EXPECT_EQ(run_and_jump(60, 100), expected);
}

TEST(Streamer, KeepsASphereResidentInBoundedMemory) {
    World world(base_blocks(), generated_terrain(5, base_blocks()));
    JobPool pool(2);
    Streamer streamer(world, pool);
    for (const ChunkPos centre :
         {ChunkPos(0), ChunkPos(1, 0, 0), ChunkPos(40, -2, 0), ChunkPos(40, -900, 0), ChunkPos(0, 900, 9)}) {
        for (streamer.update({centre, 64}); !streamer.done(); streamer.update({centre, 64})) streamer.wait();
        EXPECT_TRUE(world.is_resident({centre - 3, centre + 3})) << centre;
        EXPECT_LE(world.resident_chunk_count(), 9 * 9 * 9);
    }
}

}  // namespace
}  // namespace gloam::test
