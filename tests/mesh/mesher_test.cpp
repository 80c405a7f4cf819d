#include "mesh/mesher.h"

#include "mesh/flats.h"
#include "support/base.h"
#include "voxel/block_model.h"

namespace gloam::test {
namespace {

World random_cubes() {
    World world(base_blocks());
    Random random(5);
    const std::array states{block("stone"), block("dirt"),       block("glass"),
                            block("water"), block("oak_leaves"), block("birch_leaves")};
    Box{ivec3(-2), ivec3(33)}.for_each([&](BlockPos at) {
        if (random.chance(0.45f)) world.apply(Edit::single(at, states[random.bits() % states.size()]));
    });
    for (int i = 0; i < 20; ++i)
        put(world, random.between(ivec3(0), ivec3(31)), i % 2 == 0 ? "glowstone" : "blue_lamp");
    return world;
}

Mesh mesh_of(World& world) {
    return build_mesh(world.snapshot(ChunkPos(0)), base_blocks());
}

TEST(Mesher, MakesEachFaceThatIsNotHiddenAndNoOther) {
    World world = random_cubes();
    std::multiset<std::pair<int, int>> expected;
    blocks_of(ChunkPos(0)).for_each([&](BlockPos at) {
        const Block& own = base_blocks()[world.block(at)];
        for (int side = 0; side < side_count && own.group != Group::none; ++side) {
            const Block& next = base_blocks()[world.block(at + normal_of(side))];
            if (next.group != Group::cubes && next.group != own.group)
                expected.emplace(cell_of(at), bucket_of(own.definition.draw, side));
        }
    });
    for_each_simd_target([&] {
        const Mesh mesh = mesh_of(world);
        std::multiset<std::pair<int, int>> made;
        for (int bucket = 0; bucket < bucket_count; ++bucket)
            for (const Quad& quad : mesh.bucket(bucket)) made.emplace(quad.cell(), bucket);
        EXPECT_TRUE(made == expected) << made.size() << " for " << expected.size();
    });
}

TEST(Mesher, EachCornerHasTheLightAndOcclusionOfTheCellsThatTouchIt) {
    World world = random_cubes();
    const Mesh mesh = mesh_of(world);
    const auto blocked = [&](BlockPos at) { return stops_light(base_blocks()[world.block(at)].group); };
    ASSERT_GT(mesh.quads.size(), 10000);
    for (size_t index = 0; index < mesh.quads.size(); index += 7) {
        const Quad& quad = mesh.quads[index];
        const Face face = base_blocks().face(quad.face());
        const BlockPos front = cell_position(quad.cell()) + normal_of(face.side);
        for (int corner = 0; corner < 4; ++corner) {
            const ivec3 towards(glm::sign(face.corners[corner] - 0.5f));
            const ivec3 u = glm::abs(axes_of(face.side).u) * towards;
            const ivec3 v = glm::abs(axes_of(face.side).v) * towards;
            const bool shut = blocked(front + u) && blocked(front + v);
            ivec4 sum(0);
            int occluders = shut ? 1 : 0;
            for (const BlockPos at : {front, front + u, front + v, front + u + v}) {
                if (shut && at == front + u + v) continue;
                sum += ivec4(world.light(at).sky, world.light(at).block);
                occluders += blocked(at) ? 1 : 0;
            }
            const ivec3 bytes = ivec3(glm::uvec3(quad.sky, quad.red, quad.green) >> (8u * corner)) & 255;
            ASSERT_EQ(bytes.x >> 6, occluders);
            ASSERT_EQ(ivec4(bytes.x & 63, bytes.y & 31, bytes.z & 63, bytes.y >> 5 | bytes.z >> 6 << 3),
                      sum / ivec4(1, 2, 1, 2));
        }
    }
}

TEST(Mesher, ShapesHideOnlyWhatTheyCover) {
    const auto quads_of = [](const std::vector<std::string>& row) {
        World world(base_blocks());
        for (size_t x = 0; x < row.size(); ++x) put(world, {x + 1, 1, 1}, row[x]);
        return mesh_of(world).quads.size();
    };
    EXPECT_EQ(quads_of({"poppy"}), 4);
    EXPECT_EQ(quads_of({"oak_stairs"}), 11);
    EXPECT_EQ(quads_of({"stone_slab", "stone_slab"}), 10);
    EXPECT_EQ(quads_of({"stone_slab", "stone_slab[type=top]"}), 12);
    EXPECT_EQ(quads_of({"stone_slab", "stone"}), 11);
}

TEST(Mesher, OnlyTheSurfaceOfWaterIsLowered) {
    World world(base_blocks());
    fill(world, {{1, 1, 1}, {1, 2, 1}}, "water");
    for (const Quad& quad : mesh_of(world).quads) {
        const Face face = base_blocks().face(quad.face());
        if (face.side == down) continue;
        EXPECT_EQ(face.corners[2].y, cell_position(quad.cell()).y == 2 ? full_level / 16.0f : 1);
    }
}

TEST(Mesher, MergedTopsCoverJustWhatTheirPartsDid) {
    World world(base_blocks());
    fill(world, {{0, 0, 0}, {31, 3, 31}}, "sand");
    fill(world, {{0, 4, 0}, {31, 5, 13}}, "water");
    Random random(2);
    for (int i = 0; i < 30; ++i)
        put(world, random.between({0, 3, 0}, {31, 4, 31}), i % 2 == 0 ? "stone" : "stone_slab");
    const auto tops_of = [](const Mesh& mesh) {
        std::multiset<std::array<uint32_t, 3>> tops;
        for (const Quad& quad : mesh.quads) {
            const Face face = base_blocks().face(quad.face());
            for (int i = 0; i < face.repeats * face.repeats; ++i)
                tops.insert(
                    {static_cast<uint32_t>(quad.cell() + cell_of({i % face.repeats, 0, i / face.repeats})),
                     face.texture, quad.sky});
        }
        return tops;
    };
    const Mesh plain = build_mesh(world.snapshot(ChunkPos(0)), base_blocks());
    Mesh merged = plain;
    merge_flats(merged, base_blocks());
    EXPECT_EQ(tops_of(merged), tops_of(plain));
    EXPECT_EQ(merged.starts.back(), merged.quads.size());
    EXPECT_LT(merged.bucket(bucket_of(Draw::opaque, up)).size(),
              plain.bucket(bucket_of(Draw::opaque, up)).size() * 2 / 3);
}

}  // namespace
}  // namespace gloam::test
