#include "render/sky/sky.h"

#include <utility>

#include "render/blocks/materials.h"
#include "render/sky/daylight.h"
#include "render/sky/sky_box.h"

namespace gloam {
namespace {

constexpr int cloud_side = 512;
constexpr double days_in_month = 8;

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

Sky::Sky(gpu::FrameGraph& graph, const TextureLibrary& library)
    : library_(library),
      cloud_map_(graph.device(), {VK_FORMAT_R8G8B8A8_UNORM, ivec2(cloud_side), 1}),
      sampler_(gpu::make_sampler(graph.device(), VK_FILTER_LINEAR, VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                 VK_SAMPLER_ADDRESS_MODE_REPEAT)) {
    upload_layers(graph, cloud_map_, {{0, {paint_clouds()}}});
}

Reader Sky::prepare(Frame& frame) {
    // The phase changes at noon, when no one sees it, and the first night has a full moon.
    const double month = std::max(std::floor(frame.packet.days - 0.5), 0.0) / days_in_month;
    set_daylight(frame.packet.sun_direction, frame.settings.moon_phase.value_or(month), frame.uniforms);
    gpu::Image& box = frame.settings.sky_box.empty() ? frame.blank(1) : prepare_box(frame);
    FrameUniforms& uniforms = frame.uniforms;
    uniforms.light_colour *= frame.settings.sun_brightness;
    uniforms.daylight =
        vec4(uniforms.ambient + uniforms.light_colour * (0.06f + 0.3f * uniforms.light_direction.y), 0);
    return [this, &box](gpu::Pass& pass) -> gpu::Bindings {
        return {{slot_source, pass.read(cloud_map_, sampler_.get())},
                {slot_sky_box, pass.read(box, sampler_.get())}};
    };
}

gpu::Image& Sky::prepare_box(Frame& frame) {
    const std::pair source(frame.settings.sky_box, library_.revision());
    const bool is_new = std::exchange(box_source_, source) != source;
    if (is_new) box_ = as_panorama(library_.find(source.first).frames[0]);
    gpu::Image& image = frame.graph.image("sky box", {VK_FORMAT_R8G8B8A8_SRGB, box_.size, 1});
    if (is_new) upload_layers(frame.graph, image, {{0, {box_}}});
    // A little grey keeps a black patch from outweighing the rest.
    const SkyFit sky([this](vec3 ray) { return panorama_along(box_, ray) + 0.003f; },
                     frame.packet.sun_direction);
    set_sky(sky, frame.uniforms);
    frame.uniforms.ambient = sky.light_on_the_ground();
    return image;
}

}  // namespace gloam
