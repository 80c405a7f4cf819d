#include <fmt/format.h>

#include "support/game.h"

namespace gloam::test {
namespace {

constexpr const char* walker = "require('base.first_person') terrain.define('flat')";

TEST(Manifest, AsWindowsSavesItWorksAndAMistakeNamesItsLine) {
    Game game("\xef\xbb\xbfterrain.define('flat')\r\nlines = [[a\r\nb]]\r\n",
              "\xef\xbb\xbfname = \"暮光\"\r\nplayers = 3\r\n\r\n[settings]\r\nsky.clouds = 0.25\r\n");
    game.start();
    EXPECT_EQ(game.value("app.info().name, app.info().players, #lines"), "暮光\t3\t3");
    EXPECT_EQ(game.host->settings.render.cloud_cover, 0.25);
    EXPECT_NE(Manifest::id_for("暮光"), Manifest::id_for("黄昏"));
    for (const auto& [line, advice] :
         std::vector<std::pair<std::string, std::string>>{{"playrs = 2", "did you mean 'players'"},
                                                          {"players = 9", "from 1 to 4"},
                                                          {"id = '../up'", "a to z"},
                                                          {"settings.distanse = 5", "try 'distance'"},
                                                          {"distance = 64", "[settings]"},
                                                          {"name = Gloam", "double quotes"}}) {
        game.folder.write("game/game.toml", "\n" + line);
        EXPECT_THAT(refusal([&] { game.start(); }),
                    AllOf(testing::StartsWith("game.toml:2: "), HasSubstr(advice)));
    }
}

TEST(Menus, AWorldsNameIsNeverAPathAndAPadWorksEveryScreen) {
    Game game(walker, "id = 'g'\nsaves = 'many'");
    game.start(Opening{.is_title = true});
    game.press("Pad A");
    game.step();
    const std::string name = "../../世界/\"a\"; DROP TABLE state";
    game.input.typed.push_back({name});
    for (const char* control : {"Pad Down", "Pad Down", "Pad Right", "Pad A"}) game.press(control);
    ASSERT_EQ(game.session().stage, Session::Stage::playing);
    game.run("world.set_block(vec3(0, 9, 0), 'base:sand')");
    for (const char* control : {"Pad Start", "Pad Down", "Pad Down", "Pad A", "Pad Down", "Pad A"})
        game.press(control);
    EXPECT_TRUE(game.shows(name) && exists(game.folder / "data/gloam/g/worlds/world-1.gloam"));

    game.press("Pad A");
    EXPECT_EQ(game.value("world.get_block(vec3(0, 9, 0))"), "base:sand");
    game.start(Opening{.is_title = true});
    for (const char* label : {"Worlds", "Delete", "Delete"}) game.click(label);
    EXPECT_TRUE(game.shows("There are none") &&
                exists(game.folder / "data/gloam/g/worlds/deleted/world-1.gloam"));
    EXPECT_EQ(game.problems(), "");
}

TEST(Menus, AWorldThatCannotBeOpenedLeadsBackToTheTitle) {
    Game game(walker, "id = 'g'");
    game.folder.write("data/gloam/g/worlds/torn.gloam", std::string(5000, 'x'));
    game.start(Opening{.is_title = true});
    game.click("Continue");
    EXPECT_TRUE(game.shows("it is not a Gloam world") && game.shows("New game"));
}

TEST(Settings, AndControlsAreKeptAndAPauseStopsTheGame) {
    Game game(walker);
    game.start();
    game.press("Escape");
    const uint64_t ticks = game.session().sim.ticks;
    game.click("Settings");
    for (const char* key : {"Down", "Down", "Right", "Right"}) game.press(key);
    for (const char* label : {"Controls", "W"}) game.click(label);
    game.press("Up");
    EXPECT_EQ(game.session().sim.ticks, ticks);

    game.start();
    EXPECT_EQ(game.host->settings.fov, 72);
    for (const auto& [key, moves] : {std::pair("W", "false"), {"Up", "true"}}) {
        game.press(key);
        EXPECT_EQ(game.value("player.velocity.z < 0"), moves);
    }
    game.flags["fov"] = "50";
    game.start();
    EXPECT_EQ(game.host->settings.fov, 50);
}

TEST(Settings, ADamagedFileIsReportedAndKept) {
    for (const std::string& damaged :
         {std::string("fov = 80\nfov ="), std::string("\nfov = 999"),
          std::string("\nplayer1.jump = ['Spce']"), std::string("\n\0\0\0", 4)}) {
        Game game(walker, "id = 'g'");
        const Path path = game.folder.write("data/gloam/g/settings.toml", damaged);
        game.start();
        EXPECT_TRUE(game.shows("settings.toml:2: "));
        game.run("settings.set('fov', 90)");
        game.step();
        game.quit();
        EXPECT_EQ(read_text(path), damaged);
    }
}

TEST(SplitScreen, EachPadMovesItsOwnPlayerAlsoAfterItIsPluggedInAgain) {
    Game game(walker, "players = 3");
    game.start();
    for (const size_t pad : {0, 1, 2}) game.press("Pad Start", pad);
    EXPECT_EQ(game.value("#players.all()"), "3");
    game.press("Pad Start", 2);
    ASSERT_FALSE(game.session().is_paused());

    const auto who_jumps = [&](size_t pad) {
        game.step(60);
        game.press("Pad A", pad);
        return game.value("(function() for _, each in ipairs(players.all()) do if each.velocity.y > 0 then "
                          "return each.number end end end)()");
    };
    EXPECT_EQ(who_jumps(0) + who_jumps(1) + who_jumps(2), "231");
    game.input.pads[1] = {};
    game.step(2);
    EXPECT_TRUE(game.session().is_paused());
    game.press("Pad Start", 5);
    EXPECT_EQ(who_jumps(5) + who_jumps(0), "32");

    game.run("third = players.all()[3] third.score = 4 app.players(1)");
    game.step(2);
    EXPECT_EQ(game.value("#players.all(), third.alive, #entities.near(third.position, 99)"), "1\tfalse\t1");
    game.start();
    game.host->players = 3;
    game.step();
    EXPECT_EQ(game.value("players.all()[3].score"), "4");
}

TEST(SplitScreen, ASecondPlayerAtTheKeyboardCanWorkTheirMenus) {
    Game game(R"(terrain.define("flat") input.define("shop", { "E" }, { second = { "O" } })
        events.on("draw", function() if input.pressed("shop") then screens.open("shop") end end)
        events.on("my:buy", function(player) buyer = player.number end)
        screens.define("shop", { pauses = true, draw = function() if ui.button("Buy") then input.send("my:buy") end end }))",
              "players = 2");
    game.start(Opening{.is_title = true});
    game.host->players = 2;
    game.click("Play");
    game.press("O");
    game.step();
    game.press("Return");
    EXPECT_EQ(game.value("buyer"), "2");
    game.press("Escape");
    EXPECT_FALSE(game.session().is_paused());
}

TEST(Menus, AClickOnTheHudIsNotAlsoAnAction) {
    Game game(R"(terrain.define("flat") input.define("fire", { "Mouse Left" }) clicks, shots = 0, 0
        events.on("update", function() shots = shots + (players.all()[1]:pressed("fire") and 1 or 0) end)
        events.on("draw", function() input.pointer() clicks = clicks + (ui.button("Build") and 1 or 0) end))");
    game.start();
    game.click("Build");
    game.press("Return");
    EXPECT_EQ(game.value("clicks, shots"), "1\t0");
    game.input.pointer = {5, 5};
    game.press("Mouse Left");
    EXPECT_EQ(game.value("clicks, shots"), "1\t1");
}

TEST(Console, RunsLuaInTheRulesAndKeepsTheKeys) {
    Game game(walker);
    game.start();
    game.press("`");
    for (const std::string line : {"answer = 6 * 7", "answer, player.number", "nothing()"}) {
        game.input.typed.push_back({line});
        game.input.keys.set("W", 1);
        game.press("Return");
    }
    EXPECT_TRUE(game.shows("42\t1") && game.shows("console:1: attempt to call global 'nothing'"));
    EXPECT_EQ(game.value("player.velocity.z"), "0");
    game.press("F3");
    EXPECT_TRUE(game.shows("frames a second"));
}

}  // namespace
}  // namespace gloam::test
