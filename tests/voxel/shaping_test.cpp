#include "support/base.h"
#include "voxel/chunk_builder.h"
#include "voxel/sculpt.h"
#include "voxel/structure.h"

namespace gloam::test {
namespace {

double volume_of(const std::vector<Brush>& brushes, World world = World(base_blocks()), double melt = 0) {
    double volume = 0;
    for (const Edit::Fill& fill : sculpt(world, brushes, block("stone"), melt).fills)
        volume += fill.box.size().x;
    return volume;
}

TEST(Sculpt, EachFormHasItsVolume) {
    using Form = Brush::Form;
    const dvec3 at(1e6 + 0.3, -7.2, 0.1);
    const double ball = 4 * pi / 3 * 8000;
    EXPECT_NEAR(volume_of({{.at = at, .radius = 20}}) / ball, 1, 0.005);
    EXPECT_EQ(volume_of({{.form = Form::box, .at = at, .size = {10, 20, 30}}}), 6000);
    EXPECT_NEAR(volume_of({{.form = Form::capsule, .at = at, .to = at + dvec3(30, 40, 0), .radius = 20}}) /
                    (ball + pi * 400 * 50),
                1, 0.005);
    EXPECT_NEAR(
        volume_of({{.form = Form::cylinder, .at = at, .size = dvec3(10), .radius = 30}}) / (pi * 900 * 10), 1,
        0.005);
    EXPECT_NEAR(volume_of({{.form = Form::ring, .at = at, .size = dvec3(16), .radius = 30}}) /
                    (2 * pi * 30 * pi * 64),
                1, 0.01);
    EXPECT_NEAR(volume_of({{.at = at, .radius = 20}, {.at = at, .radius = 10, .cut = true}}) / ball, 7.0 / 8,
                0.005);
    EXPECT_THAT(refusal([] { volume_of({{.form = Form::box, .size = dvec3(1e12)}}); }),
                HasSubstr("512 blocks"));
}

TEST(Sculpt, ABlendBridgesAGapOfHalfItsWidthAndAMeltJoinsTheGround) {
    for (const auto& [blend, bridged] : {std::pair(7.0, false), {9.0, true}}) {
        World world(base_blocks());
        world.apply(sculpt(world,
                           std::vector<Brush>{{.at = {-11.5, 0.5, 0.5}, .radius = 10},
                                              {.at = {12.5, 0.5, 0.5}, .radius = 10, .blend = blend}},
                           block("stone")));
        EXPECT_EQ(world.block({0, 0, 0}) != BlockState::air, bridged);
    }
    World world(base_blocks());
    fill(world, {{-50, -20, -50}, {50, -1, 50}}, "dirt");
    world.apply(sculpt(world, std::vector<Brush>{{.form = Brush::Form::box, .size = {10, 40, 10}}},
                       block("stone"), 12));
    EXPECT_EQ(world.block({6, 1, 0}), block("stone"));
    EXPECT_EQ(world.block({6, 15, 0}), BlockState::air);
    EXPECT_EQ(world.block({16, 0, 0}), BlockState::air);
    EXPECT_EQ(world.block({6, -2, 0}), block("dirt"));
}

TEST(Structure, TurnsClockwiseWithItsStairsAndLogs) {
    VolumeBuilder volume;
    volume.set({10, 5, 10}, block("oak_stairs[facing=north]"));
    volume.set({13, 6, 11}, block("oak_log[axis=x]"));
    JobPool pool(1);
    const Structure structure = Structure::read(*volume.finish(base_blocks()), {}, pool);
    World world(base_blocks());
    fill(world, {ivec3(-5), ivec3(5)}, "dirt");
    world.apply(structure.placed({0, 0, 0}, 1, true, base_blocks()));
    // The north-west corner has gone to the north-east, and the south-east to the south-west.
    EXPECT_EQ(world.block({1, 0, 0}), block("oak_stairs[facing=east]"));
    EXPECT_EQ(world.block({0, 1, 3}), block("oak_log[axis=z]"));
    EXPECT_EQ(world.block({1, 1, 3}), BlockState::air);
    EXPECT_EQ(world.block({2, 1, 3}), block("dirt"));
    world.apply(structure.placed({-4, 0, 0}, -1, false, base_blocks()));
    EXPECT_EQ(world.block({-4, 0, 3}), block("oak_stairs[facing=west]"));
    EXPECT_EQ(world.block({-4, 0, 2}), block("dirt"));
}

}  // namespace
}  // namespace gloam::test
