#include "client/mesh_scheduler.h"
#include "client/shot.h"
#include "support/base.h"
#include "terrain/generator.h"

namespace gloam::test {
namespace {

std::vector<DetailPlan::Leaf> plan_for(DetailPlan& plan, const Shot& shot, ivec2 size, double pixels) {
    return plan.make(std::array{shot.viewer(size, pixels)}, INFINITY, [](TilePos) { return false; });
}

/// How many of `tiles` hold a place.
int holders(const absl::flat_hash_set<TilePos>& tiles, dvec2 place) {
    int count = 0;
    for (TilePos tile{0, column_of(chunk_of(block_of({place.x, 0, place.y})))}; tile.level <= max_level;
         tile = tile.parent())
        count += static_cast<int>(tiles.count(tile));
    return count;
}

dvec2 place_within(const Shot& shot, Random& random) {
    const double angle = 2 * pi * random.unit();
    return dvec2(shot.camera.position.x, shot.camera.position.z) +
           dvec2(std::cos(angle), std::sin(angle)) * (shot.distance * std::pow(random.unit(), 2));
}

TEST(DetailPlan, CoversEachPlaceOnceAndNoCellIsTooWide) {
    Random random(3);
    DetailPlan plan;
    for (int trial = 0; trial < 12; ++trial) {
        const RenderSettings settings{.quality = trial % 2 == 0 ? Quality::low : Quality::high};
        const double allowed = trial % 2 == 0 ? 4 : 2;
        const ivec2 size(1280, random.between(400, 1080));
        const Shot shot{.camera = {.position = dvec3(random.between(ivec3(-9000), ivec3(9000))) *
                                               (trial < 8 ? 1.37 : 230'000.0),
                                   .fov_degrees = 50 + 40 * random.unit()},
                        .distance = random.between(300, 16384)};
        const double focal_length = size.y / 2.0 / std::tan(shot.camera.fov_degrees * pi / 360);
        const dvec2 eye(shot.camera.position.x, shot.camera.position.z);
        absl::flat_hash_set<TilePos> tiles;
        for (const auto& [tile, gap] : plan_for(plan, shot, size, settings.preset().cell_pixels)) {
            tiles.insert(tile);
            const dvec2 low = dvec2(tile.column) * static_cast<double>(tile.side());
            const double nearest =
                glm::distance(eye, glm::clamp(eye, low, low + static_cast<double>(tile.side())));
            ASSERT_TRUE(tile.level == 0 || (1 << tile.level) * focal_length / nearest <= allowed)
                << tile.level << " at " << nearest;
        }
        for (int i = 0; i < 3000; ++i) ASSERT_EQ(holders(tiles, place_within(shot, random)), 1);
    }
}

TEST(DetailPlan, EachDoublingOfTheDistanceAddsAsManyTilesAsTheLast) {
    std::vector<double> counts;
    for (int distance = 512; distance <= 16384; distance *= 2) {
        DetailPlan plan;
        counts.push_back(static_cast<double>(plan_for(plan, {.distance = distance}, {1280, 720}, 4).size()));
    }
    for (size_t i = 2; i < counts.size(); ++i)
        EXPECT_NEAR((counts[i] - counts[i - 1]) / (counts[1] - counts[0]), 1, 0.25);
}

/// A scheduler, and the tiles that a renderer would have from it.
struct Scheduled {
    void step(size_t upload_bytes) {
        scheduler.update({shot.viewer({160, 120}, 4)}, true);
        scheduler.wait();
        for (const auto& [node, mesh] : scheduler.take_updates(upload_bytes)) {
            if (mesh)
                nodes[node.tile].insert(node.y);
            else if (nodes[node.tile].erase(node.y) == 1 && nodes[node.tile].empty())
                nodes.erase(node.tile);
        }
    }
    void settle() {
        do step(SIZE_MAX);
        while (!scheduler.done());
    }
    absl::flat_hash_set<TilePos> tiles() const {
        absl::flat_hash_set<TilePos> shown;
        for (const auto& [tile, heights] : nodes) shown.insert(tile);
        return shown;
    }

    World world{base_blocks(), generated_terrain(5, base_blocks())};
    JobPool pool;
    MeshScheduler scheduler{world, pool};
    Shot shot{.distance = 1100};
    absl::flat_hash_map<TilePos, std::set<int>> nodes;
};

TEST(MeshScheduler, InFlightThereIsNoHoleOrOverlapHoweverFarUploadsLag) {
    Scheduled view;
    view.settle();
    const size_t first_bytes = view.scheduler.bytes();
    Random random(1);
    for (int frame = 0; frame < 300; ++frame) {
        // Out and back, with a jerk now and then.
        view.shot.camera.position.x = 400 * std::sin(frame * pi / 150) + (frame % 37 == 0 ? 90 : 0);
        view.step(frame % 3 == 0 ? 1 : 0);
        const absl::flat_hash_set<TilePos> tiles = view.tiles();
        for (int i = 0; i < 200; ++i)
            ASSERT_EQ(holders(tiles, place_within({.distance = 550}, random)), 1) << frame;
    }
    view.shot.camera.position.x = 0;
    view.settle();
    EXPECT_NEAR(static_cast<double>(view.scheduler.bytes()) / static_cast<double>(first_bytes), 1, 0.15);
}

TEST(MeshScheduler, StaysWithinItsBudgetByLeavingOutTheFurthest) {
    Scheduled view;
    constexpr size_t budget = size_t{20} << 20;
    view.scheduler.set_budget(budget);
    view.settle();
    EXPECT_THAT(view.scheduler.bytes(), AllOf(testing::Le(budget), testing::Gt(budget / 2)));
    ASSERT_LT(view.scheduler.limit(), view.shot.distance);
    const absl::flat_hash_set<TilePos> tiles = view.tiles();
    Random random(1);
    for (int i = 0; i < 2000; ++i)
        ASSERT_EQ(
            holders(tiles, place_within({.distance = static_cast<int>(view.scheduler.limit())}, random)), 1);
}

TEST(MeshScheduler, ANearEditIsMeshedAtOnceWhateverElseWaits) {
    Scheduled view;
    view.shot.distance = 200;
    view.settle();
    view.shot.distance = 4096;
    for (int i = 0; i < 27; ++i)
        view.world.block(origin_of(ivec3(i % 3, i / 9, i / 3 % 3) + ivec3(-1, 19, -1)));
    put(view.world, {16, 20 * 32 + 16, 16}, "stone");
    view.step(0);
    EXPECT_TRUE(view.nodes.at({0, {0, 0}}).contains(20));
}

}  // namespace
}  // namespace gloam::test
