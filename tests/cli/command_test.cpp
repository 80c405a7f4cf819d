#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "assets/image_file.h"
#include "support/program.h"
#include "support/writers.h"

namespace gloam::test {
namespace {

class Commands : public testing::Test {
protected:
    void expect_refused(const std::vector<std::string>& arguments, const std::string& cause, int status = 2,
                        const std::vector<std::string>& environment = {}) {
        const std::vector<std::string> before = folder.names();
        const Outcome outcome = Program(arguments, environment, folder.path).wait();
        EXPECT_EQ(outcome.status, status) << cause;
        EXPECT_THAT(outcome.err, AllOf(HasSubstr(cause), HasSubstr("; ")));
        EXPECT_EQ(outcome.out, "");
        EXPECT_EQ(folder.names(), before);
    }

    TempFolder folder;
    std::string model_bytes =
        vox_file(vox_model({3, 2, 4}, {{0, 0, 0, 216}, {2, 1, 3, 236}, {1, 1, 3, 236}}));
    std::string model = folder.write("model.vox", model_bytes);
};

TEST_F(Commands, InfoPrintsOneJsonObject) {
    const Outcome outcome = run_gloam({"info", model, "--json", "--at", "2,3,0", "--at", "-1,0,0"});
    EXPECT_EQ(nlohmann::json::parse(outcome.out), nlohmann::json::parse(R"({
        "format": "vox", "min": [0, 0, 0], "size": [3, 4, 2], "solid": 3, "blocks": {"#0000ee": 2, "#ee0000": 1},
        "at": ["#0000ee", "base:air"], "guessed": [], "damaged": []})"));
}

TEST_F(Commands, RenderWritesEachKindOfPicture) {
    for (const auto& [name, start] :
         {std::pair("a.png", "\x89PNG"), {"a.JPG", "\xff\xd8"}, {"a.pfm", "PF\n64 48\n"}}) {
        const Outcome outcome = run_gloam({"render", model, "-o", folder / name, "--size", "64x48",
                                           "--camera", "-5,7,-3", "--set", "gpu.validate=on"});
        ASSERT_EQ(outcome.status, 0) << outcome.err;
        EXPECT_TRUE(read_text(folder / name).starts_with(start)) << name;
    }
}

TEST_F(Commands, ALightWithACookieAndASkyBoxComeFromFiles) {
    const Path blue = folder / "all blue.png";
    write_file(blue, encode_png(Image({8, 4}, Rgba8(0, 0, 255, 255)), false));
    const auto middle_and_corner = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(),
                         {"render", model, "-o", folder / "a.png", "--size", "64x48", "--time", "00:00",
                          "--camera", "2.5,3.5,-3", "--look-at", "2.5,3.5,0"});
        const Outcome outcome = run_gloam(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        const Image picture = decode_png(read_file(folder / "a.png"));
        return std::pair(picture[{32, 24}], picture[{0, 0}]);
    };
    const auto [dark, night] = middle_and_corner({});
    const auto [lit, box] =
        middle_and_corner({"--light", "at=2.5,3.5,-2 cookie=" + blue.string() + " brightness=20", "--set",
                           "sky.box=" + blue.string()});
    EXPECT_GT(lit.z, dark.z + 60);
    EXPECT_GT(box.z, night.z + 60);
}

TEST_F(Commands, TheDefaultViewHoldsTheWholeModelAndIsFilledByIt) {
    std::vector<ivec4> voxels;
    Box{ivec3(0), {39, 9, 19}}.for_each([&](ivec3 at) { voxels.emplace_back(at, 1); });
    const Path brick = folder.write("brick.vox", vox_file(vox_model({40, 10, 20}, voxels)));
    ASSERT_EQ(
        run_gloam({"render", brick, "-o", folder / "d.pfm", "--size", "160x90", "--view", "depth"}).status,
        0);
    const std::string file = read_text(folder / "d.pfm");
    std::vector<vec3> depths(size_t{160} * 90);
    std::memcpy(depths.data(), &file[file.size() - depths.size() * sizeof(vec3)],
                depths.size() * sizeof(vec3));
    Box seen;
    for (int i = 0; i < 160 * 90; ++i)
        if (depths[i].x > 0) seen.include({i % 160, i / 160, 0});
    EXPECT_EQ(seen.intersection({{1, 1, 0}, {158, 88, 0}}), seen);
    EXPECT_GT(seen.size().y, 78);
}

TEST_F(Commands, WithNoCommandAndNoDisplayItRendersAPicture) {
    const Outcome outcome = Program({}, {}, folder.path).wait();
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("no display"));
    EXPECT_GT(read_text(folder / "gloam.png").size(), 300'000);
}

TEST_F(Commands, BenchFrameReportsItsFigures) {
    const Outcome outcome = run_gloam(
        {"bench", "frame", model, "--frames", "3", "--size", "64x48", "--json", "-o", folder / "last.png"});
    const auto figures = nlohmann::json::parse(outcome.out);
    for (const char* key : {"fps", "median_ms", "p99_ms", "loaded_s", "quads", "peak_rss_mib"})
        EXPECT_GT(figures.at(key), 0) << key;
    EXPECT_TRUE(figures.at("passes_ms").contains("lighting"));
    EXPECT_TRUE(exists(folder / "last.png"));
}

TEST_F(Commands, ABadFileIsRefusedWithItsCause) {
    folder.write("empty.vox", "");
    folder.write("cut.vox", model_bytes.substr(0, 40));
    folder.write("other.vox", "not voxels at all");
    folder.write("notes.txt", "hello");
    folder.write("r.0.0.mca", "short");
    folder.write("r.1.0.mca", std::string(9000, 'x'));
    folder.write("r.2.0.mca", region_file({}));
    folder.write("nothing/readme", "");
    for (const auto& [name, cause] : {std::pair("gone.vox", "No such file"),
                                      {"empty.vox", "empty"},
                                      {"cut.vox", "ends too soon"},
                                      {"other.vox", "not a MagicaVoxel"},
                                      {"notes.txt", "not of a kind"},
                                      {"r.0.0.mca", "too short"},
                                      {"r.1.0.mca", "no part of r.1.0.mca"},
                                      {"r.2.0.mca", "no blocks"},
                                      {"nothing", "no world in"}}) {
        expect_refused({"info", name, "--json"}, cause);
        expect_refused({"render", name, "-o", "out.png"}, cause);
    }
}

TEST_F(Commands, ABadFlagOrOutputIsRefusedWithItsCause) {
    expect_refused({"rendr"}, "try render");
    expect_refused({"render", "-o", "a.png", "--sise", "3x3"}, "try --size");
    expect_refused({"render"}, "--output is required");
    expect_refused({"render", "-o", "a.png", "--size", "0x3"}, "--size cannot be '0x3'");
    expect_refused({"render", "-o", "a.png", "--sun", "0,0,0"}, "not all zero");
    expect_refused({"render", "-o", "a.png", "--time", "25:00"}, "24:00");
    expect_refused({"render", "-o", "a.png", "--camera", "1,2,3", "--look-at", "1,2,3"}, "should look at");
    expect_refused({"render", "-o", "a.png", "--set", "shadow.filtre=pcf"}, "try 'shadow.filter'");
    expect_refused({"render", "-o", "a.png", "--set", "render.bloom=9"}, "from 0 to 4");
    expect_refused({"render", "-o", "a.png", "--set", "sky.box=none.png"}, "none.png");
    expect_refused({"render", "-o", "a.png", "--light", "range=0"}, "from 0.01 to 64");
    expect_refused({"render", "-o", "a.png", "--light", "colur=#ffffff"}, "try 'colour'");
    expect_refused({"render", "-o", "a.bmp"}, ".png");
    expect_refused({"render", "-o", "missing/a.png"}, "cannot write missing/a.png");
    expect_refused({"info", model, "--at", "1,2"}, "three whole numbers");
    expect_refused({"info", model, "--dimension", "nether"}, "no dimensions");
}

TEST_F(Commands, NothingIsOverwrittenWithoutForceAndNeverTheInput) {
    const std::vector<std::string> generate{"generate", folder / "w.gloam", "--seed", "1",
                                            "--box",    "-5,0,0,5,5,5"};
    ASSERT_EQ(run_gloam(generate).status, 0);
    expect_refused(generate, "add --force");
    expect_refused({"convert", model, "w.gloam"}, "add --force");
    expect_refused({"convert", model, model, "--force"}, "is the input too");
    expect_refused({"convert", model, "a.obj"}, ".schem");
    expect_refused({"convert", model, "a.vox", "--box", "50,50,50,60,60,60"}, "no blocks");
    expect_refused({"generate", "b.gloam", "--seed", "1", "--box", "0,0,0,900000,9,900000"},
                   "past the limit");
    EXPECT_EQ(run_gloam({"convert", model, folder / "w.gloam", "--force"}).status, 0);
    EXPECT_THAT(run_gloam({"info", folder / "w.gloam", "--json"}).out,
                HasSubstr(R"("size":[3,4,2],"solid":3)"));
}

TEST_F(Commands, ExecSavesWhenToldAndAtTheEndButNotAfterAnError) {
    folder.write("parts/tower.lua",
                 "return function(x) world.fill(vec3(x, 0, 0), vec3(x, 9, 0), 'base:stone') end");
    const std::string start = "\xef\xbb\xbflocal tower = require('parts.tower')\r\n";
    const auto exec = [&](const std::string& source) {
        return run_gloam({"exec", folder.write("main.lua", start + source), "--world", folder / "w.gloam"});
    };
    const auto solid = [&] {
        return nlohmann::json::parse(run_gloam({"info", folder / "w.gloam", "--json"}).out).at("solid");
    };
    EXPECT_EQ(exec("tower(0) print(world.get_block(vec3(0, 3, 0)), world.light(vec3(1, 0, 0)))").out,
              "base:stone\t15\t0\t0\t0\n");
    EXPECT_EQ(solid(), 10);
    const Outcome failed =
        exec("tower(1) world.save() tower(2)\r\nworld.set_block(vec3(0, 0, 0), 'base:ston')");
    EXPECT_EQ(failed.status, 2);
    EXPECT_THAT(failed.err,
                HasSubstr("main.lua:3: world.set_block: no block is named 'base:ston'; use 'base:stone'"));
    EXPECT_EQ(solid(), 20);
    const std::string lamp = "blocks.define('my:lamp', { light = { 9, 0, 0 } }) print(world.light(vec3(5, 1, "
                             "0))) world.set_block(vec3(5, 0, 0), 'my:lamp')";
    EXPECT_EQ(exec(lamp).out, "15\t0\t0\t0\n");
    EXPECT_EQ(exec(lamp).out, "15\t8\t0\t0\n");
    expect_refused({"exec", folder.write("edit.lua", start + "tower(0)"), "--world", model}, "convert it");
    EXPECT_EQ(read_text(model), model_bytes);
}

TEST_F(Commands, WhatIsBuiltOutsideAConvertedModelIsExportedWithIt) {
    const Path world = folder / "w.gloam";
    ASSERT_EQ(run_gloam({"convert", model, world}).status, 0);
    ASSERT_EQ(run_gloam({"exec", folder.write("a.lua", "world.set_block(vec3(-40, 9, 0), 'base:stone')"),
                         "--world", world})
                  .status,
              0);
    for (const char* name : {"copy.gloam", "copy.schem", "copy.vox"}) {
        ASSERT_EQ(run_gloam({"convert", world, folder / name}).status, 0);
        EXPECT_THAT(run_gloam({"info", folder / name, "--json"}).out,
                    HasSubstr(R"("size":[43,10,2],"solid":4)"))
            << name;
    }
}

TEST_F(Commands, TheFarthestCornersAndTheLargestSeedKeepTheirDigits) {
    const Path world = folder / "w.gloam";
    const Path corners = folder.write(
        "a.lua",
        "for x = -2e9, 2e9, 4e9 do world.set_block(vec3(x, 0, 0), 'base:stone') end print(world.seed())");
    EXPECT_EQ(run_gloam({"exec", corners, "--world", world}).out, "nil\n");
    EXPECT_THAT(run_gloam({"info", world, "--json"}).out, HasSubstr(R"("size":[4000000001,1,1])"));
    expect_refused({"convert", world, "wide.schem"}, "limit");

    const std::string seed = "18446744073709551615";
    ASSERT_EQ(run_gloam({"generate", world, "--force", "--seed", seed, "--box", "0,0,0,1,1,1"}).status, 0);
    EXPECT_EQ(run_gloam({"exec", folder.write("a.lua", "print(world.seed())"), "--world", world}).out,
              seed + "\n");
}

TEST_F(Commands, ADecimalCommaLocaleChangesNothing) {
    ASSERT_EQ(std::system(
                  fmt::format("localedef -i de_DE -f UTF-8 '{}'", (folder / "de_DE.UTF-8").string()).c_str()),
              0);
    const std::vector<std::string> german{"LC_ALL=de_DE.UTF-8", "LOCPATH=" + folder.path.string()};
    const auto picture = [&](const std::vector<std::string>& environment) {
        EXPECT_EQ(run_gloam({"convert", model, folder / "世界.gloam", "--force"}, environment).status, 0);
        EXPECT_EQ(run_gloam({"render", folder / "世界.gloam", "-o", folder / "é.pfm", "--size", "32x32",
                             "--camera", "6.5,7.25,8.5"},
                            environment)
                      .status,
                  0);
        return read_text(folder / "é.pfm");
    };
    EXPECT_TRUE(picture(german) == picture({}));
    EXPECT_EQ(run_gloam({"exec", folder.write("a.lua", "print(1.5 + tonumber('0.25'))")}, german).out,
              "1.75\n");
}

TEST_F(Commands, WhatTheMachineLacksIsNamed) {
    const std::vector<std::string> no_driver{"VK_ICD_FILENAMES=none.json", "VK_DRIVER_FILES=none.json"};
    expect_refused({"render", model, "-o", "a.png"}, "mesa-vulkan-drivers", 1, no_driver);
    EXPECT_EQ(run_gloam({"info", model}, no_driver).status, 0);
    expect_refused({"play"}, "no display", 1);
}

TEST_F(Commands, EachHasHelpWithAnExample) {
    for (const std::string command :
         {"play", "new", "test", "render", "info", "convert", "generate", "exec", "bench", "docs"}) {
        const Outcome outcome = run_gloam({command, "--help"});
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.out, HasSubstr("Example:\n  gloam " + command));
    }
}

