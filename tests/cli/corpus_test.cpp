// Real files, with answers from other readers. They lie beside the checkout and are not part of it.
#include <nlohmann/json.hpp>

#include <fmt/format.h>

#include "support/program.h"

namespace gloam::test {
namespace {

using Json = nlohmann::json;

class Corpus : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(corpus)) GTEST_SKIP() << "there is no corpus at " << corpus;
    }

    /// Probes are in the file's own axes. Luanti's z is reversed, as `last_z` minus it.
    static Json info(const Path& file, const Json& probes, std::optional<int> last_z) {
        std::vector<std::string> arguments{"info", file, "--json"};
        std::vector<std::string> names;
        for (const Json& probe : probes) {
            const std::array<int, 3> at = probe.at("pos");
            arguments.insert(arguments.end(), {"--at", fmt::format("{},{},{}", at[0], at[1],
                                                                   last_z ? *last_z - at[2] : at[2])});
            names.push_back(probe.at("name") == "air" ? "base:air" : probe.at("name"));
        }
        Json report = Json::parse(run_gloam(arguments).out);
        EXPECT_EQ(report.at("at"), names);
        EXPECT_EQ(report.at("guessed"), Json::array());
        return report;
    }

    Json converted(const Path& file) {
        EXPECT_EQ(run_gloam({"convert", file, folder / "copy.gloam", "--force"}).status, 0);
        return info(folder / "copy.gloam", {}, {});
    }

    const Path corpus = Path(GLOAM_SOURCE_DIR) / "../shared/data";
    TempFolder folder;
};

TEST_F(Corpus, InfoAgreesWithEveryAnswerFileBeforeAndAfterConverting) {
    int checked = 0;
    for (const char* kind : {"anvil", "schematics", "vox"}) {
        for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus / kind)) {
            if (entry.path().stem().extension() != ".expected") continue;
            const Path file = entry.path().parent_path() / entry.path().stem().stem();
            SCOPED_TRACE(file);
            const Json answers = Json::parse(read_text(entry.path()));
            const Json report = info(
                file, answers.at("probes"),
                file.extension() == ".mts" ? std::optional(answers["size"][2].get<int>() - 1) : std::nullopt);
            for (const char* key : {"format", "solid", "size", "blocks"})
                EXPECT_EQ(report.at(key), answers.value(key, report.at(key))) << key;
            ++checked;

            const Json finished = answers.value("solid_finished", answers.at("solid"));
            if (finished == 0) continue;
            const Json copy = converted(file);
            EXPECT_EQ(copy.at("solid"), finished);
            if (finished != answers.at("solid")) continue;
            for (const char* key : {"min", "size", "blocks"}) EXPECT_EQ(copy.at(key), report.at(key)) << key;
        }
    }
    EXPECT_GT(checked, 40);
}

TEST_F(Corpus, InfoAgreesWithLuantisOwnCounts) {
    const Path world = corpus / "luanti/small-world";
    Json answers = Json::parse(read_text(world / "counts.json"));
    answers["counts"].erase("air");
    EXPECT_EQ(info(world, answers.at("probes"), -1).at("blocks"), answers["counts"]);
    EXPECT_EQ(converted(world).at("blocks"), answers["counts"]);
}

}  // namespace
}  // namespace gloam::test
