#include <fmt/format.h>

#include "support/game.h"
#include "support/program.h"

namespace gloam::test {
namespace {

TEST(Errors, OneInAnyCallbackIsShownWithItsLineAndTheGameLivesOn) {
    const std::vector<std::string> lines{
        "events.on('start', function() FAIL end)",
        "events.on('open', function() FAIL end)",
        "events.on('join', function() FAIL end)",
        "events.on('leave', function() FAIL end)",
        "events.on('update', function() FAIL end)",
        "events.on('draw', function() FAIL end)",
        "events.on('reload', function() FAIL end)",
        "events.on('my:sent', function() FAIL end)",
        "events.on('draw', function() ui.row({}, function() ui.list({}, function() FAIL end) end) end)",
        "timer.after(0, function() FAIL end)",
        "timer.every(0, function() FAIL end)",
        "timer.script(function() timer.wait(0) FAIL end)",
        "timer.script(function() timer.wait_until(function() FAIL end) end)",
        "blocks.on_update('base:sand', 0, function() FAIL end)",
        "entities.define('a', { spawn = function() FAIL end,",
        "  update = function() FAIL end,",
        "  enter = function() FAIL end,",
        "  leave = function() FAIL end })",
        "scenes.define('s', { enter = function() FAIL end,",
        "  update = function() FAIL end,",
        "  draw = function() FAIL end,",
        "  leave = function() FAIL end })",
        "screens.define('menu', { draw = function() FAIL end })"};
    std::string source;
    for (size_t i = 0; i < lines.size(); ++i) {
        // Errors of Lua's own, of a binding, of a hot binding, of a library, and that are not text.
        const std::array ways{"local _ = nil + 1", "blocks.list():x()", "world.get_block(5)",
                              "items.get('a:b')",  "error({})",         "world.raycast()"};
        source += std::string(lines[i]).replace(lines[i].find("FAIL"), 4, ways[i % ways.size()]) + "\n";
    }
    Game game(source + R"(terrain.define("flat") local kept = game.state("kept", { ticks = 0 })
        function ticks() return kept.ticks end
        events.on("update", function() kept.ticks = kept.ticks + 1 end)
        events.on("draw", function() input.send("my:sent") end))",
              "players = 2");
    game.start();
    game.run("world.set_block(vec3(3, 0, 3), 'base:sand') entities.spawn('a', player.position) "
             "scenes.go('s') screens.open('menu', nil, player)");
    game.host->players = 2;
    game.step(5);
    game.host->players = 1;
    game.run("scenes.go('s') player.position = vec3(9, 0, 9)");
    game.step(5);
    std::string problems = game.problems();
    EXPECT_TRUE(game.shows("main.lua:1:") && game.shows("traceback"));
    game.press("F5");
    problems += '\n' + game.problems();
    for (size_t line = 1; line <= lines.size(); ++line)
        EXPECT_THAT('\n' + problems, HasSubstr(fmt::format("\nmain.lua:{}: ", line))) << lines[line - 1];
    EXPECT_THAT(problems, testing::Not(HasSubstr("[engine]")));

