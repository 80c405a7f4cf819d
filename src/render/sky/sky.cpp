#include "render/sky/sky.h"

#include "render/blocks/materials.h"

namespace gloam {
namespace {

constexpr int cloud_side = 512;

/// Adds smoothly blended random values on a lattice that wraps round the map.
void add_octave(Raster<float>& density, int cells, float strength) {
    Random random(cells);
    Raster<float> lattice{ivec2(cells)};
    for (float& value : lattice.pixels) value = (random.unit() - 0.5f) * strength;
    const int spacing = cloud_side / cells;
    for (int y = 0; y < cloud_side; ++y) {
        const auto down = glm::smoothstep<float>(0, spacing, y % spacing);
        const auto edge = [&](int cell) {
            return glm::mix(lattice[{cell % cells, y / spacing}],
                            lattice[{cell % cells, (y / spacing + 1) % cells}], down);
        };
        for (int cell = 0; cell < cells; ++cell) {
            const float left = edge(cell);
            const float right = edge(cell + 1);
            for (int x = 0; x < spacing; ++x)
                density[{cell * spacing + x, y}] +=
                    glm::mix(left, right, glm::smoothstep<float>(0, spacing, x));
        }
    }
}

/// As heavens.glsl reads it.
Image paint_clouds() {
    Raster<float> density(ivec2(cloud_side), 0.5f);
    float strength = 0.5f;
    for (int cells = 8; cells <= cloud_side / 2; cells *= 2, strength *= 0.58f)
        add_octave(density, cells, strength);
    Image texels(density.size);
    for (int i = 0; i < cloud_side * cloud_side; ++i) {
        const ivec2 at(i % cloud_side, i / cloud_side);
        const auto rise = [&](ivec2 step) {
            return density[(at + step) & (cloud_side - 1)] - density[(at - step) & (cloud_side - 1)];
        };
        texels[at] = Rgba8(
            glm::clamp(vec4(density[at], 0.5f + 1.3f * vec2(rise({3, 0}), rise({0, 3})), 1), 0.0f, 1.0f) *
            255.0f);
    }
    return texels;
}

}  // namespace

Sky::Sky(gpu::FrameGraph& graph)
    : cloud_map_(graph.device(), {VK_FORMAT_R8G8B8A8_UNORM, ivec2(cloud_side), 1}),
      sampler_(gpu::make_sampler(graph.device(), VK_FILTER_LINEAR, VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                 VK_SAMPLER_ADDRESS_MODE_REPEAT)) {
    upload_layers(graph, cloud_map_, {{0, {paint_clouds()}}});
}

gpu::Binding Sky::read_clouds(gpu::Pass& pass) {
    return {slot_source, pass.read(cloud_map_, sampler_.get())};
}

}  // namespace gloam
