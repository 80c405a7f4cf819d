#include <fmt/format.h>

#include <csignal>
#include <thread>

#include "assets/image_file.h"
#include "support/program.h"

namespace gloam::test {
namespace {

using Words = std::vector<std::string>;

/// Has a hut in `hut.gloam`.
class TracedCommands : public testing::Test {
protected:
    TracedCommands() {
        exec(R"(world.fill(vec3(-6, 0, -6), vec3(6, 0, 6), "base:grass_block")
                world.fill(vec3(-3, 0, -3), vec3(3, 4, 3), "base:bricks")
                world.fill(vec3(-2, 1, -2), vec3(2, 3, 2), "base:air")
                world.fill(vec3(3, 2, 0), vec3(3, 3, 1), "base:air"))");
    }

    Outcome run(const Words& words, const Words& environment = {}) const {
        return Program(words, environment, folder.path).wait();
    }
    Outcome succeed(const Words& words) const {
        Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome;
    }
    Outcome exec(const std::string& script) const {
        return succeed({"exec", folder.write("script.lua", script), "--world", "hut.gloam"});
    }
    static Words render(const std::string& output, const Words& more) {
        Words words{"render", "hut.gloam", "--size", "64x48", "--output=" + output};
        words.insert(words.end(), more.begin(), more.end());
        return words;
    }
    double brightness_inside(const Words& more = {}) const {
        Words words{"--camera", "-1.5,2,1.5", "--look-at", "0,2,-2",
                    "--view",   "indirect",   "--quality", "low"};
        words.insert(words.end(), more.begin(), more.end());
        succeed(render("inside.png", words));
        double sum = 0;
        for (const Rgba8 pixel : decode_png(read_file(folder / "inside.png")).pixels) sum += pixel.x;
        return sum / (64 * 48);
    }
    bool same(const std::string& one, const std::string& other) const {
        return read_text(folder / one) == read_text(folder / other);
    }

