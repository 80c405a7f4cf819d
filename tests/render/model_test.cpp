#include "sim/entity.h"
#include "support/studio.h"
#include "voxel/raycast.h"

namespace gloam::test {
namespace {

TEST(Picture, ATurnedModelAndItsShadowAgreeWithRayCasts) {
    const dvec3 far(30'000'000, 0, -30'000'000);
    Studio studio;
    fill(studio.world, Box{{-20, -1, -20}, {20, -1, 20}}.moved(far), "stone");
    const Model cube = block_model(block("bricks"), base_blocks());
    const glm::dmat3 turn = glm::mat3_cast(turn_of(30, 20, 10));
    studio.sun = glm::normalize(dvec3(1, 2, 0.5));
    studio.aim(far + dvec3(1, 4, 5), far + dvec3(0, 1, 0));
    // Twice, so that a shadow map which was kept would be found out.
    for (const dvec3 at : {far + dvec3(0, 1, 0), far + dvec3(1.5, 0.7, 0.5)}) {
        studio.models = {{&cube, at, turn * 2.0}};
        const auto meets = [&](dvec3 from, dvec3 way) {
            return enter_box({{-1, 0, -1}, {1, 2, 1}}, (from - at) * turn, way * turn);
        };
        const FloatImage depth = studio.render(View::depth);
        const FloatImage normals = studio.render(View::normal);
        const FloatImage shadows = studio.render(View::shadow);
        int on_model = 0;
        int in_shadow = 0;
        int wrong = 0;
        studio.for_each_pixel([&](ivec2 pixel) {
            const dvec3 eye = studio.shot.camera.position;
            if (const std::optional<RayHit> hit = meets(eye, studio.ray(pixel))) {
                ++on_model;
                wrong +=
                    std::abs(depth[pixel].x - hit->distance) > 0.01 ||
                            glm::distance(dvec3(normals[pixel]), turn * dvec3(normal_of(hit->side))) > 0.02
                        ? 1
                        : 0;
            } else if (depth[pixel].x > 0 && depth[pixel].x < 12) {
                const bool shaded =
                    meets(eye + studio.ray(pixel) * double{depth[pixel].x}, studio.sun.value_or(dvec3(0)))
                        .has_value();
                in_shadow += shaded ? 1 : 0;
                wrong += shaded != (shadows[pixel].x < 0.5f) ? 1 : 0;
            }
        });
        EXPECT_GT(on_model, 1500);
        EXPECT_GT(in_shadow, 300);
        EXPECT_LT(wrong, 50);
    }
}

}  // namespace
}  // namespace gloam::test
