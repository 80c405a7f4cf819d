#include <fmt/format.h>

#include "support/opened.h"

namespace gloam::test {
namespace {

StoredChunk stone_chunk(ivec2 position, const std::string& status = "minecraft:full") {
    return {position, 2, zlib(uniform_chunk(position, 0, "minecraft:stone", status).file())};
}

struct Packing {
    int data_version, palette_size, bits;
};

TEST(Anvil, ReadsEveryPackingOfIndices) {
    for (const Packing packing : {Packing{1976, 3, 4},
                                  {1976, 20, 5},
                                  {2230, 70, 7},
                                  {2586, 20, 5},
                                  {2730, 16, 5},
                                  {3700, 9, 4},
                                  {3700, 40, 6},
                                  {3700, 300, 9}}) {
        SCOPED_TRACE(packing.data_version);
        std::vector<std::string> names(packing.palette_size);
        for (int i = 0; i < packing.palette_size; ++i) names[i] = fmt::format("mod:block[n={}]", i);
        Random random(1);
        std::vector<int> indices(4096);
        for (int& index : indices) index = random.between(0, packing.palette_size - 1);
        const Nbt data = Nbt::packed(indices, packing.bits, packing.data_version < 2529);
        const Nbt light_only = Nbt::compound({{"Y", Nbt::byte(4)}});
        const Nbt old_section =
            Nbt::compound({{"Y", Nbt::byte(-3)}, {"Palette", Nbt::palette(names)}, {"BlockStates", data}});
        const Nbt new_section = Nbt::compound(
            {{"Y", Nbt::byte(-3)},
             {"block_states", Nbt::compound({{"palette", Nbt::palette(names)}, {"data", data}})}});
        std::map<std::string, Nbt> root{{"DataVersion", Nbt::int32(packing.data_version)}};
        if (packing.data_version < 2844)
            root["Level"] = Nbt::compound({{"Sections", Nbt::list({light_only, old_section})}});
        else
            root["sections"] = Nbt::list({light_only, new_section});

        const TempFolder folder;
        Opened opened(
            folder.write("r.-1.0.mca", region_file({{{-1, 3}, 2, zlib(Nbt::compound(root).file())}})));
        for (int i = 0; i < 4096; ++i)
            ASSERT_EQ(opened.name({-16 + i % 16, -48 + i / 256, 48 + i / 16 % 16}), names[indices[i]]) << i;
    }
}

TEST(Anvil, ReadsTheShortPalettesOfNewVersions) {
    const auto section = [](int y, const std::vector<Nbt>& palette) {
        std::vector<int> indices(4096);
        indices[1] = 1;
        return Nbt::compound({{"Y", Nbt::byte(y)},
                              {"block_states", Nbt::compound({{"palette", Nbt::list(palette)},
                                                              {"data", Nbt::packed(indices, 4, false)}})}});
    };
    const Nbt log = Nbt::compound({{"id", Nbt::string("minecraft:oak_log")},
                                   {"properties", Nbt::compound({{"axis", Nbt::string("x")}})}});
    const Nbt chunk = Nbt::compound(
        {{"DataVersion", Nbt::int32(5000)},
         {"sections", Nbt::list({section(0, {Nbt::string("minecraft:stone"), Nbt::string("minecraft:dirt")}),
                                 section(1, {Nbt::compound({{"", Nbt::string("minecraft:sand")}}), log})})}});
    const TempFolder folder;
    Opened opened(folder.write("r.0.0.mca", region_file({{{0, 0}, 2, zlib(chunk.file())}})));
    EXPECT_EQ(opened.name({0, 0, 0}), "minecraft:stone");
    EXPECT_EQ(opened.name({1, 0, 0}), "minecraft:dirt");
    EXPECT_EQ(opened.name({0, 16, 0}), "minecraft:sand");
    EXPECT_EQ(opened.name({1, 16, 0}), "minecraft:oak_log[axis=x]");
}

TEST(Anvil, ReadsMcRegionUnlessItHasBeenConverted) {
    std::string ids(32768, 0);
    std::string data(16384, 0);
    const int red_wool = 71 + 5 * 128 + 3 * 2048;
    ids[red_wool] = 35;
    data[red_wool / 2] = static_cast<char>(14 << 4);
    const Nbt level = Nbt::compound({{"Blocks", Nbt::bytes(ids)}, {"Data", Nbt::bytes(data)}});
    const TempFolder folder;
    folder.write("region/r.0.0.mcr",
                 region_file({{{1, 0}, 2, zlib(Nbt::compound({{"Level", level}}).file())}}));
    EXPECT_EQ(Opened(folder.path).name({19, 71, 5}), "35[data=14]");
    folder.write("region/r.0.0.mca", region_file({stone_chunk({1, 0})}));
    EXPECT_EQ(Opened(folder.path).name({19, 71, 5}), "base:air");
}

TEST(Anvil, ReadsEveryCompressionAndOutsideChunks) {
    const std::string nbt = uniform_chunk({0, 0}, 0, "minecraft:oak_log[axis=x]").file();
    const TempFolder folder;
    folder.write("region/c.-28.32.mcc", zlib(nbt));
    folder.write("region/r.-1.1.mca", region_file({{{0, 0}, 1, gzip(nbt)},
                                                   {{1, 0}, 2, zlib(nbt)},
                                                   {{2, 0}, 3, nbt},
                                                   {{3, 0}, 4, lz4_java(nbt)},
                                                   {{4, 0}, 130, ""}}));
    folder.write("region/r.5.5.mca", "");
    Opened opened(folder.path);
    for (int chunk = 0; chunk < 5; ++chunk)
        EXPECT_EQ(opened.name({-512 + 16 * chunk, 3, 512}), "minecraft:oak_log[axis=x]") << chunk;
    EXPECT_THAT(opened.input.omissions->damaged(), testing::IsEmpty());
    EXPECT_EQ(base_blocks()[opened.world.block({-512, 3, 512})].cube_faces,
              base_blocks()[block("oak_log[axis=x]")].cube_faces);
}

TEST(Anvil, LeavesOutUnfinishedChunksUnlessAsked) {
    const TempFolder folder;
    const Path path = folder.write(
        "r.0.0.mca", region_file({stone_chunk({0, 0}), stone_chunk({1, 0}, "minecraft:carvers")}));
    Opened shown(path);
    EXPECT_EQ(shown.name({0, 0, 0}), "minecraft:stone");
    EXPECT_EQ(shown.name({16, 0, 0}), "base:air");
    EXPECT_EQ(shown.input.omissions->unfinished_count(), 1);
    EXPECT_EQ(Opened(path, {{.include_unfinished = true}}).name({16, 0, 0}), "minecraft:stone");
}

TEST(Anvil, SkipsAndNamesADamagedChunk) {
    StoredChunk broken = stone_chunk({1, 0});
    broken.bytes.resize(broken.bytes.size() / 2);
    const TempFolder folder;
    Opened opened(folder.write("r.0.0.mca", region_file({stone_chunk({0, 0}), broken})));
    EXPECT_EQ(opened.name({0, 0, 0}), "minecraft:stone");
    EXPECT_THAT(opened.input.omissions->damaged(), testing::ElementsAre(HasSubstr("chunk 1,0")));
}

TEST(Anvil, FindsEachDimensionInBothLayoutsAndTheSpawn) {
    const auto region_of = [](const std::string& name) {
        return region_file({{{0, 0}, 2, zlib(uniform_chunk({0, 0}, 0, name).file())}});
    };
    const Nbt old_level =
        Nbt::compound({{"SpawnX", Nbt::int32(-7)}, {"SpawnY", Nbt::int32(70)}, {"SpawnZ", Nbt::int32(9)}});
    const Nbt new_level =
        Nbt::compound({{"spawn", Nbt::compound({{"pos",
                                                 {11, big_endian(3, 4) + big_endian(-7, 4) +
                                                          big_endian(70, 4) + big_endian(9, 4)}}})}});
    for (const bool is_new : {false, true}) {
        const TempFolder folder;
        folder.write("My World/level.dat",
                     gzip(Nbt::compound({{"Data", is_new ? new_level : old_level}}).file()));
        folder.write(Path("My World") / (is_new ? "dimensions/minecraft/overworld" : "") / "region/r.0.0.mca",
                     region_of("minecraft:stone"));
        folder.write(
            Path("My World") / (is_new ? "dimensions/minecraft/the_nether" : "DIM-1") / "region/r.0.0.mca",
            region_of("minecraft:netherrack"));
        folder.write("My World/dimensions/mod/moon/region/r.0.0.mca", region_of("minecraft:tuff"));
        for (const Path& path : {folder.path, folder / "My World/", folder / "My World/level.dat"}) {
            EXPECT_EQ(Opened(path).name({}), "minecraft:stone");
            EXPECT_EQ(Opened(path).input.spawn, BlockPos(-7, 70, 9));
        }
        EXPECT_EQ(Opened(folder.path, {{.dimension = "nether"}}).name({}), "minecraft:netherrack");
        EXPECT_EQ(Opened(folder.path, {{.dimension = "mod:moon"}}).name({}), "minecraft:tuff");
        EXPECT_THAT(refusal([&] { Opened(folder.path, {{.dimension = "end"}}); }),
                    HasSubstr("minecraft:the_nether, mod:moon"));
    }
}

TEST(Anvil, ReadsNumberedBlocksAndBiomes) {
    std::string ids(4096, 0);
    std::string data(2048, 0);
    ids[256 + 2 * 16 + 3] = 35;
    data[(256 + 2 * 16 + 3) / 2] = static_cast<char>(14 << 4);
    const Nbt section =
        Nbt::compound({{"Y", Nbt::byte(4)}, {"Blocks", Nbt::bytes(ids)}, {"Data", Nbt::bytes(data)}});
    const Nbt level =
        Nbt::compound({{"Sections", Nbt::list({section})}, {"Biomes", Nbt::bytes(std::string(256, 6))}});
    const TempFolder folder;
    Opened opened(folder.write("r.0.0.mca",
                               region_file({{{0, 0}, 1, gzip(Nbt::compound({{"Level", level}}).file())}})));
    EXPECT_EQ(opened.name({3, 65, 2}), "35[data=14]");
    EXPECT_EQ(base_blocks()[opened.world.block({3, 65, 2})].cube_faces,
              base_blocks()[block("red_wool")].cube_faces);
    // Swamp grass is darker than that of the plains.
    EXPECT_LT(opened.input.source->open({0, 0})->tints()->samples[0][0] >> 8 & 255, 110);
}

TEST(Anvil, TheBiomeAtTheSurfaceGivesTheTint) {
    const auto section = [](int y, const std::string& biome) {
        std::vector<int> cells(64, 0);
        cells[48 + 5] = 1;
        return Nbt::compound(
            {{"Y", Nbt::byte(y)},
             {"block_states", Nbt::compound({{"palette", Nbt::palette({"minecraft:grass_block"})}})},
             {"biomes",
              Nbt::compound({{"palette", Nbt::list({Nbt::string("minecraft:plains"), Nbt::string(biome)})},
                             {"data", Nbt::packed(cells, 1, false)}})}});
    };
    const Nbt chunk = Nbt::compound(
        {{"sections", Nbt::list({section(3, "minecraft:desert"), section(0, "minecraft:swamp")})}});
    const TempFolder folder;
    const auto tints = Opened(folder.write("r.0.0.mca", region_file({{{1, 0}, 2, zlib(chunk.file())}})))
                           .input.source->open({0, 0})
                           ->tints();
    EXPECT_EQ(tints->samples[4][0], Tints::neutral);
    EXPECT_GT(tints->samples[Tints::side + 5][0] >> 16, 140);
}

TEST(Anvil, ARenamedRegionKeepsItsPlace) {
    const TempFolder folder;
    EXPECT_EQ(
        Opened(folder.write("my copy.MCA", region_file({stone_chunk({70, -3})}))).name({70 * 16, 0, -48}),
        "minecraft:stone");
}

TEST(Anvil, AnyOneByteChangedGivesBlocksOrAComplaint) {
    const std::string nbt = uniform_chunk({0, 0}, 0, "minecraft:oak_log[axis=x]").file();
    const TempFolder folder;
    Random random(3);
    size_t complaints = 0;
    for (size_t position = 0; position < nbt.size(); ++position) {
        std::string changed = nbt;
        changed[position] = static_cast<char>(random.bits());
        Opened opened(folder.write("r.0.0.mca", region_file({{{0, 0}, 3, changed}, stone_chunk({1, 0})})));
        EXPECT_EQ(opened.name({16, 0, 0}), "minecraft:stone");
        complaints += opened.input.omissions->damaged().size();
    }
    EXPECT_GT(complaints, 20);
}

}  // namespace
}  // namespace gloam::test
