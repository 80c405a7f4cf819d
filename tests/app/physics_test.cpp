#include <numbers>

#include "support/game.h"
#include "support/program.h"

namespace gloam::test {
namespace {

constexpr const char* yard = R"(
    terrain.define("flat")
    hits = {}
    entities.define("crate", { mass = 20, width = 1, height = 1, collide = function(self, other, speed)
        hits[#hits + 1] = { self.id, other and other.id or 0, speed }
    end })
    entities.define("ball", { mass = 1, shape = "ball", friction = 0 })
    entities.define("walker", { width = 0.6, height = 1.8, step_height = 0.6, update = function(self)
        self:walk(self.way or vec3(0, 0, 0), 0)
    end })
)";

class Physics : public testing::Test {
protected:
    Physics() { game.start(); }
    ~Physics() override { EXPECT_EQ(game.problems(), ""); }

    /// Runs the Lua, and then so many ticks in all.
    void run(const std::string& lua, int ticks) {
        game.run(lua);
        game.step(ticks);
    }
    double number(const std::string& expression) { return std::stod(game.value(expression)); }

    Game game{yard};
};

TEST(Angles, GiveBackTheirTurnEvenLookingStraightUp) {
    Random random(1);
    for (int i = 0; i < 200; ++i) {
        const auto any = [&] { return static_cast<double>(random.between(-360, 360)); };
        const glm::dquat turn = turn_of(any(), i % 4 == 0 ? 90 : any(), any());
        const dvec3 angles = angles_of(turn);
        EXPECT_NEAR(std::abs(glm::dot(turn, turn_of(angles.x, angles.y, angles.z))), 1, 1e-12);
    }
}

TEST_F(Physics, AFallFollowsItsParabolaAndReportsItsLanding) {
    run("a = entities.spawn('crate', vec3(9, 56, 9))", 90);
    const double fallen = 56 - number("a.position.y");
    const double speed = -number("a.velocity.y");
    EXPECT_NEAR(speed, 28 * 1.5, 28 * 3 * tick_seconds);
    EXPECT_NEAR(fallen, speed * speed / (2 * 28), fallen / 100);
    game.step(200);
    EXPECT_NEAR(number("a.position.y"), 0, 0.01);
    EXPECT_EQ(game.value("a.on_ground"), "true");
    EXPECT_EQ(number("hits[1][2]"), 0);
    EXPECT_NEAR(number("hits[1][3]"), 56, 1);
}

TEST_F(Physics, APendulumHasItsPeriodAndIsStillJoinedAfterASave) {
    run("physics.join(entities.spawn('ball', vec3(0.4, 9.77, 9)), nil, { at = vec3(0, 14, 9) })", 1);
    game.start();
    game.step(5);
    const Entity& bob = *game.session().sim.entities.all().back();
    std::vector<int> crossings;
    for (int tick = 0; tick < 900; ++tick) {
        const bool was_east = bob.body.position.x > 0;
        game.step();
        if (was_east && bob.body.position.x <= 0) crossings.push_back(tick);
    }
    ASSERT_GE(crossings.size(), 5);
    const double period = 2 * std::numbers::pi * std::sqrt(4.0 / 28);
    EXPECT_NEAR((crossings[4] - crossings[0]) * tick_seconds / 4, period, period / 100);
}

TEST_F(Physics, ACollisionKeepsMomentumAndPartsAsItsBounceSays) {
    run(R"(a = entities.spawn('ball', vec3(9, 9, 9), { gravity = 0, bounce = 0.5, velocity = vec3(8, 0, 0) })
           b = entities.spawn('ball', vec3(11, 9, 9), { gravity = 0, bounce = 0.5, mass = 3 }))",
        60);
    EXPECT_NEAR(number("a.velocity.x + 3 * b.velocity.x"), 8, 1e-6);
    EXPECT_NEAR(number("b.velocity.x - a.velocity.x"), 4, 0.05);
}

TEST_F(Physics, AStackRestsUntilItsFloorIsDugAway) {
    run("for y = 0, 5 do top = entities.spawn('crate', vec3(9.5, y, 9.5)) end", 600);
    EXPECT_LT(number("(top.position - vec3(9.5, 5, 9.5)):length()"), 0.05);
    EXPECT_EQ(number("top.velocity:length()"), 0);
    run("world.fill(vec3(8, -1, 8), vec3(10, -1, 10), 'base:air')", 40);
    EXPECT_NEAR(number("top.position.y"), 4, 0.1);
}

TEST_F(Physics, NothingPassesThroughOneBlockOrCatchesOnASeam) {
    run(R"(world.fill(vec3(30, 0, -40), vec3(30, 40, 40), 'base:stone')
           for i = 1, 30 do
               entities.spawn('ball', vec3(i % 7 / 3, 9, i), { velocity = vec3(20 * i, 0, 0), shape = i % 2 == 0 and 'box' or 'ball' })
           end
           for x = -70, 0 do world.fill(vec3(x, 0, -9), vec3(x, 0, -7), x % 2 == 0 and 'base:stone' or 'base:bricks') end
           sled = entities.spawn('crate', vec3(-69, 1, -8), { friction = 0, velocity = vec3(30, 0, 0) }))",
        120);
    EXPECT_EQ(number("#entities.in_box(vec3(-200, -0.1, -200), vec3(30, 99, 200), 'ball')"), 30);
    EXPECT_NEAR(number("sled.velocity.x"), 30, 0.01);
    EXPECT_NEAR(number("sled.position.y"), 1, 0.01);
    EXPECT_NEAR(number("sled.spin:length()"), 0, 1);
}

