#include <fmt/format.h>

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

#include "support/opened.h"

namespace gloam::test {
namespace {

TEST(Schematic, EveryFormatGivesTheSameBlocksPlainOrCompressed) {
    const TempFolder folder;
    for (const std::string format : {"sponge1", "sponge2", "sponge3", "litematic", "mcedit", "structure"}) {
        const std::string plain = marker_schematic(format).file();
        for (const Path& path : {folder.write("a.SCHEM", gzip(plain)), folder.write("a.nbt", plain)}) {
            SCOPED_TRACE(format);
            Opened opened(path);
            EXPECT_EQ(opened.input.declared_box, (Box{ivec3(0), {1, 1, 2}}));
            const auto name = [&](BlockPos at) {
                return base_blocks().minecraft_name(opened.world.block(at)).text();
            };
            EXPECT_EQ(name({0, 0, 0}), "minecraft:stone");
            EXPECT_EQ(name({1, 0, 0}), "minecraft:oak_log[axis=x]");
            EXPECT_EQ(name({0, 1, 0}), "minecraft:oak_planks");
            EXPECT_EQ(name({0, 0, 2}), "minecraft:glass");
            EXPECT_EQ(opened.name({1, 1, 2}), "base:air");
        }
    }
}

TEST(Schematic, WhatIsPastALimitOrCutShortIsRefused) {
    const TempFolder folder;
    const auto refusal_of = [&](const std::string& bytes) {
        return refusal([&] { Opened(folder.write("bad.schem", bytes)); });
    };
    Nbt nested = Nbt::compound({});
    for (int depth = 0; depth < 600; ++depth) nested = Nbt::compound({{"a", nested}});
    EXPECT_THAT(refusal_of(nested.file()), HasSubstr("limit of 512"));
    const Nbt huge = Nbt::compound({{"Width", Nbt::int16(-1)},
                                    {"Height", Nbt::int16(-1)},
                                    {"Length", Nbt::int16(-1)},
                                    {"Palette", Nbt::compound({{"stone", Nbt::int32(0)}})},
                                    {"BlockData", Nbt::bytes(std::string(9, 0))}});
    EXPECT_THAT(refusal_of(huge.file()), HasSubstr("ends too soon"));
    EXPECT_THAT(refusal_of(Nbt::compound({{"Data", Nbt::int32(1)}}).file()), HasSubstr("not a schematic"));
    const std::string whole = gzip(marker_schematic("litematic").file());
    for (size_t size = 0; size < whole.size(); size += 7)
        EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr("bad.schem"));
}

LuantiNodes marked_nodes(ivec3 size) {
    const size_t count = static_cast<size_t>(size.x) * size.y * size.z;
    LuantiNodes nodes{
        {"air", "default:stone", "stairs:stair_wood"}, std::vector<int>(count), std::vector<int>(count)};
    nodes.ids[1] = 1;
    const size_t stair = (2 * size.y + 1) * size.x;
    nodes.ids[stair] = 2;
    nodes.param2s[stair] = 1;
    return nodes;
}

TEST(Luanti, ASchematicIsNotMirrored) {
    const LuantiNodes nodes = marked_nodes({2, 3, 4});
    const TempFolder folder;
    Opened opened(folder.write("a.mts", nodes.mts_header({2, 3, 4}) + zlib(nodes.data())));
    EXPECT_EQ(opened.name({1, 0, 3}), "default:stone");
    EXPECT_EQ(opened.name({0, 1, 1}), "stairs:stair_wood[param2=1]");
    EXPECT_EQ(base_blocks().minecraft_name(opened.world.block({0, 1, 1})).text(),
              "minecraft:oak_stairs[facing=east,half=bottom,shape=straight]");
}

TEST(Luanti, ReadsBothBlockFormatsAndBothKeyLayoutsWithoutWriting) {
    const LuantiNodes nodes = marked_nodes(ivec3(16));
    const std::vector<std::pair<ivec3, std::string>> blocks{
        {{-1, -2, -3}, nodes.map_block(28)},
        {{4, 0, 5}, big_endian(29, 1) + zstd(nodes.map_block(29))},
        {{5, 0, 5}, nodes.map_block(28, false)},
        {{6, 0, 5}, nodes.map_block(28).substr(0, 30)}};
    for (const bool packed : {true, false}) {
        const TempFolder folder;
        {
            SQLite::Database map((folder / "map.sqlite").string(),
                                 SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
            map.exec(packed ? "CREATE TABLE blocks (pos INT PRIMARY KEY, data BLOB)"
                            : "CREATE TABLE blocks (x INT, y INT, z INT, data BLOB, PRIMARY KEY (x, z, y))");
            for (const auto& [at, blob] : blocks) {
                const std::string key = packed ? std::to_string(at.z * 16777216 + at.y * 4096 + at.x)
                                               : fmt::format("{}, {}, {}", at.x, at.y, at.z);
                SQLite::Statement insert(map, fmt::format("INSERT INTO blocks VALUES ({}, ?)", key));
                insert.bind(1, static_cast<const void*>(blob.data()), static_cast<int>(blob.size()));
                insert.exec();
            }
        }
        const std::string before = read_text(folder / "map.sqlite");
        Opened opened(folder.path);
        EXPECT_EQ(opened.name({-15, -32, 47}), "default:stone");
        EXPECT_EQ(opened.name({64, 1, -83}), "stairs:stair_wood[param2=1]");
        EXPECT_EQ(opened.name({81, 0, -81}), "base:air");
        EXPECT_EQ(opened.name({97, 0, -81}), "base:air");
        EXPECT_THAT(opened.input.omissions->damaged(), testing::ElementsAre(HasSubstr("map block 6,0,5")));
        EXPECT_TRUE(read_text(folder / "map.sqlite") == before);
        EXPECT_THAT(folder.names(), testing::ElementsAre("map.sqlite"));
    }
}

}  // namespace
}  // namespace gloam::test