    TempFolder folder;
};

TEST_F(TracedCommands, AnInterruptedPhotoKeepsItsSamplesAndGoesOnToTheSamePicture) {
    Program endless(render("a.png", {"--quality", "photo", "--samples", "1000000", "--size", "160x120"}), {},
                    folder.path);
    endless.wait_until_interruptible();
    const Outcome stopped = endless.kill(SIGINT);
    EXPECT_EQ(stopped.status, 1);
    EXPECT_THAT(stopped.err, HasSubstr("run the same command to go on"));
    ASSERT_THAT(folder.names(), testing::Contains("a.png.samples"));

    // Other settings must not cost the samples.
    succeed(render("a.png", {"--quality", "photo", "--samples", "1"}));
    const Words more{"--quality", "photo", "--samples", "256", "--size", "160x120"};
    EXPECT_THAT(succeed(render("a.png", more)).err, HasSubstr("Going on from"));
    succeed(render("b.png", more));
    EXPECT_TRUE(same("a.png", "b.png"));
    EXPECT_THAT(folder.names(), testing::Not(testing::Contains("a.png.samples")));
}

TEST_F(TracedCommands, TilesFromOtherRunsJoinIntoTheSamePictureUnlessTheSceneHasChanged) {
    const auto photo = [](const std::string& name, Words more) {
        more.insert(more.end(), {"--quality", "photo", "--samples", "8", "--size", "64x160"});
        return render(name, more);
    };
    succeed(photo("whole.png", {}));
    for (const char* tile : {"3", "1", "2"}) succeed(photo("tiled.png", {"--tiles", "3", "--tile", tile}));
    EXPECT_THAT(succeed(photo("tiled.png", {"--tiles", "3"})).err, testing::Not(HasSubstr("million")));
    EXPECT_TRUE(same("whole.png", "tiled.png"));

    succeed(photo("tiled.png", {"--tiles", "3", "--tile", "2"}));
    exec(R"(world.set_block(vec3(0, 4, 0), "base:stone"))");
    EXPECT_THAT(succeed(photo("tiled.png", {"--tiles", "3"})).err,
                HasSubstr("is not used: it is of another scene"));
}

TEST_F(TracedCommands, ShardsOfAVideoHaveTheFramesOfOneRun) {
    folder.write("path.toml", "\xEF\xBB\xBF[[key]]\r\ncamera = [-700, 60, 1200]\r\nlook_at = [-720, 30, "
                              "1100]\r\ntime = \"08:00\"\r\n"
                              "[[key]]\ncamera = [-640.5, 70, 1150]\nroll = 10\ntime = \"17:00\"\n");
    for (const Words& quality : {Words{"--quality", "medium"}, {"--quality", "photo", "--samples", "4"}}) {
        const auto frames = [&](const std::string& name, const Words& part) {
            Words words{"render",
                        "--path",
                        "path.toml",
                        "--frames",
                        "4",
                        "--size",
                        "96x54",
                        "--distance",
                        "400",
                        "--set",
                        "shadow.resolution=512",
                        "-o",
                        name};
            for (const Words& more : {quality, part}) words.insert(words.end(), more.begin(), more.end());
            succeed(words);
        };
        frames("one-%02d.png", {});
        frames("many-%02d.png", {"--shard", "2/2"});
        frames("many-%02d.png", {"--range", "2-2"});
        for (const int frame : {2, 3, 4})
            EXPECT_TRUE(same(fmt::format("one-0{}.png", frame), fmt::format("many-0{}.png", frame)))
                << quality[1] << frame;
        EXPECT_FALSE(same("one-03.png", "one-04.png"));
    }
}

TEST_F(TracedCommands, AVideoMayHaveAnyNameAndSize) {
    for (const auto& [name, mark] :
         {std::pair("-a b; $(touch x): 'é'.mp4", "ftyp"), {"pipe:1.gif", "GIF89a"}}) {
        succeed(render(name, {"--frames", "3", "--quality", "low", "--size", "33x21"}));
        EXPECT_THAT(read_text(folder / name).substr(0, 12), HasSubstr(mark));
    }
    EXPECT_EQ(folder.names().size(), 4);
}

TEST_F(TracedCommands, AnInterruptedVideoKeepsItsFramesAndSaysWhichAreLeft) {
    const auto has_written = [&](std::string_view start) {
        return std::ranges::any_of(folder.names(), [&](const std::string& name) {
            std::error_code gone;
            return name.starts_with(start) && file_size(folder / name, gone) > 0 && !gone;
        });
    };
    for (const auto& [name, start] : {std::pair("v.mp4", ".gloam-"), {"f-%3d.png", "f-001"}}) {
        Program film(render(name, {"--frames", "9999", "--quality", "low"}), {}, folder.path);
        for (int wait = 0; wait < 3000 && !has_written(start); ++wait)
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        EXPECT_THAT(film.kill(SIGTERM).err, testing::ContainsRegex("--range [0-9]+-9999"));
    }
    succeed(render("50%done.png", {"--quality", "low"}));
    EXPECT_THAT(folder.names(), testing::IsSupersetOf({"f-001.png", "v.part-1.mp4", "50%done.png"}));
}

TEST_F(TracedCommands, RefusesWhatItCannotDoBeforeAnyWork) {
    folder.write("bad.toml",
                 "[[key]]\ncamera = [0, 9, 0]\nlook_at = [1, 0, 1]\n[[key]]\ncamra = [1, 2, 3]\n");
    folder.write("late.toml", "[[key]]\ncamera = [0, 9, 0]\nlook_at = [1, 0, 1]\n[[key]]\nseconds = 0\n");
    const Words before = folder.names();
    const std::vector<std::tuple<Words, std::string>> cases{
        {render("a.png", {"--samples", "4"}), "add --quality photo"},
        {render("a.png", {"--turntable"}), "is for a video"},
        {render("a.jpg", {"--quality", "photo", "--background", "none"}), "cannot be transparent"},
        {render("a.png", {"--quality", "photo", "--tile", "2"}), "--tiles"},
        {render("a.mp4", {"--path", "bad.toml"}), "bad.toml:5"},
        {render("a.mp4", {"--path", "late.toml"}), "late.toml:4: this key is no later"},
        {render("a%d.png", {"--frames", "9", "--range", "5-10"}), "from 1 to 9"},
        {{"bake", "hut.gloam", "--box", "500,0,500,510,9,510"}, "no block faces"},
        {{"render", "-o", "a%d.png", "--distance", "900", "--set", "memory.mib=16", "--set", "lod.pixels=0"},
         "does not fit"},
        {{"bake", "script.lua"}, "convert it to a .gloam"},
    };
    for (const auto& [words, cause] : cases) {
        const Outcome outcome = run(words);
        EXPECT_EQ(outcome.status, 2) << cause;
        EXPECT_THAT(outcome.err, HasSubstr(cause));
    }
    // With no Vulkan either, so it cannot have begun to draw.
    EXPECT_THAT(run(render("a.mp4", {}), {"PATH=/nowhere", "VK_ICD_FILENAMES=/nowhere"}).err,
                HasSubstr("needs ffmpeg"));
    EXPECT_EQ(folder.names(), before);
}

TEST_F(TracedCommands, ASceneThatDoesNotFitSaysHowMuchItNeeds) {
    exec(R"(world.set_block(vec3(60, 30000000, 60), "base:stone"))");
    const Outcome outcome = run(render("a.png", {"--quality", "photo", "--camera", "0,9,9", "--distance",
                                                 "4000", "--set", "memory.mib=16"}));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.err, AllOf(testing::ContainsRegex("needs [0-9]+ MiB"), HasSubstr("--box"),
                                   HasSubstr("--distance")));
}

TEST_F(TracedCommands, ABakeIsKeptInTheWorldAndIsNeverStale) {
    const double flooded = brightness_inside({"--time", "08:30"});
    EXPECT_THAT(succeed({"bake", "hut.gloam", "--time", "08:30"}).err, HasSubstr("Baked "));
    EXPECT_THAT(succeed({"bake", "hut.gloam", "--time", "08:30"}).err, HasSubstr("is current"));
    const double baked = brightness_inside();
    EXPECT_GT(std::abs(baked - flooded), 10);
    EXPECT_EQ(brightness_inside({"--set", "bake.area=none"}), flooded);
    // The sun no longer comes in at the window.
    EXPECT_LT(brightness_inside({"--time", "15:30"}), baked - 5);

    succeed({"bake", "hut.gloam", "--light", "at=0.5,2.5,0.5"});
    EXPECT_GT(brightness_inside(), baked + 50);
    succeed({"bake", "hut.gloam", "--no-lights"});
    exec(R"(world.fill(vec3(3, 2, 0), vec3(3, 3, 1), "base:bricks"))");
    EXPECT_EQ(brightness_inside({"--set", "light.darkest=0"}), 0);
}

TEST_F(TracedCommands, ABakeKeepsItsResolutionAndADraftCanBeImproved) {
    succeed({"bake", "hut.gloam", "--set", "bake.noise=1", "--set", "bake.resolution=2"});
    EXPECT_THAT(succeed({"bake", "hut.gloam", "--set", "bake.noise=1"}).err, HasSubstr("is current"));
    EXPECT_THAT(succeed({"bake", "hut.gloam", "--set", "bake.noise=0.5"}).err, HasSubstr("Baked "));
}

TEST_F(TracedCommands, AFarBlockBeforeABakedLampCastsItsShadow) {
    exec(R"(world.fill(vec3(100, 0, 0), vec3(100, 7, 7), "base:calcite"))");
    succeed({"bake", "hut.gloam", "--time", "00:00", "--box", "98,0,0,102,7,7", "--light",
             "at=156,4,4 range=64 brightness=2000"});
    for (const char* at : {"125, 4, 4", "125, 2, 5", "125, 5, 2"}) {
        exec(fmt::format("world.set_block(vec3({}), 'base:bricks')", at));
        EXPECT_THAT(succeed({"bake", "hut.gloam"}).err, HasSubstr("Baked ")) << at;
    }
    EXPECT_THAT(succeed({"bake", "hut.gloam"}).err, HasSubstr("is current"));
}

TEST_F(TracedCommands, AScriptAsksForABakeAndCanEndIt) {
    const double flooded = brightness_inside({"--time", "08:30"});
    EXPECT_THAT(exec("world.bake(vec3(-4, 0, -4), vec3(4, 4, 4))").err, HasSubstr("Baked "));
    EXPECT_NE(brightness_inside({"--time", "08:30"}), flooded);
    succeed({"bake", "hut.gloam", "--light", "at=0.5,2.5,0.5"});
    exec("world.bake()");
    EXPECT_EQ(brightness_inside({"--time", "08:30"}), flooded);
}

}  // namespace
}  // namespace gloam::test
