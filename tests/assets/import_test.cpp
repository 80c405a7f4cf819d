#include <fmt/format.h>
#include "assets/image_file.h"
#include "assets/pack/resource_pack.h"
#include "core/bytes.h"
#include "mesh/mesher.h"
#include "rules_api/rules_api.h"

#include "support/base.h"
#include "support/writers.h"
#include "view_api/view_api.h"
#include "voxel/world.h"

namespace gloam::test {
namespace {

class Looks : public testing::Test {
protected:
    Looks() {
        define_base_blocks(blocks);
        paint_base_textures(textures);
    }

    BlockState state(const std::string& name) { return blocks.import(BlockName::parse(name)); }
    const Block& look(const std::string& name) { return blocks[state(name)]; }

    /// In sixteenths: the box round the block's faces that lie above `height`.
    Box extent(const std::string& name, float height = -1) {
        Box box;
        for (const ShapeFace& part : look(name).shape_faces) {
            const Face face = blocks.face(part.id);
            if (std::ranges::any_of(face.corners, [&](vec3 corner) { return corner.y > height; }))
                for (const vec3 corner : face.corners) box.include(ivec3(glm::round(corner * 16.0f)));
        }
        return box;
    }
    const Texture& texture(FaceId face) {
        return textures.find(blocks.texture_names()[blocks.face(face).texture]);
    }
    Rgba8 texel(const std::string& name, Side side) {
        return texture(look(name).cube_faces[side]).frames[0].pixels[0];
    }

    size_t quads_of(const std::vector<std::string>& row, Draw draw) {
        World world(blocks);
        for (size_t x = 0; x < row.size(); ++x) world.apply(Edit::single({x + 1, 1, 1}, state(row[x])));
        const Mesh mesh = build_mesh(world.snapshot(ChunkPos(0)), blocks);
        return mesh.starts[bucket_of(draw, facing_count)] - mesh.starts[bucket_of(draw, 0)];
    }

    TextureLibrary textures;
    BlockRegistry blocks;
};

TEST_F(Looks, StairsRiseTheSameWayFromEveryProgram) {
    const Box east_half{{8, 8, 0}, {16, 16, 16}};
    for (const char* name : {"minecraft:spruce_stairs[facing=east,half=bottom]", "53[data=0]",
                             "stairs:stair_cobble[param2=1]", "mod:marble_stairs[facing=east]"})
        EXPECT_EQ(extent(name, 0.5f), east_half) << name;
    EXPECT_EQ(extent("minecraft:oak_stairs[facing=north,shape=outer_left]", 0.5f),
              (Box{{0, 8, 0}, {8, 16, 8}}));
}

TEST_F(Looks, ThingsHangOnTheSideOppositeTheWayTheyFace) {
    for (const char* name :
         {"minecraft:ladder[facing=east]", "65[data=5]", "default:ladder_wood[param2=3]",
          "minecraft:wall_torch[facing=east]", "50[data=1]", "minecraft:oak_trapdoor[facing=east,open=true]",
          "minecraft:birch_door[facing=east,half=lower]"})
        EXPECT_LE(extent(name).high.x, 3) << name;
    EXPECT_EQ(extent("64[data=0]").high.y, 32);
    EXPECT_EQ(look("17[data=4]").cube_faces, look("base:oak_log[axis=x]").cube_faces);
    EXPECT_EQ(look("default:tree[param2=4]").cube_faces, look("base:oak_log[axis=z]").cube_faces);
}

TEST_F(Looks, OldFencesJoinTheirNeighboursAsNewOnesSayTheyDo) {
    const std::string arms = "minecraft:oak_fence[north=false,south=false,";
    EXPECT_EQ(quads_of({"85[data=0]"}, Draw::opaque), 6);
    EXPECT_EQ(quads_of({"85[data=0]", "default:fence_wood", "base:stone"}, Draw::opaque),
              quads_of({arms + "east=true,west=false]", arms + "east=true,west=true]", "base:stone"},
                       Draw::opaque));
}

TEST_F(Looks, WaterloggedBlocksLieInOneBodyOfWater) {
    EXPECT_EQ(
        quads_of({"minecraft:water", "minecraft:oak_slab[waterlogged=true]", "minecraft:kelp"}, Draw::blend),
        14);
    EXPECT_EQ(quads_of({"minecraft:water", "minecraft:oak_slab[waterlogged=false]"}, Draw::blend), 6);
}

TEST_F(Looks, LampsShineOnlyWhileLit) {
    EXPECT_EQ(look("minecraft:redstone_lamp[lit=true]").definition.light.x, 15);
    EXPECT_EQ(look("minecraft:redstone_lamp[lit=false]").definition.light.x, 0);
    EXPECT_GT(look("minecraft:soul_lantern").definition.light.z,
              look("minecraft:soul_lantern").definition.light.x);
}

TEST_F(Looks, EveryNumberedBlockHasALookWithItsTextures) {
    for (int id = 1; id <= 252; ++id)
        for (int data = 0; data < 16 && id != 217; ++data) state(fmt::format("{}[data={}]", id, data));
    EXPECT_THAT(blocks.guessed_imports(), testing::IsEmpty());
    for (const std::string& name : blocks.texture_names()) EXPECT_TRUE(textures.contains(name)) << name;
}

TEST_F(Looks, AnUnknownNameIsGuessedFromItsWordsAndKept) {
    EXPECT_EQ(look("mod:ancient_maple_leaves").definition.draw, Draw::cutout);
    EXPECT_EQ(look("mod:tin_ore").cube_faces, look("base:iron_ore").cube_faces);
    EXPECT_EQ(look("mod:xyzzy[a=1]").name, "mod:xyzzy[a=1]");
    EXPECT_THAT(blocks.guessed_imports(),
                testing::ElementsAre("mod:ancient_maple_leaves", "mod:tin_ore", "mod:xyzzy"));
}

class Packs : public Looks {
protected:
    static std::string png(Rgba8 colour, ivec2 size = ivec2(4)) {
        return std::string(as_text(encode_png(Image(size, colour), true)));
    }
    void use(const std::vector<Path>& packs) { use_resource_packs(packs, blocks, textures, omissions); }

