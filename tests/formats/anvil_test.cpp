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
    for (const Packing packing :
         {Packing{1976, 3, 4}, {1976, 20, 5}, {2230, 70, 7}, {2586, 20, 5}, {2730, 16, 5}, {3700, 300, 9}}) {
        SCOPED_TRACE(packing.data_version);
        std::vector<std::string> names;
        for (int i = 0; i < packing.palette_size; ++i) names.push_back(fmt::format("mod:block[n={}]", i));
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
    EXPECT_EQ(Opened(path, {.include_unfinished = true}).name({16, 0, 0}), "minecraft:stone");
}

TEST(Anvil, SkipsAndNamesADamagedChunk) {
    StoredChunk broken = stone_chunk({1, 0});
    broken.bytes.resize(broken.bytes.size() / 2);
    const TempFolder folder;
    Opened opened(folder.write("r.0.0.mca", region_file({stone_chunk({0, 0}), broken})));
    EXPECT_EQ(opened.name({0, 0, 0}), "minecraft:stone");
    EXPECT_THAT(opened.input.omissions->damaged(), testing::ElementsAre(HasSubstr("chunk 1,0")));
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