TEST(Docs, TheWrittenPagesMatchTheDeclarations) {
    for (const auto& [topic, page] :
         {std::pair("settings", "docs/settings.md"), {"lua", "docs/lua.md"}, {"stubs", "docs/gloam.d.lua"}})
        EXPECT_TRUE(run_gloam({"docs", topic}).out == read_text(Path(GLOAM_SOURCE_DIR) / page))
            << "run: ./run docs " << topic << " > " << page;
}

TEST(Budgets, ADistanceOrABudgetThatDoesNotFitIsReducedWithAMessage) {
    const TempFolder folder;
    const auto render = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(),
                         {"render", "-o", folder / "far.png", "--size", "64x48", "--quality", "low"});
        const Outcome outcome = run_gloam(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return outcome.err;
    };
    EXPECT_THAT(render({"--distance", "16384", "--set", "lod.pixels=0", "--set", "memory.mib=16"}),
                AllOf(HasSubstr("The distance is reduced to"), HasSubstr("16 MiB")));
    EXPECT_THAT(render({"--distance", "32", "--set", "memory.mib=1048576"}),
                HasSubstr("memory.mib is reduced to"));
    EXPECT_THAT(render({"--distance", "16384"}), testing::Not(HasSubstr("reduced")));
}

}  // namespace
}  // namespace gloam::test