TEST_F(Physics, AMotorDrivesAHingeOrASliderToItsLimit) {
    run(R"(door = entities.spawn('crate', vec3(9, 5, 9))
           physics.join(door, nil, { kind = 'hinge', at = vec3(8.5, 5, 9), low = 0, high = 70, motor = 60 })
           lift = entities.spawn('crate', vec3(20, 1, 9), { mass = 100, width = 3 })
           physics.join(lift, nil, { kind = 'slider', low = 0, high = 4, motor = 2 })
           rider = entities.spawn('walker', vec3(20, 2, 9)))",
        60);
    EXPECT_NEAR(number("door.yaw"), -60, 4);
    EXPECT_NEAR(number("lift.position.y"), 3, 0.2);
    game.step(120);
    EXPECT_NEAR(number("door.yaw"), -70, 1);
    EXPECT_NEAR(number("rider.position.y"), 6, 0.05);
    run("physics.unjoin(lift)", 90);
    EXPECT_NEAR(number("rider.position.y"), 1, 0.05);
}

TEST_F(Physics, ACharacterRidesARaftAndPushesOnlyWhatIsLightEnough) {
    run(R"(raft = entities.spawn('crate', vec3(9, 5, 30), { gravity = 0, width = 3, velocity = vec3(2, 0, 0) })
           rider = entities.spawn('walker', vec3(9, 6, 30))
           light, heavy = entities.spawn('crate', vec3(9, 0, 9)), entities.spawn('crate', vec3(9, 0, 14), { mass = 500 })
           entities.spawn('walker', vec3(7, 0, 9), { way = vec3(4, 0, 0) })
           stopped = entities.spawn('walker', vec3(7, 0, 14), { way = vec3(4, 0, 0) }))",
        180);
    EXPECT_NEAR(number("rider.position.x"), 15, 0.3);
    EXPECT_NEAR(number("rider.position.y"), 6, 0.01);
    EXPECT_GT(number("light.position.x"), 12);
    EXPECT_NEAR(number("heavy.position.x"), 9, 0.1);
    EXPECT_NEAR(number("stopped.position.x"), 8.2, 0.1);
}

TEST_F(Physics, OneThatIsBuriedRisesOutAndOneThatIsStruckTooHardCanStillBeSaved) {
    run(R"(buried = entities.spawn('crate', vec3(9, -6, 9))
           entities.spawn('ball', vec3(0, 9, 0), { mass = 0.001 }):push(vec3(1e7, 1e7, 0), vec3(1e6, 0, 1e6)))",
        240);
    EXPECT_NEAR(number("buried.position.y"), 0, 0.01);
    EXPECT_THAT(game.value("select(2, pcall(function() buried.width = 17 end))"), HasSubstr("at most 16"));
    game.start();
    game.step(3);
    EXPECT_EQ(number("#entities.all('ball')"), 1);
}

TEST_F(Physics, WhatIsLighterThanWaterFloats) {
    run(R"(world.fill(vec3(5, -5, 5), vec3(15, -1, 15), 'base:water')
           wood, iron = entities.spawn('crate', vec3(8, 1, 8)), entities.spawn('crate', vec3(12, 1, 12), { mass = 7000 }))",
        500);
    EXPECT_NEAR(number("wood.position.y"), -0.5, 0.4);
    EXPECT_NEAR(number("iron.position.y"), -5, 0.05);
}

TEST(PhysicsReplay, HeapsAndWalkersReplayToTheSameStateAtAnyFrameRate) {
    Game game(std::string(yard) + R"(
        entities.define("roamer", { step_height = 0.6, height = 1.8, update = function(self)
            if not self.goal or self:go_to(self.goal, 4) ~= "moving" then self.goal = vec3(math.random(9), 0, math.random(9)) end
        end })
        timer.every(0.1, function()
            local kind = ({ "crate", "ball", "crate", "roamer" })[math.random(4)]
            entities.spawn(kind, vec3(4 + math.random(), 6, 4 + math.random()), { lifetime = 6, roll = math.random(90) })
        end))");
    game.record = game.folder / "run.replay";
    game.start();
    game.step(900);
    const uint64_t ticks = game.session().sim.ticks;
    const uint64_t hash = game.session().hash();
    game.quit();
    const Outcome filmed = run_gloam({"play", game.folder / "game", "--replay", game.folder / "run.replay",
                                      "-o", game.folder / "run.gif", "--threads", "1", "--size", "32x18",
                                      "--distance", "32", "--set", "shadow.resolution=256"});
    EXPECT_THAT(filmed.err, HasSubstr("run.gif: 30"))
        << "Another process checks each noted hash as it films.";
    game.start(Opening{.replay = std::exchange(game.record, {})});
    while (game.session().sim.ticks + 9 < ticks) game.step(1, 1 / 23.0);
    while (game.session().sim.ticks < ticks) game.step(1, 1 / 240.0);
    EXPECT_EQ(game.session().hash(), hash);
    EXPECT_EQ(game.problems(), "");
}

}  // namespace
}  // namespace gloam::test
