#include <nlohmann/json.hpp>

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
    expect_refused({"render", "-o", "a.bmp"}, ".png");
    expect_refused({"render", "-o", "missing/a.png"}, "cannot write missing/a.png");
    expect_refused({"info", model, "--at", "1,2"}, "three whole numbers");
}

TEST_F(Commands, WhatTheMachineLacksIsNamed) {
    const std::vector<std::string> no_driver{"VK_ICD_FILENAMES=none.json", "VK_DRIVER_FILES=none.json"};
    expect_refused({"render", model, "-o", "a.png"}, "mesa-vulkan-drivers", 1, no_driver);
    EXPECT_EQ(run_gloam({"info", model}, no_driver).status, 0);
    expect_refused({"play"}, "no display", 1);
}

TEST_F(Commands, EachHasHelpWithAnExample) {
    for (const std::string command : {"play", "render", "info", "bench", "docs"}) {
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

/// Real files with answers from other readers. They lie beside the checkout, and are not part of it.
TEST(Corpus, InfoAgreesWithEveryAnswerFile) {
    const Path corpus = Path(GLOAM_SOURCE_DIR) / "../shared/data";
    if (!exists(corpus)) GTEST_SKIP() << "there is no corpus at " << corpus;
    int checked = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus)) {
        const Path file = entry.path().parent_path() / entry.path().stem().stem();
        if (entry.path().stem().extension() != ".expected" ||
            (file.extension() != ".mca" && file.extension() != ".vox"))
            continue;
        SCOPED_TRACE(file);
        const auto answers = nlohmann::json::parse(read_text(entry.path()));
        std::vector<std::string> arguments{"info", file, "--json"};
        std::vector<std::string> names;
        for (const auto& probe : answers.at("probes")) {
            arguments.insert(
                arguments.end(),
                {"--at", fmt::format("{}", fmt::join(probe.at("pos").get<std::vector<int>>(), ","))});
            names.push_back(probe.at("name"));
        }
        const auto report = nlohmann::json::parse(run_gloam(arguments).out);
        EXPECT_EQ(report.at("at"), names);
        for (const char* key : {"format", "solid", "size", "blocks"})
            EXPECT_EQ(report.at(key), answers.value(key, report.at(key))) << key;
        ++checked;
    }
    EXPECT_GT(checked, 20);
}

}  // namespace
}  // namespace gloam::test
