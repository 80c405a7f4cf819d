#include <fmt/format.h>

#include <tiny_gltf.h>

#include "assets/glb_writer.h"
#include "core/compression.h"
#include "formats/minecraft/sponge_writer.h"
#include "formats/vox/writer.h"
#include "support/opened.h"
#include "view_api/view_api.h"
#include "voxel/chunk_builder.h"
#include "voxel/crop.h"

namespace gloam::test {
namespace {

/// Random blocks in a box of random size and place, which crosses chunks and sometimes .vox tiles.
struct RandomBuild {
    RandomBuild(int seed, const std::function<BlockState(Random&)>& pick) {
        Random random(seed);
        box.low = random.between(ivec3(-300), ivec3(300));
        box.high = box.low + random.between(ivec3(0), ivec3(12));
        box.high[seed % 3] += random.between(0, 500);
        VolumeBuilder volume;
        box.for_each([&](BlockPos at) {
            if (random.chance(0.6f)) volume.set(at, pick(random));
        });
        source = volume.finish(base_blocks());
    }

    void expect_equal(Opened& copy, BlockPos copy_corner) const {
        World world(base_blocks(), source);
        box.grown(1).for_each([&](BlockPos at) {
            ASSERT_EQ(copy.name(at - box.low + copy_corner), base_blocks()[world.block(at)].name) << at;
        });
    }

    Box box;
    std::shared_ptr<const ChunkSource> source;
};

BlockState any_block(Random& random) {
    const std::array others{"minecraft:oak_fence[east=true]", "35[data=3]", "default:tree[param2=12]",
                            "#123456[glow=4]", "mod:odd_thing[a=b]"};
    if (random.chance(0.1f))
        return base_blocks().import(BlockName::parse(others[random.bits() % others.size()]));
    return static_cast<BlockState>(random.between(1, 280));
}

class RoundTrip : public testing::Test {
protected:
    TempFolder folder;
    JobPool pool;
};

TEST_F(RoundTrip, AWorldKeepsEveryBlock) {
    for (int seed = 0; seed < 8; ++seed) {
        const RandomBuild build(seed, any_block);
        write_world(folder / "a.gloam", true, {.source = build.source, .columns = columns_in(build.box)},
                    base_blocks(), pool);
        Opened copy(folder / "a.gloam");
        build.expect_equal(copy, build.box.low);
    }
}

TEST_F(RoundTrip, ASchematicKeepsEveryBlock) {
    for (int seed = 0; seed < 8; ++seed) {
        const RandomBuild build(seed, any_block);
        write_file(folder / "a.schem", write_sponge(*build.source, build.box, base_blocks(), pool));
        Opened copy(folder / "a.schem");
        EXPECT_EQ(copy.input.declared_box, build.box.moved(-build.box.low));
        build.expect_equal(copy, {});
    }
}

TEST_F(RoundTrip, AnotherProgramsChangeToASchematicIsSeen) {
    VolumeBuilder volume;
    volume.set({0, 0, 0}, block("stone"));
    const Bytes file = write_sponge(*volume.finish(base_blocks()), {ivec3(0), ivec3(0)}, base_blocks(), pool);
    Bytes buffer;
    std::string nbt(as_text(decompress(file, Compression::gzip, 1 << 20, buffer)));
    EXPECT_EQ(Opened(folder.write("a.schem", nbt)).name({0, 0, 0}), "base:stone");
    nbt.replace(nbt.find("minecraft:stone"), 15, "minecraft:glass");
    EXPECT_EQ(Opened(folder.write("a.schem", nbt)).name({0, 0, 0}), "minecraft:glass");
}

TEST_F(RoundTrip, AVoxKeepsEveryColourAndMaterial) {
    const auto any_colour = [](Random& random) {
        const std::array materials{"", "[glow=7]", "[clear=9]", "[metal=15]"};
        return base_blocks().import(BlockName::parse(
            fmt::format("#{:06x}{}", random.between(1, 60) * 0x040301, materials[random.bits() % 4])));
    };
    for (int seed = 0; seed < 8; ++seed) {
        const RandomBuild build(seed, any_colour);
        write_file(folder / "a.vox", write_vox(
                                         *build.source, build.box, base_blocks(),
                                         [](const Block& block) { return block.definition.tint; }, pool));
        Opened copy(folder / "a.vox");
        EXPECT_EQ(copy.input.declared_box, build.box.moved(-build.box.low));
        build.expect_equal(copy, {});
    }
}

TEST_F(RoundTrip, CroppingKeepsWhatIsInsideAndNoMore) {
    for (int seed = 0; seed < 8; ++seed) {
        const RandomBuild build(seed, any_block);
        Random random(seed);
        Box kept;
        for (int corner = 0; corner < 2; ++corner)
            kept.include(random.between(build.box.low - 3, build.box.high + 3));
        World whole(base_blocks(), build.source);
        World part(base_blocks(), crop(build.source, kept, base_blocks()));
        build.box.for_each([&](BlockPos at) {
            ASSERT_EQ(part.block(at), kept.contains(at) ? whole.block(at) : BlockState::air) << at;
        });
    }
}

TEST(Glb, HoldsTheVisibleFacesWithTheirTextures) {
    TextureLibrary textures;
    paint_base_textures(textures);
    VolumeBuilder volume;
    volume.set({31, 5, 5}, block("stone"));
    volume.set({32, 5, 5}, block("stone"));
    volume.set({32, 6, 5}, block("glass"));
    const Bytes file = write_glb(volume.finish(base_blocks()), {31, 5, 5}, base_blocks(), textures);

    tinygltf::Model model;
    std::string problem;
    ASSERT_TRUE(
        tinygltf::TinyGLTF().LoadBinaryFromMemory(&model, &problem, &problem, file.data(), file.size()))
        << problem;
    ASSERT_EQ(model.meshes.at(0).primitives.size(), 2);
    const tinygltf::Primitive& stone = model.meshes[0].primitives[0];
    EXPECT_EQ(model.accessors[stone.indices].count, 10 * 6);
    EXPECT_THAT(model.accessors[stone.attributes.at("POSITION")].maxValues, testing::ElementsAre(2, 1, 1));
    EXPECT_EQ(model.images.at(0).image.at(0), textures.find("base:stone").frames[0].pixels[0].x);
    EXPECT_EQ(model.materials.at(1).alphaMode, "BLEND");
}

}  // namespace
}  // namespace gloam::test
