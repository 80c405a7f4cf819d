#include <fmt/format.h>

#include "app/game_tests.h"
#include "assets/image_file.h"
#include "core/bytes.h"
#include "support/program.h"
#include "support/writers.h"

namespace gloam::test {
namespace {

/// The fenced blocks of one language in a page of the manual.
std::vector<std::string> examples_in(const std::string& page, const std::string& language) {
    const std::string text = read_text(Path(GLOAM_SOURCE_DIR) / "docs" / page);
    const std::string fence = "```" + language + "\n";
    std::vector<std::string> examples;
    for (size_t start = text.find(fence); start != text.npos; start = text.find(fence, start + 1))
        examples.push_back(
            text.substr(start + fence.size(), text.find("```", start + 3) - start - fence.size()));
    return examples;
}

class Games : public testing::Test {
protected:
    Games() { folder.write("game.toml", "players = 2"); }

    Outcome test(const Path& game) {
        return run_gloam({"test", game, "--size", "320x180", "--distance", "32", "--set", "gpu.validate=on"});
    }
    void expect_passing(const Path& game) {
        const Outcome outcome = test(game);
        EXPECT_EQ(outcome.status, 0) << outcome.out << outcome.err;
    }

    TempFolder folder;
};

TEST_F(Games, EachTemplateMakesAGameWhoseTestsPass) {
    for (const std::string name : {"first-person", "third-person", "sandbox"}) {
        ASSERT_EQ(run_gloam({"new", folder / name, "--template", name}).status, 0);
        EXPECT_THAT(read_text(folder / name / "game.toml"), HasSubstr("id = \"my-" + name));
        EXPECT_THAT(read_text(folder / name / ".gloam/gloam.d.lua"), HasSubstr("function entities.spawn("));
        expect_passing(folder / name);
        EXPECT_THAT(run_gloam({"new", folder / name}).err, HasSubstr("is not an empty folder"));
    }
}

TEST_F(Games, ATestFailsByItsOwnErrorOrTheGames) {
    folder.write("main.lua", "events.on('my:go', function()\nerror('in the game') end)");
    folder.write("tests/a.lua", "\nassert(false, 'in the test')");
    folder.write("tests/b.lua", "timer.after(0, 'my:go') test.step(5)");
    folder.write("tests/c.lua", "test.step()");
    const Outcome outcome = test(folder.path);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, AllOf(HasSubstr("FAIL  tests/a.lua"), HasSubstr("FAIL  tests/b.lua"),
                                   HasSubstr("ok    tests/c.lua")));
    EXPECT_THAT(outcome.err,
                AllOf(HasSubstr("tests/a.lua:2: in the test"), HasSubstr("main.lua:2: in the game")));
    folder.write("main.lua", "local = 1");
    EXPECT_EQ(test(folder.path).status, 2);
}

TEST_F(Games, AScreenshotHasEachPlayersViewAndWhatIsDrawnOverIt) {
    folder.write("main.lua", R"(terrain.define("empty")
        events.on("join", function(player) player.flying, player.position = true, vec3(0, 0, 3000 * player.number) end)
        events.on("start", function() world.fill(vec3(-9, -9, 5998), vec3(9, 9, 5998), "base:red_lamp") end)
        events.on("draw", function(player) draw.rect(0, 0, 90, 90, player.number == 1 and 0x00ff00 or "#0000ff") end))");
    folder.write("tests/look.lua", "test.add_player() test.screenshot('both')");
    expect_passing(folder.path);
    const Image picture = decode_png(read_file(folder / "tests/screenshots/both.png"));
    EXPECT_EQ((picture[{5, 5}]), Rgba8(0, 255, 0, 255));
    EXPECT_EQ((picture[{166, 5}]), Rgba8(0, 0, 255, 255));
    const auto redness = [&](int x) { return picture[{x, 30}].x - picture[{x, 30}].z; };
    EXPECT_LT(redness(80), 0);
    EXPECT_GT(redness(240), 20);
}

TEST_F(Games, TheTutorialWorksAtEachStep) {
    folder.write("game.toml", examples_in("tutorial.md", "toml").at(0));
    folder.write("tests/runs.lua", "test.press('jump') test.step(200)");
    std::string main;
    for (const std::string& step : examples_in("tutorial.md", "lua")) {
        step.starts_with("-- tests/") ? folder.write("tests/own.lua", step)
                                      : folder.write("main.lua", main += step);
        expect_passing(folder.path);
    }
    EXPECT_TRUE(exists(folder / "tests/screenshots/level-2.png"));
}

TEST_F(Games, EachExampleOfTheGuideIsAGame) {
    folder.write("tests/runs.lua", "test.press('B') if test.shows('coins') then test.click('Torch') "
                                   "assert(test.shows('7 coins')) end test.step(3700)");
    std::vector<std::string> examples = examples_in("games.md", "lua");
    for (const char* page : {"lighting.md", "traced-light.md", "ai.md", "physics.md"})
        std::ranges::copy(examples_in(page, "lua"), std::back_inserter(examples));
    ASSERT_GT(examples.size(), 3);
    for (const std::string& example : examples) {
        folder.write("main.lua", example);
        expect_passing(folder.path);
    }
}

TEST_F(Games, EachExampleOfTheReferenceRunsOnItsSide) {
    std::string main =
        "require('base.first_person') examples = {} ran = 0\n"
        "events.on('update', function() if rules then rules() rules, ran = nil, ran + 1 end end)\n"
        "events.on('draw', function() if view then view() view, ran = nil, ran + 1 end end)\n";
    int count = 0;
    for (const script::FunctionDoc& function : GameTests::reference().functions) {
        EXPECT_THAT(function.example, HasSubstr(function.name.substr(function.name.find(':') + 1)));
        const char* run = "{}";
        if (function.side == script::Side::view)
            run = "view = function() {} end test.step() assert(ran == 1)";
        if (function.side == script::Side::rules || function.side == script::Side::read)
            run = "rules = function() {} end test.step(40) assert(ran == 1)";
        if (function.side == script::Side::load)
            main += "do " + function.example + " end\n";
        else
            folder.write(fmt::format("tests/{}-{}.lua", ++count, function.name),
                         fmt::format(fmt::runtime(run), function.example));
    }
    folder.write("main.lua", main);
    folder.write("hut.vox", vox_file(vox_model({3, 2, 4}, {{0, 0, 0, 216}, {2, 1, 3, 236}})));
    EXPECT_GT(count, 100);
    expect_passing(folder.path);
}

}  // namespace
}  // namespace gloam::test
