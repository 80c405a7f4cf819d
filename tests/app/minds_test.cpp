#include "support/game.h"

namespace gloam::test {
namespace {

constexpr const char* walkers = R"(
    terrain.define("flat")
    entities.define("walker", { width = 0.6, height = 1.8, step_height = 0.6, update = function(self)
        self.progress = self[self.how or "go_to"](self, self.goal, 4)
    end })
    function pen(low, high) world.fill(low, high, "base:stone") world.fill(low + vec3(1, 0, 1), high - vec3(1, 0, 1), "base:air") end
)";

TEST(Minds, AWalkerClimbsSwimsAndFindsANewWayWhenOneIsWalledUp) {
    Game game(walkers);
    game.start();
    game.run(R"(pen(vec3(4, 0, 4), vec3(30, 5, 14))
        world.fill(vec3(10, 0, 5), vec3(11, 0, 13), "base:stone")
        world.fill(vec3(9, 0, 5), vec3(9, 0, 13), "base:oak_slab")
        world.fill(vec3(14, -3, 5), vec3(17, -1, 13), "base:water")
        world.fill(vec3(22, 0, 5), vec3(22, 5, 13), "base:stone")
        for _, z in ipairs({ 6, 13 }) do world.fill(vec3(22, 0, z), vec3(22, 1, z), "base:air") end
        walker = entities.spawn("walker", vec3(6.5, 0, 6.5), { goal = vec3(27.2, 0, 6.8) }))");
    game.step(120);
    game.run(R"(world.fill(vec3(22, 0, 6), vec3(22, 1, 6), "base:stone"))");
    game.step(600);
    EXPECT_EQ(game.value("walker.progress"), "arrived") << game.value("walker.position");

    game.run(R"(world.fill(vec3(22, 0, 13), vec3(22, 1, 13), "base:stone") walker.goal = vec3(6.5, 0, 6.5))");
    game.step(200);
    EXPECT_EQ(game.value("walker.progress"), "lost");
    EXPECT_EQ(game.value("math.floor(walker.position.x)"), "23");
    game.run(R"(world.fill(vec3(22, 0, 9), vec3(22, 1, 9), "base:air"))");
    game.step(700);
    EXPECT_EQ(game.value("walker.progress"), "arrived") << game.value("walker.position");
    EXPECT_EQ(game.problems(), "");
}

TEST(Minds, ACrowdFlowsThroughADoorAndDoesNotPileUp) {
    Game game(walkers);
    game.start();
    game.run(R"(pen(vec3(4, 0, 4), vec3(16, 5, 16))
        world.fill(vec3(4, 0, 9), vec3(4, 1, 10), "base:air")
        for i = 0, 39 do entities.spawn("walker", vec3(10.5 + i % 2, 0, 10.5), { how = "flow_to", goal = vec3(24.5, 0, 10.5) }) end)");
    game.step(1200);
    EXPECT_EQ(game.value("#entities.near(vec3(24.5, 0, 10.5), 5, 'walker')"), "40");
    EXPECT_EQ(game.value("#entities.near(vec3(24.5, 0, 10.5), 0.8, 'walker') < 25"), "true");
}

TEST(Minds, AGuardPatrolsIsInterruptedByWhatItSensesAndKeepsItsPlaceInASave) {
    Game game(R"(terrain.define("flat")
        local function note(what) return function(self) self.log = self.log .. what end end
        entities.define("thief", { height = 1.8 })
        entities.define("guard", { height = 1.8, state = { log = "" },
            hear = function(self, _, what) self.log = self.log .. what end,
            update = ai.tree(ai.first({
                ai.when(function(self) return ai.can_see(self, entities.all("thief")[1], { angle = 45 }) end, ai.sequence({ note("!"), ai.wait(99) })),
                ai.sequence({ note("a"), ai.wait(1), note("b"), ai.wait(1) }),
            })) }))");
    game.start();
    game.run(R"(entities.spawn("guard", vec3(20.5, 0, 20.5)) entities.spawn("thief", vec3(20.5, 0, 28.5)))");
    const auto log = [&] { return game.value("entities.all('guard')[1].log"); };
    game.step(90);
    EXPECT_EQ(log(), "ab");
    game.start();
    game.step(5);
    EXPECT_EQ(log(), "ab");
    game.run("entities.all('guard')[1].yaw = 170");
    game.step(50);
    EXPECT_EQ(log(), "ab!");
    game.run(R"(world.fill(vec3(18, 0, 24), vec3(22, 3, 24), "base:stone"))");
    game.step(5);
    EXPECT_EQ(log(), "ab!a");
    game.run("ai.noise(vec3(20.5, 1, 28.5), 10, 'x') ai.noise(vec3(20.5, 1, 28.5), 13, 'y') "
             "ai.noise(vec3(20.5, 1, 12.5), 10, 'z')");
    EXPECT_EQ(log(), "ab!ayz");
    EXPECT_EQ(game.problems(), "");
}

}  // namespace
}  // namespace gloam::test
