#include "support/studio.h"
#include "terrain/generator.h"

namespace gloam::test {
namespace {

TEST(FarView, FlyingOverLandAndSeaShowsNoSkyBelowTheHorizon) {
    Studio studio(generated_terrain(5, base_blocks()));
    studio.settings = {.quality = Quality::low, .cell_pixels = 8};
    studio.size = {400, 200};
    studio.shot.distance = 2400;
    int over_sea = 0;
    for (int step = 0; step < 40; ++step) {
        const dvec3 from(step * 23.3, 230 + step % 4 * 20, step * -17.1);
        studio.aim(from, from + dvec3(std::cos(step * 0.9), -0.45, std::sin(step * 0.9)));
        const FloatImage depth =
            step == 0 ? studio.render(View::depth) : studio.render_in_a_hurry(View::depth);
        studio.for_each_pixel([&](ivec2 pixel) {
            // The deepest sea bed is nearer than this.
            const double to_bed = (from.y + 100) / -studio.ray(pixel).y;
            if (to_bed < 0 || to_bed > 1300) return;
            ASSERT_THAT(depth[pixel].x, AllOf(testing::Gt(0), testing::Lt(to_bed))) << step << " " << pixel;
            over_sea += from.y + studio.ray(pixel).y * depth[pixel].x < -2 ? 1 : 0;
        });
    }
    EXPECT_GT(over_sea, 100'000);
}

TEST(FarView, ACameraThatHasOutrunAllLoadingSeesNoGapBehindIt) {
    Studio studio(generated_terrain(5, base_blocks()));
    studio.settings = {.quality = Quality::low, .cell_pixels = 8};
    studio.size = {640, 320};
    studio.shot.distance = 2400;
    for (const dvec3 home : {dvec3(0, 230, 0), dvec3(700, 230, -500)}) {
        studio.aim(home, home + dvec3(1, -1, 0));
        const Interest stale = interest_of(studio.shot, studio.size, studio.settings);
        studio.interest = stale;
        for (int step = 0; step < 16; ++step) {
            const dvec3 from = home + sun_at(0, step * 47.0) * (180.0 + step * 45);
            studio.aim(from, {home.x, -60, home.z});
            const FloatImage depth = studio.render(View::depth);
            int gaps = 0;
            studio.for_each_pixel([&](ivec2 pixel) {
                const double to_bed = (from.y + 100) / -studio.ray(pixel).y;
                if (to_bed > 0 && to_bed < 1300)
                    gaps += depth[pixel].x > 0 && depth[pixel].x < to_bed ? 0 : 1;
            });
            EXPECT_EQ(gaps, 0) << from;
        }
    }
}

/// A plain of `top`, whose last layer is at y = 2.
std::shared_ptr<const ChunkSource> plain(const std::string& top) {
    class Plain : public ChunkSource {
    public:
        explicit Plain(const std::string& top) {
            const auto chunk = std::make_shared<Chunk>();
            chunk->fill({ivec3(0), {31, 2, 31}}, block(top), base_blocks());
            chunks_ = {{-1, std::make_shared<Chunk>(block("stone"), base_blocks())}, {0, chunk}};
        }
        std::unique_ptr<ColumnReader> open(ColumnPos) const override {
            return std::make_unique<StoredColumn>(chunks_);
        }
        std::optional<std::vector<ColumnPos>> columns() const override {
            std::vector<ColumnPos> all;
            Box{{-40, 0, -40}, {39, 0, 39}}.for_each(
                [&](ChunkPos chunk) { all.push_back(column_of(chunk)); });
            return all;
        }

    private:
        std::map<int, ChunkRef> chunks_;
    };
    return std::make_shared<Plain>(top);
}

TEST(FarView, TheSeaHasNoGapOrStepBetweenLevels) {
    Studio studio(plain("water"));
    // The bed would show red through any gap.
    fill(studio.world, {{-100, -32, -700}, {100, -1, 0}}, "red_wool");
    studio.settings = {.quality = Quality::low, .cell_pixels = 16};
    studio.size = {400, 300};
    studio.shot.distance = 1200;
    studio.shot.camera.fov_degrees = 25;
    int gaps = 0;
    for (int step = 0; step < 10; ++step) {
        studio.aim({0.3, 40.1 + step, -step * 7.7}, {0, 0, -250});
        for (const vec4 colour : studio.render().pixels) gaps += colour.x > 5 * colour.z ? 1 : 0;
    }
    // A T-junction may crack for a pixel. A step would be a line, hundreds long in each picture.
    EXPECT_LT(gaps, 30);
}

TEST(FarView, AFarBuildShowsAndCastsItsShadowOnNearGround) {
    Studio studio(plain("sand"));
    studio.settings = {.quality = Quality::low};
    studio.shot.distance = 1250;
    studio.sun = glm::normalize(dvec3(0, 0.2, -1));
    studio.aim({0.5, 20, 0.5}, {0.5, 20, -100});
    const ivec2 middle(80, 55);
    const ivec2 near_ground(80, 110);
    EXPECT_EQ(studio.render(View::depth)[middle].x, 0);
    EXPECT_GT(studio.render(View::shadow)[near_ground].x, 0.99);

    fill(studio.world, {{-128, 0, -1088}, {127, 319, -1025}}, "stone");
    EXPECT_NEAR(studio.render(View::depth)[middle].x, 1024.5 / -studio.ray(middle).z, 1);
    EXPECT_LT(studio.render(View::shadow)[near_ground].x, 0.01);
}

TEST(FarView, ALongTunnelEndsInRockAndNotInSky) {
    Studio studio(generated_terrain(5, base_blocks()));
    studio.shot = {.camera = {.fov_degrees = 20}, .distance = 900};
    studio.settings.cell_pixels = 32;
    fill(studio.world, {{0, -500, -800}, {0, -499, 0}}, "air");
    studio.aim({0.5, -499, -3}, {0.5, -499, -800});
    studio.size = {161, 121};
    for (const vec4 depth : studio.render(View::depth).pixels) ASSERT_GT(depth.x, 0);
}

TEST(FarView, InAHurryShadowsCatchUpWithinFortyFrames) {
    Studio studio(plain("sand"));
    studio.settings = {.quality = Quality::low};
    studio.shot = {.camera = {.fov_degrees = 70}, .distance = 400};
    studio.sun = glm::normalize(dvec3(1, 0.3, 0));
    studio.aim({0.5, 40, 0.5}, {0.5, 0, -100});
    studio.render(View::shadow);
    const auto shaded_pixels = [](const FloatImage& picture) {
        return static_cast<double>(
            std::ranges::count_if(picture.pixels, [](vec4 seen) { return seen.x < 0.5f; }));
    };
    const double before = shaded_pixels(studio.render_in_a_hurry(View::shadow));
    fill(studio.world, {{60, 3, -300}, {63, 60, -100}}, "stone");
    // Loads it, and leaves the shadow maps as they are.
    studio.load();
    FloatImage hurried;
    for (int frame = 0; frame < 40; ++frame) hurried = studio.render_in_a_hurry(View::shadow);
    const double exact = shaded_pixels(studio.render(View::shadow));
    EXPECT_GT(exact, before + 500);
    EXPECT_NEAR(shaded_pixels(hurried), exact, 0.03 * exact);
}

}  // namespace
}  // namespace gloam::test
