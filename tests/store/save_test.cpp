#include <fmt/format.h>

#include <SQLiteCpp/Database.h>
#include <sys/resource.h>

#include <csignal>
#include <thread>

#include "core/stopwatch.h"
#include "rules_api/rules_api.h"
#include "store/autosave.h"
#include "support/opened.h"
#include "support/program.h"
#include "terrain/generator.h"
#include "voxel/tiles.h"

namespace gloam::test {
namespace {

/// A world that is open for writing.
struct Edited {
    explicit Edited(const Path& path, BlockRegistry& blocks = base_blocks())
        : file(open_world(path, blocks, {.access = SaveFile::Access::write})),
          world(blocks, file.source),
          autosave(world, *file.save, pool) {}
    void save() { autosave.save_now(file.state); }

    JobPool pool;
    WorldFile file;
    World world;
    Autosave autosave;
};

class Save : public testing::Test {
protected:
    Save() { create({}); }
    void create(const WorldState& state) {
        SaveFile::create(path, true, base_blocks(), [&](SaveFile& file) { file.write({}, state); });
    }
    void run_sql(const std::string& sql) {
        SQLite::Database(path.string(), SQLite::OPEN_READWRITE).exec(sql);
    }

    TempFolder folder;
    Path path = folder / "it's a world?.gloam";
};

/// Of names, so that it does not depend on how a registry numbers them.
uint64_t hash_of(World& world, const Box& box) {
    uint64_t hash = 0;
    box.for_each([&](BlockPos at) {
        for (const char letter : world.blocks()[world.block(at)].name) hash = hash * 131 + letter;
    });
    return hash;
}

class EachFormat : public testing::TestWithParam<std::tuple<int, SaveFile::Access>> {};
INSTANTIATE_TEST_SUITE_P(Fixtures, EachFormat,
                         testing::Combine(testing::Range(1, SaveFile::format_version + 1),
                                          testing::Values(SaveFile::Access::read, SaveFile::Access::write)));

TEST_P(EachFormat, OpensWhole) {
    const auto [version, access] = GetParam();
    const TempFolder folder;
    const Path path = folder / fmt::format("format-{}.gloam", version);
    std::filesystem::copy(Path(GLOAM_SOURCE_DIR) / "tests/store/fixtures" / path.filename(), path);
    const std::string before = read_text(path);
    Opened opened(path, {.access = access});
    EXPECT_EQ(read_text(path) != before,
              access == SaveFile::Access::write && version < SaveFile::format_version);
    const TileRef far = Tiles(opened.input.source, base_blocks()).get({2, {0, 0}});
    EXPECT_EQ(base_blocks()[far->chunks.at(2)->get(cell_of({0, 300 / 4, 0}))].name, "base:bricks");
    EXPECT_EQ(opened.input.state.seed, 18446744073709551557u);
    EXPECT_EQ(opened.name({-3, 300, 3}), "base:bricks");
    EXPECT_EQ(opened.name({0, 303, 0}), "fixture:lost_lamp[colour=teal]");
    EXPECT_EQ(opened.name({2'000'000'000, -2'000'000'000, 5}), "base:oak_stairs[facing=west,half=top]");
    for (int i = 0; i < 340; ++i)
        ASSERT_EQ(opened.name({i % 20, i < 40 ? 400 : 500, i / 20}),
                  fmt::format("fixture:numbered[n={}]", i));
    EXPECT_EQ(opened.world.sky_floor(-3, -3), 303);
    EXPECT_THAT(opened.input.omissions->damaged(), testing::IsEmpty());

    // What it has not stored must still be generated as it was, to meet what it has.
    World generated(base_blocks(), generated_terrain(18446744073709551557u, base_blocks()));
    const Box stored{{0, -32, 0}, ivec3(31)};
    EXPECT_EQ(hash_of(opened.world, stored), hash_of(generated, stored));
    uint64_t beyond = 0;
    for (int step = 1; step <= 24; ++step)
        beyond += hash_of(opened.world, Box{{0, -140, 0}, {11, 200, 11}}.moved({step * 700, 0, step * -300}));
    EXPECT_EQ(beyond, 12849888632470341676u) << "version 1 of the generator has changed";
}

TEST_F(Save, KeepsEditsStateAndLightOverGeneratedTerrain) {
    create({.seed = 5, .generator_version = generator_version});
    World expected(base_blocks(), generated_terrain(5, base_blocks()));
    const Box box = Box{ivec3(-20), ivec3(20)}.moved({0, expected.sky_floor(0, 0), 0});
    Random random(1);
    for (int visit = 0; visit < 3; ++visit) {
        Edited edited(path);
        for (int i = 0; i < 30; ++i) {
            const BlockPos at = random.between(box.low, box.high + ivec3(0, 70, 0));
            const Edit edit = Edit::fill({at, at + random.between(ivec3(0), ivec3(9))},
                                         i % 2 == 0 ? BlockState::air : block("glowstone"));
            expected.apply(edit);
            edited.world.apply(edit);
            if (i % 10 != 4) continue;
            edited.save();
            edited.world.evict([](ChunkPos) { return false; }, [](ColumnPos) { return false; });
            EXPECT_EQ(edited.world.resident_chunk_count(), 0);
        }
        edited.file.state.player_position = dvec3(0.1, visit, -1e9 / 3);
        edited.save();
    }
    Opened opened(path);
    EXPECT_EQ(opened.input.state.player_position, dvec3(0.1, 2, -1e9 / 3));
    EXPECT_EQ(hash_of(opened.world, box.grown(12)), hash_of(expected, box.grown(12)));
    box.for_each([&](BlockPos at) { ASSERT_EQ(opened.world.light(at), expected.light(at)) << at; });
    EXPECT_THAT(folder.names(), testing::ElementsAre(path.filename()));
}

TEST_F(Save, PlayGoesOnWhileAnAutosaveWaitsForTheDisk) {
    Edited edited(path);
    put(edited.world, {}, "stone");
    {
        SQLite::Database hog(path.string(), SQLite::OPEN_READWRITE);
        hog.exec("BEGIN IMMEDIATE");
        edited.autosave.start({.hours = 1});
        put(edited.world, {}, "glass");
        EXPECT_FALSE(edited.autosave.poll());
    }
    while (!edited.autosave.poll()) std::this_thread::yield();
    EXPECT_EQ(Opened(path).name({}), "base:stone");
    EXPECT_EQ(edited.world.unsaved().size(), 1);
    edited.save();
    EXPECT_EQ(Opened(path).name({}), "base:glass");
}

TEST_F(Save, BlocksOutliveTheLossOfTheirDefinition) {
    const auto with_mod = [] {
        auto blocks = std::make_unique<BlockRegistry>();
        define_base_blocks(*blocks);
        blocks->define("mod:veil[thin=yes]", {.draw = Draw::blend});
        return blocks;
    };
    {
        const auto blocks = with_mod();
        Edited edited(path, *blocks);
        edited.world.apply(Edit::single({1, 9, 1}, blocks->named("mod:veil")));
        edited.save();
    }
    {
        Edited without(path);
        EXPECT_EQ(without.world.sky_floor(1, 1), 10);
        put(without.world, {2, 9, 1}, "stone");
        without.save();
    }
    const auto blocks = with_mod();
    Edited restored(path, *blocks);
    EXPECT_EQ(restored.world.block({1, 9, 1}), blocks->named("mod:veil"));
    EXPECT_EQ(restored.world.block({2, 9, 1}), blocks->named("base:stone"));
    EXPECT_EQ(restored.world.sky_floor(1, 1), SkyFloor::open);
}

TEST_F(Save, ASecondWriterIsRefusedButAReaderIsNot) {
    const Path script = folder.write("a.lua", "");
    {
        const Edited first(path);
        const Outcome second = run_gloam({"exec", script, "--world", path});
        EXPECT_EQ(second.status, 1);
        EXPECT_THAT(second.err, HasSubstr("open for writing in another program"));
        EXPECT_EQ(run_gloam({"generate", path, "--seed", "1", "--box", "0,0,0,1,1,1", "--force"}).status, 1);
        EXPECT_EQ(run_gloam({"info", path}).status, 0);
    }
    EXPECT_EQ(run_gloam({"exec", script, "--world", path}).status, 0);
}

TEST_F(Save, WhatIsNewerOrNotAWorldIsRefusedUntouched) {
    const auto expect_refused = [&](const std::string& cause) {
        const std::string before = read_text(path);
        EXPECT_THAT(refusal([&] { Edited{path}; }), HasSubstr(cause));
        EXPECT_TRUE(read_text(path) == before);
        EXPECT_EQ(folder.names().size(), 1);
    };
    create({.seed = 1, .generator_version = 99});
    expect_refused("newer Gloam");
    run_sql("PRAGMA user_version = 4");
    expect_refused("format 4");
    run_sql("PRAGMA application_id = 0");
    expect_refused("not a Gloam world");
    for (const char* text : {"", "some text, and not a database of any kind at all"}) {
        folder.write(path.filename(), text);
        expect_refused("not a Gloam world");
    }
}

TEST_F(Save, CachesFarTilesUntilTheirBlocksChange) {
    const TilePos far{3, {0, 0}};
    const auto cells_of = [&](const std::shared_ptr<const ChunkSource>& source) {
        const TileRef tile = Tiles(source, base_blocks()).get(far);
        std::vector<BlockState> cells;
        for (const auto& [y, chunk] : tile->chunks)
            for (int cell = 0; cell < chunk_volume; ++cell) cells.push_back(chunk->get(cell));
        return cells;
    };
    std::vector<BlockState> made;
    {
        Edited edited(path);
        fill(edited.world, {{0, 0, 0}, {99, 9, 99}}, "oak_leaves");
        fill(edited.world, {{0, 10, 0}, {49, 10, 99}}, "snow");
        fill(edited.world, {{100, 0, 0}, {199, 12, 99}}, "water");
        edited.save();
        made = cells_of(edited.file.source);
        Tiles tiles(edited.file.source, base_blocks());
        tiles.get(far);
        tiles.settle([](ColumnPos) { return true; });
        edited.save();
    }
    const Path whole = folder / "whole.gloam";
    std::filesystem::copy(path, whole);
    // With its chunks gone, only the cache can still give the tile.
    run_sql("DELETE FROM chunks");
    EXPECT_EQ(cells_of(Opened(path).input.source), made);
    EXPECT_EQ(std::set(made.begin(), made.end()).size(), 5);

    std::filesystem::copy(whole, path, std::filesystem::copy_options::overwrite_existing);
    run_sql("UPDATE tiles SET data = substr(data, 2)");
    EXPECT_EQ(cells_of(Opened(path).input.source), made);

    Edited edited(whole);
    fill(edited.world, {{0, 0, 0}, {7, 15, 7}}, "gold_block");
    edited.save();
    EXPECT_EQ(cells_of(edited.file.source).at(0), block("gold_block"));
}

TEST_F(Save, ADamagedChunkIsNamedAndTheRestLoads) {
    {
        Edited edited(path);
        fill(edited.world, {{30, 0, 0}, {33, 0, 0}}, "stone");
        edited.save();
    }
    run_sql("UPDATE chunks SET data = substr(data, 1, length(data) - 1) WHERE x = 1");
    Opened opened(path);
    EXPECT_EQ(opened.name({31, 0, 0}), "base:stone");
    EXPECT_EQ(opened.name({32, 0, 0}), "base:air");
    EXPECT_THAT(opened.input.omissions->damaged(), testing::ElementsAre(HasSubstr("height 0 of column 1,0")));
}

TEST_F(Save, AFullDiskKeepsTheOldSaveAndARetryWorks) {
    Edited edited(path);
    put(edited.world, {}, "stone");
    edited.save();
    Random random(2);
    const Box box{ivec3(0), ivec3(70)};
    box.for_each([&](BlockPos at) {
        edited.world.apply(Edit::single(at, static_cast<BlockState>(random.between(2, 200))));
    });

    // A limit on the size of files fails a write part-way, as a full disk does.
    std::signal(SIGXFSZ, SIG_IGN);
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    for (const rlim_t room : {rlim_t{1000}, rlim_t{40'000}, rlim_t{file_size(path) + 100'000}}) {
        const rlimit tight{room, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tight);
        std::string message;
        try {
            edited.save();
        } catch (const Error& error) {
            message = error.what();
        }
        setrlimit(RLIMIT_FSIZE, &usual);
        EXPECT_THAT(message, HasSubstr("disk is full"));
        Opened opened(path);
        EXPECT_EQ(opened.name({}), "base:stone");
        EXPECT_EQ(opened.name(box.high), "base:air");
    }
    edited.save();
    Opened opened(path);
    EXPECT_EQ(hash_of(opened.world, box), hash_of(edited.world, box));
}

TEST_F(Save, TwoHundredKillsLeaveTheOldSaveOrTheNew) {
    // Each save writes its number into twenty chunks, and is announced once it is durable.
    const Path script = folder.write("count.lua", R"(
        local number = tonumber(world.get_block(vec3(0, 0, 0)):match("%d+") or 0)
        for n = number + 1, math.huge do
            blocks.define("test:save[n=" .. n .. "]", {})
            for x = 0, 19 do world.set_block(vec3(x * 32, 0, 0), "test:save[n=" .. n .. "]") end
            world.save()
            print(n)
        end)");
    Random random(3);
    int journals = 0;
    for (int kill = 0; kill < 200; ++kill) {
        Program program({"exec", script, "--world", path});
        // Some die as they start, but most while saving.
        for (const Stopwatch watch; kill % 10 != 0 && program.output_so_far().empty();)
            ASSERT_LT(watch.seconds(), 60) << program.kill().err;
        std::this_thread::sleep_for(std::chrono::microseconds(random.between(0, 20'000)));
        const Outcome outcome = program.kill();
        ASSERT_EQ(outcome.status, 128 + SIGKILL) << outcome.err;
        journals += exists(Path(path) += "-journal") ? 1 : 0;

        Opened opened(path);
        const std::string found = opened.name({});
        for (int x = 1; x < 20; ++x) ASSERT_EQ(opened.name({x * 32, 0, 0}), found);
        ASSERT_THAT(opened.input.omissions->damaged(), testing::IsEmpty());
        if (outcome.out.empty()) continue;
        const int announced =
            std::stoi(outcome.out.substr(outcome.out.rfind('\n', outcome.out.size() - 2) + 1));
        ASSERT_THAT(found, testing::AnyOf(fmt::format("test:save[n={}]", announced),
                                          fmt::format("test:save[n={}]", announced + 1)));
    }
    EXPECT_GT(journals, 5) << "hardly any kill came in the middle of a save";
    EXPECT_EQ(SQLite::Database(path.string()).execAndGet("PRAGMA integrity_check").getString(), "ok");
}

}  // namespace
}  // namespace gloam::test
