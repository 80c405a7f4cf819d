#include <fmt/format.h>

#include "support/game.h"

namespace gloam::test {
namespace {

/// Jumps, digs, rolls dice, walks tables of strings, and rolls more dice while it draws.
constexpr const char* busy_game = R"(
    require("base.first_person")
    local tally = game.state("tally", { names = {}, order = "" })
    entities.define("ball", { bounce = 0.7, model = "base:bricks" })
    events.on("join", function(player, is_new) if is_new then player.position = player.position + vec3(0, 150, 0) end end)
    events.on("game:note", function(_, text) tally.names[text .. math.random(1000)] = true end)
    timer.every(0.25, function()
        local player = players.all()[1]
        for name in pairs(tally.names) do tally.order = name .. tally.order:sub(1, 200) end
        entities.spawn("ball", player.eye, { velocity = vec3(math.random() * 9, 5, math.random() * 9) })
        local hit = world.raycast(player.eye, player.look, 30, { entities = false })
        if hit then world.set_block(hit.block, "base:air") end
    end)
    events.on("draw", function()
        math.random()
        if input.pressed("sprint") then input.send("game:note", "note") end
    end))";

void play_about(Game& game, int ticks) {
    Random random(3);
    for (int tick = 0; tick < ticks; ++tick) {
        for (const char* key : {"W", "A", "Space", "Left Ctrl"})
            if (random.chance(0.08f)) game.input.keys.set(key, random.chance(0.6f) ? 1 : 0);
        game.input.mouse_motion = {random.between(-9, 9), random.between(-4, 5)};
        game.step();
    }
    game.input = {};
}

TEST(Tick, OneRecordingGivesOneHashAtAnyFrameRateAndAnyPaceOfLoading) {
    Game game(busy_game);
    game.start();
    play_about(game, 60);
    game.record = game.folder / "run.replay";
    game.start();
    play_about(game, 400);
    const uint64_t hash = game.session().hash();
    const dvec3 end = game.session().sim.player(1)->body.position;
    EXPECT_EQ(game.value("#entities.all('ball') > 25"), "true");
    const Opening replay{.replay = std::exchange(game.record, {})};

    for (const int frames_per_second : {10, 60, 240}) {
        game.start(replay, true);
        while (!game.session().replay_has_ended()) game.step(1, 1.0 / frames_per_second);
        EXPECT_EQ(game.session().hash(), hash) << frames_per_second;
    }

    // The player is falling, and chunks come only now and then.
    game.start(replay, true);
    int waits = 0;
    for (int frame = 0; !game.session().replay_has_ended(); ++frame) {
        const uint64_t before = game.session().sim.ticks;
        game.session().advance(tick_seconds, false);
        waits += game.session().sim.ticks == before ? 1 : 0;
        if (frame % 100 == 99) game.step(1, 0);
    }
    EXPECT_GT(waits, 50);
    EXPECT_EQ(game.session().sim.player(1)->body.position, end);
    EXPECT_EQ(game.problems(), "");
}

TEST(Tick, AReplayPausesSeeksBothWaysAndIsWatchedFromAFreeCamera) {
    Game game(busy_game);
    game.record = game.folder / "run.replay";
    game.start();
    play_about(game, 100);
    const uint64_t early = game.session().hash();
    const uint64_t early_ticks = game.session().sim.ticks;
    play_about(game, 700);
    game.quit();
    game.start(Opening{.replay = std::exchange(game.record, {})});
    while (game.session().sim.ticks < early_ticks) game.step();
    game.press("P");
    const auto seek = [&](const char* key, uint64_t ticks) {
        game.press(key);
        for (int frame = 0; frame < 500 && game.session().sim.ticks != ticks; ++frame) game.step();
        game.step(5);
        EXPECT_EQ(game.session().sim.ticks, ticks);
    };
    seek("Right", early_ticks + 600);
    game.press("C");
    const dvec3 eye = game.session().shown.seats[0].camera.position;
    game.input.keys.set("Space", 1);
    game.step(60);
    game.input = {};
    seek("Left", early_ticks);
    EXPECT_EQ(game.session().hash(), early);
    EXPECT_NEAR(game.session().shown.seats[0].camera.position.y, eye.y + 8, 0.2);
}

TEST(Tick, AReplayOfAChangedGameSaysSo) {
    Game game(busy_game);
    game.record = game.folder / "run.replay";
    game.start();
    play_about(game, 60);
    game.quit();
    game.folder.write("game/main.lua", std::string(busy_game) + " require('base.first_person').speed = 5");
    game.start(Opening{.replay = std::exchange(game.record, {})});
    EXPECT_THAT([&] { game.step(100); },
                testing::ThrowsMessage<Error>(HasSubstr("parted from its recording")));
}

TEST(Tick, AJumpIsAsHighAndATapCountsOnceAtAnyFrameRate) {
    for (const int frames_per_second : {10, 60, 240}) {
        Game game(R"(require("base.first_person") terrain.define("flat") highest, taps = 0, 0
                     events.on("update", function()
                         highest = math.max(highest, players.all()[1].position.y)
                         taps = taps + (players.all()[1]:pressed("jump") and 1 or 0)
                     end))");
        game.start();
        game.step(5);
        game.input.keys.pressed = {"Space"};
        game.step(frames_per_second, 1.0 / frames_per_second);
        EXPECT_NEAR(std::stod(game.value("highest")), 1.25, 0.002) << frames_per_second;
        EXPECT_EQ(game.value("taps"), "1");
    }
}

TEST(Tick, ATriggerMeetsWhatItPassesAtAnySpeed) {
    Game game(R"(terrain.define("flat") bolts, gates = 0, 0
        entities.define("gate", { width = 0.1, gravity = 0, enter = function() gates = gates + 1 end })
        entities.define("bolt", { width = 0.1, height = 0.1, gravity = 0, lifetime = 0.5,
                                  enter = function(_, other) bolts = bolts + (other.kind == "gate" and 1 or 0) end }))");
    game.start();
    game.run("entities.spawn('gate', vec3(10, 5, 0))");
    for (const int speed : {30, 77, 200, 599}) {
        game.run(fmt::format("for _, z in ipairs({{ 0, 0.11 }}) do entities.spawn('bolt', vec3(0.3, 5.2, z), "
                             "{{ velocity = vec3({}, 0, 0) }}) end",
                             speed));
        game.step(31);
    }
    EXPECT_EQ(game.value("bolts, gates, #entities.all('bolt')"), "4\t4\t0");
}

TEST(Tick, TimersScriptsTriggersAndScenesKeepTheirOrder) {
    Game game(R"(terrain.define("flat")
        local log = game.state("log", {})
        local function note(what) log[#log + 1] = what .. "@" .. math.floor(game.time() * 60 + 0.5) end
        function story() return table.concat(log, " ") end
        entities.define("zone", { width = 2, height = 2, gravity = 0, enter = function() note("in") end, leave = function() note("out") end })
        scenes.define("one", { leave = function() note("left") end, enter = function()
            entities.spawn("zone", vec3(10, 0, 0))
            timer.after(0.5, "game:note", "saved")
            timer.after(2, "game:note", "never")
            timer.script(function() note("a") timer.wait(0.1) note("b") note(timer.wait_for("game:note")) end)
        end })
        scenes.define("two", { enter = note })
        events.on("game:note", note)
        events.on("start", function() scenes.go("one") end))");
    game.start();
    game.step(8);
    game.run("player.position = vec3(10, 0, 0)");
    game.step(10);
    game.start();
    game.step(18);
    game.run("player.position = vec3(0, 0, 0)");
    game.step();
    game.run("scenes.go('two', 'two')");
    game.step(200);
    EXPECT_EQ(game.value("story(), #entities.all()"), "a@0 b@6 in@10 saved@30 out@40 left@41 two@41\t1");
}

}  // namespace
}  // namespace gloam::test