    /// Stored without compression, as the simplest valid archive.
    static std::string zip(const std::string& name, const std::string& bytes) {
        const std::string fields = little_endian(10, 2) + std::string(12, 0) + little_endian(bytes.size()) +
                                   little_endian(bytes.size()) + little_endian(name.size());
        const std::string entry = "PK\3\4" + fields + name + bytes;
        const std::string listing = "PK\1\2" + little_endian(10, 2) + fields + std::string(14, 0) + name;
        return entry + listing + "PK\5\6" + little_endian(0) + little_endian(0x10001) +
               little_endian(listing.size()) + little_endian(entry.size(), 6);
    }

    const Rgba8 red{200, 0, 0, 255};
    const Rgba8 blue{0, 0, 200, 255};
    TempFolder folder;
    std::shared_ptr<Omissions> omissions = std::make_shared<Omissions>();
};

TEST_F(Packs, TexturesAloneGoOnOurShapesAndLaterPacksWin) {
    folder.write("a/assets/minecraft/textures/block/oak_log.png", png(red));
    folder.write("a/assets/minecraft/textures/block/oak_log_top.png", png(red));
    folder.write("a/assets/minecraft/textures/block/oak_planks.png", png(red, ivec2(48)));
    use({folder / "a",
         folder.write("b.zip", zip("inner/assets/minecraft/textures/block/oak_log_top.png", png(blue)))});
    EXPECT_EQ(texel("minecraft:oak_log[axis=x]", up), red);
    EXPECT_EQ(texel("minecraft:oak_log[axis=x]", east), blue);
    EXPECT_EQ(texel("17[data=0]", up), blue);
    EXPECT_EQ(texture(look("minecraft:oak_stairs").shape_faces[0].id).frames[0].size, ivec2(48));
    EXPECT_EQ(look("minecraft:stone").cube_faces, look("base:stone").cube_faces);
}

TEST_F(Packs, LabPbrPicturesGiveATextureItsFinish) {
    folder.write("assets/minecraft/textures/block/stone.png", png(red));
    folder.write("assets/minecraft/textures/block/stone_n.png", png({255, 0, 255, 255}));
    folder.write("assets/minecraft/textures/block/stone_s.png", png({204, 0, 0, 127}));
    use({folder.path});
    // Its green is down, and its red is smoothness.
    EXPECT_EQ(texture(look("minecraft:stone").cube_faces[up]).finish.pixels.at(0), Rgba8(255, 255, 51, 128));
}

TEST_F(Packs, AStripPlaysItsFramesInOrder) {
    folder.write("assets/minecraft/textures/block/sea_lantern.png", png(red, {4, 12}));
    folder.write("assets/minecraft/textures/block/sea_lantern.png.mcmeta",
                 "\xef\xbb\xbf{\r\n\"animation\": {\"frametime\": 2, \"frames\": [2, {\"index\": 0, "
                 "\"time\": 10}, 1]}}");
    use({folder.path});
    const Texture& strip = texture(look("minecraft:sea_lantern").cube_faces[up]);
    EXPECT_EQ(strip.frames.size(), 3);
    for (const auto& [seconds, frame] : {std::pair(0.0, 2), {0.11, 0}, {0.59, 0}, {0.61, 1}, {0.71, 2}})
        EXPECT_EQ(strip.frame_at(seconds), frame) << seconds;
}

TEST_F(Packs, AModsStatesChooseAndTurnItsModels) {
    folder.write("assets/mod/textures/block/brass.png", png(red));
    folder.write("assets/mod/models/block/shelf.json", R"({"textures": {"face": "#all"}, "elements": [
        {"from": [0, 0, 0], "to": [16, 4, 6], "faces": {"up": {"texture": "#face"}, "south": {"texture": "#face"}}}]})");
    folder.write("assets/mod/models/block/brass.json",
                 R"({"parent": "mod:block/shelf", "textures": {"all": "mod:block/brass"}})");
    folder.write("assets/mod/blockstates/ledge.json",
                 R"({"variants": {"facing=north": {"model": "mod:block/brass"},
        "facing=east": [{"model": "mod:block/brass", "y": 90}], "facing=up": {"model": "mod:block/brass", "x": 180}}})");
    folder.write("assets/mod/blockstates/rim.json", R"({"multipart": [{"apply": {"model": "mod:block/brass"}},
        {"when": {"OR": [{"size": "2|3"}, {"big": true}]}, "apply": {"model": "mod:block/brass", "y": 180}}]})");
    use({folder.path});
    EXPECT_EQ(extent("mod:ledge[facing=north]"), (Box{{0, 0, 0}, {16, 4, 6}}));
    EXPECT_EQ(extent("mod:ledge[facing=east]"), (Box{{10, 0, 0}, {16, 4, 16}}));
    EXPECT_EQ(extent("mod:ledge[facing=up]"), (Box{{0, 12, 10}, {16, 16, 16}}));
    EXPECT_EQ(look("mod:rim[size=1]").shape_faces.size(), 2);
    EXPECT_EQ(look("mod:rim[size=3]").shape_faces.size(), 4);
    EXPECT_EQ(texture(look("mod:rim[size=3]").shape_faces[0].id).frames[0].pixels[0], red);
    EXPECT_THAT(blocks.guessed_imports(), testing::IsEmpty());
}

TEST_F(Packs, WhatIsBrokenIsNamedAndOurOwnLookStays) {
    folder.write("p/assets/minecraft/textures/block/stone.png", "not a picture");
    folder.write("p/assets/minecraft/blockstates/dirt.json",
                 R"({"variants": {"": {"model": "block/loop"}}})");
    folder.write("p/assets/minecraft/models/block/loop.json", R"({"parent": "block/loop"})");
    EXPECT_THAT(refusal([&] { use({folder.write("empty/readme", "").parent_path()}); }),
                HasSubstr("no assets folder"));
    use({folder / "p"});
    EXPECT_EQ(look("minecraft:stone").cube_faces, look("base:stone").cube_faces);
    EXPECT_EQ(look("minecraft:dirt").cube_faces, look("base:dirt").cube_faces);
    EXPECT_THAT(omissions->damaged(),
                testing::ElementsAre(HasSubstr("parents loop"), HasSubstr("not a whole PNG")));
}

}  // namespace
}  // namespace gloam::test
