#include "support/base.h"
#include "terrain/generator.h"
#include "voxel/chunk_builder.h"
#include "voxel/raycast.h"

namespace gloam::test {
namespace {

void expect_holds(const Chunk& chunk, const std::vector<BlockState>& cells) {
    CellMask scratch;
    const CellMask* cubes =
        chunk.cells_where([](const Chunk::Kind& kind) { return kind.group == Group::cubes; }, scratch);
    for (int cell = 0; cell < chunk_volume; ++cell) {
        ASSERT_EQ(chunk.get(cell), cells[cell]) << cell;
        ASSERT_EQ(cubes && ((*cubes)[cell / 32] >> (cell % 32) & 1) != 0,
                  base_blocks()[cells[cell]].group == Group::cubes)
            << cell;
    }
}

TEST(Chunk, HoldsWhatWasWrittenAtEveryPaletteWidth) {
    ASSERT_GT(base_blocks().state_count(), 290);
    for_each_simd_target([] {
        for (const int kinds : {1, 2, 16, 17, 256, 257, 290}) {
            Random random(kinds);
            std::vector<BlockState> cells(chunk_volume);
            Chunk edited(block("stone"), base_blocks());
            ChunkBuilder builder;
            for (int cell = 0; cell < chunk_volume; ++cell) {
                cells[cell] = static_cast<BlockState>(random.between(0, kinds - 1));
                edited.fill({cell_position(cell), cell_position(cell)}, cells[cell], base_blocks());
                builder.cells[cell] = builder.index_of(cells[cell]);
            }
            expect_holds(edited, cells);
            expect_holds(*builder.finish(base_blocks()), cells);
        }
    });
}

TEST(World, HasNoLimitOnAnyAxis) {
    World world(base_blocks());
    for (const int far : {-2'000'000'000, -33, -1, 0, 32, 2'000'000'000}) {
        const BlockPos at(far, far, -far);
        put(world, at, "glass");
        EXPECT_EQ(world.block(at), block("glass"));
        EXPECT_EQ(world.block(at + ivec3(1, 0, 0)), BlockState::air);
    }
}

TEST(World, AnEditPastTheLimitChangesNothing) {
    World world(base_blocks());
    const Edit edit{
        {{{ivec3(0), ivec3(0)}, block("stone")}, {{ivec3(INT_MAX), ivec3(INT_MAX)}, block("stone")}}};
    EXPECT_THAT(refusal([&] { world.apply(edit); }), HasSubstr("outside the world"));
    EXPECT_EQ(world.block(ivec3(0)), BlockState::air);
}

TEST(World, ASnapshotDoesNotSeeLaterEdits) {
    World world(base_blocks());
    put(world, {1, 2, 3}, "stone");
    const Neighbourhood before = world.snapshot(ChunkPos(0));
    put(world, {1, 2, 3}, "air");
    EXPECT_EQ(before.block({1, 2, 3}), block("stone"));
    EXPECT_EQ(before.sky(0, 0).heights[layer_cell_of({1, 2, 3})], 3);
    EXPECT_EQ(world.sky_floor(1, 3), SkyFloor::open);
}

TEST(World, EditsOutlastEviction) {
    World world(base_blocks(), generated_terrain(1, base_blocks()));
    const BlockState natural = world.block({100, -70, 0});
    put(world, {0, -70, 0}, "glowstone");
    world.evict([](ChunkPos) { return false; }, [](ColumnPos) { return false; });
    EXPECT_EQ(world.resident_chunk_count(), 1);
    EXPECT_EQ(world.block({0, -70, 0}), block("glowstone"));
    EXPECT_EQ(world.block({100, -70, 0}), natural);
}

TEST(Registry, NamesTakeDefaultsAndSuggestCorrections) {
    EXPECT_EQ(block("oak_log"), block("oak_log[axis=y]"));
    EXPECT_EQ(base_blocks()[block("oak_stairs[half=top]")].name, "base:oak_stairs[facing=north,half=top]");
    EXPECT_THAT(refusal([] { block("ston"); }), HasSubstr("use 'base:stone'"));
    EXPECT_THAT(refusal([] { block("oak_log[axis=w]"); }), HasSubstr("use 'base:oak_log[axis=y]'"));
    EXPECT_THAT(refusal([] { block("oak_log[axis"); }), HasSubstr("not a block name"));
}

TEST(Raycast, MeetsTheShapeAndNotItsCell) {
    World world(base_blocks());
    put(world, {0, 0, -3}, "stone_slab");
    put(world, {0, 0, -4}, "water");
    put(world, {0, 0, -6}, "stone");
    const RayHit low = raycast(world, {0.5, 0.25, 0}, {0, 0, -1}, 10).value_or(RayHit{});
    EXPECT_EQ(low.block, ivec3(0, 0, -3));
    EXPECT_EQ(low.side, south);
    EXPECT_DOUBLE_EQ(low.distance, 2);
    EXPECT_DOUBLE_EQ(raycast(world, {0.5, 0.75, 0}, {0, 0, -1}, 10).value_or(RayHit{}).distance, 5);
    EXPECT_DOUBLE_EQ(raycast(world, {0.5, 4, -2.5}, {0, -1, 0}, 10).value_or(RayHit{}).distance, 3.5);
    EXPECT_FALSE(raycast(world, {0.5, 0.75, 0}, {0, 0, -1}, 4.9));
}

}  // namespace
}  // namespace gloam::test