    game.start();
    EXPECT_EQ(game.value("ticks(), world.get_block(vec3(3, 0, 3))"), "16\tbase:sand");
}

TEST(Errors, AMistakeNamesItsLineAndTheNearestRightThing) {
    Game game("");
    game.folder.write("game/art/gem.png", "not a picture");
    game.folder.write("game/enemies/bat.lua", "");
    for (const auto& [line, advice] : std::vector<std::pair<std::string, std::string>>{
             {"blocks.define('a:b', { textures = { all = 'art/gen.png' } })", "did you mean art/gem.png"},
             {"blocks.define('a:b', { textures = { all = 'art/gem.png' } })", "save it as a PNG"},
             {"blocks.define('a:b', { textures = { all = 'base:brick' } })", "did you mean 'base:bricks'"},
             {"require('enemies.bats')", "did you mean enemies/bat.lua"},
             {"events.on('updte', print)", "did you mean 'update'"},
             {"events.on('update')", "handler: nothing was given"},
             {"input.define('go', { 'Spcae' })", "did you mean 'Space'"},
             {"input.define('go', { 'e' })", "did you mean 'E'"},
             {"input.define('go', { 'Left Mouse' })", "did you mean 'Mouse Left'"},
             {"input.define('go', { 'Shift' })", "did you mean 'Left Shift'"},
             {"entities.define('a', { hp = 1 })", "state, spawn"},
             {"local _ = vec3(1, 2, 3) + 1", "add only another vec3"},
             {"entities.define('a', { gravty = 1 })", "did you mean 'gravity'"},
             {"entities.define('a', { model = 'base:pumkin' })", "did you mean 'base:pumpkin'"},
             {"entities.define('a', { width = 'wide' })", "width: a string was given"},
             {"items.get('base:torh')", "did you mean 'base:torch'"},
             {"terrain.define('hilly')", "give one of \"wilds\""},
             {"terrain.define({ biomes = { { top = 'base:snd' } } })", "use 'base:sand'"},
             {"terrain.define({ biomes = { { trees = { birsh = 1 } } } })", "did you mean 'birch'"},
             {"terrain.define({ height = noise.perlin({}) })", "height depends on y"},
             {"ui.theme({ accent = 'red' })", "give a colour"},
             {"vec3(1, 2, 3).y = 5", "make a new one"},
             {"world.set_block(vec3(0, 0, 0), 'base:stone')", "call it in an event"},
             {"ui.label('hi')", "call it in events.on(\"draw\")"}}) {
        game.folder.write("game/main.lua", "\n" + line);
        EXPECT_THAT(refusal([&] { game.start(); }),
                    AllOf(testing::StartsWith("main.lua:2: "), HasSubstr(advice)))
            << line;
    }
}

TEST(Errors, ALightOrASettingThatCouldSpoilAFrameIsRefusedAtTheCall) {
    for (const auto& [call, advice] : std::vector<std::pair<std::string, std::string>>{
             {"draw.light(player.eye, { range = 0 })", "from 0.01 to 64"},
             {"draw.light(player.eye, { kind = 'spot', direction = vec3(0, 0, 0) })", "has no length"},
             {"draw.light(player.eye, { brightness = 0 / 0 })", "give a finite number"},
             {"draw.light(vec3(0 / 0, 0, 0))", "give a finite number"},
             {"draw.light(player.eye, { cookie = 'base:glas' })", "did you mean 'base:glass'"},
             {"for _ = 1, 5000 do draw.light(player.eye) end", "4096 lights"},
             {"settings.override('sun.radius', 90)", "from 0 to 20"},
             {"settings.override('gpu.device', 'other')", "gpu.device"}}) {
        Game game("\nevents.on('draw', function(player) " + call + " end)");
        game.start();
        EXPECT_THAT(game.problems(), AllOf(testing::StartsWith("main.lua:2: "), HasSubstr(advice))) << call;
    }
}

TEST(Errors, DrawingCannotChangeTheGameNorTheRulesDraw) {
    Game game(R"(events.on("draw", function(player) player.position = vec3(0, 0, 0) end)
                 events.on("draw", function() world.set_block(vec3(0, 0, 0), "base:air") end)
                 events.on("draw", function() timer.after(1, print) end)
                 events.on("update", function() camera.get() end)
                 events.on("update", function() events.on("update", print) end))");
    game.start();
    EXPECT_THAT(game.host->problems.shown,
                testing::ElementsAre(
                    HasSubstr("4: camera.get: the rules cannot"), HasSubstr("5: events.on: it defines"),
                    HasSubstr("1: Entity.position: drawing may only read"),
                    HasSubstr("2: world.set_block: drawing"), HasSubstr("3: timer.after: drawing")));
}

TEST(Errors, ARunawayHaltsTheGameAndLeavesTheLastSave) {
    for (const std::string runaway :
         {"while true do end", "hoard = {} while true do hoard[#hoard + 1] = ('x'):rep(1e5) .. #hoard end"}) {
        const std::string start = "terrain.define('flat') events.on('my:go', function() "
                                  "world.set_block(vec3(0, 5, 0), 'base:sand') ";
        Game game(start + runaway + " end)");
        game.flags.insert({{"script.seconds", runaway.size() < 20 ? "0.5" : "60"}, {"script.mib", "64"}});
        const auto run_away = [&] {
            game.run("world.set_block(vec3(0, 5, 0), 'base:bricks') world.save() timer.after(0.05, 'my:go')");
            game.step(10);
            EXPECT_TRUE(game.session().is_halted() && game.shows("was stopped")) << game.problems();
        };
        game.start();
        run_away();
        game.start();
        EXPECT_EQ(game.value("world.get_block(vec3(0, 5, 0))"), "base:bricks");

        // The timer was in that save, so it runs away again; this time the file is mended.
        game.step(10);
        ASSERT_TRUE(game.session().is_halted());
        game.edit("main.lua", start + "end)");
        const uint64_t ticks = game.session().sim.ticks;
        game.step(3);
        EXPECT_EQ(game.session().sim.ticks, ticks + 3) << game.problems();
    }
}

TEST(Errors, WhatCannotBeInterruptedEndsTheProgramWithAMessage) {
    const Game game("");
    game.folder.write("game/tests/stuck.lua", "(('a'):rep(5000)):find('.-.-.-.-.-.-b')");
    const Outcome outcome = run_gloam({"test", game.folder / "game", "--set", "script.seconds=0.1"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("cannot be interrupted"));
}

TEST(Errors, WhatCannotBeSavedIsNamedAndTheRestIsKept) {
    Game game("kept = game.state('kept', { count = 0 })");
    game.start();
    game.run("kept.count, kept.act = 7, print world.save()");
    game.step();
    EXPECT_THAT(game.problems(), HasSubstr("states.kept.act is a function"));
    game.start();
    EXPECT_EQ(game.value("kept.count, kept.act"), "7\tnil");
}

TEST(Sandbox, AGameReachesOnlyWhatIsAllowed) {
    Game game("function names(of) local found = {} for name in pairs(of) do found[#found + 1] = name end "
              "return table.concat(found, ' ') end");
    game.folder.write("secret.lua", "return 1");
    game.folder.write("secret.png", "");
    game.folder.write("game/compiled.lua", "\033LJ\002");
    create_symlink(game.folder / "secret.lua", game.folder / "game/link.lua");
    create_directory_symlink(game.folder.path, game.folder / "game/up");
    game.start();
    EXPECT_EQ(
        game.value("names(_G)"),
        "_G ai app assert bit blocks camera coroutine draw entities error events game getmetatable input "
        "ipairs items math models names next noise os pairs "
        "particles pcall physics players print rawequal rawget rawset require scenes screens select "
        "setmetatable settings sky string structures table terrain "
        "textures timer tonumber tostring type ui unpack vec3 world xpcall");
    EXPECT_EQ(
        game.value(
            "names(os), (''). dump, getmetatable(''), getmetatable(vec3(0, 0, 0)), getmetatable(player)"),
        "clock\tnil\tnil\tnil\tEntity");
    const auto refused = [&](const std::string& lua) { return refusal([&] { game.run(lua); }); };
    for (const std::string& lua : std::vector<std::string>{
             "require('ffi')", "require('jit')", "require('link')", "require('up.secret')",
             "require('../secret')", "structures.size('..')", "structures.size('/etc')",
             fmt::format("structures.size('{}')", (game.folder / "world.gloam").string()),
             "models.define('a', { texture = '../secret.png' })", "ui.theme({ font = '../secret.lua' })"})
        EXPECT_THAT(refused(lua), HasSubstr("there is no file")) << lua;
    EXPECT_THAT(refused("require('compiled')"), HasSubstr("wrong mode"));
    EXPECT_THAT(refused("app.open_world('../../../world')"), HasSubstr("no world has the id"));
    EXPECT_THAT(refused("settings.set('script.seconds', 1000)"),
                HasSubstr("no setting that a player chooses"));
}

}  // namespace
}  // namespace gloam::test
