#include "assets/finish.h"

#include <algorithm>

namespace gloam {
namespace {

/// At a texel of a square of `side`, which repeats.
vec4 sample(const Image& image, ivec2 at, int side) {
    return vec4(image[(at + side) % side * image.size / side]) / 255.0f;
}

float brightness(vec4 texel) {
    return glm::dot(vec3(texel), vec3(0.3f, 0.55f, 0.15f)) * texel.w;
}

Rgba8 encode(vec2 tilt, float roughness, std::optional<float> glow) {
    return {glm::clamp(tilt, -1.0f, 1.0f) * 127.0f + 128.5f, roughness * 255 + 0.5f,
            glow ? 1.5f + 254 * std::clamp(*glow, 0.0f, 1.0f) : 0};
}

template <class Texel>
Image paint(int side, Texel texel) {
    Image image{ivec2(side)};
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) image[{x, y}] = texel(ivec2(x, y));
    return image;
}

}  // namespace

Image compose_finish(const FinishMaps& maps) {
    int side = 1;
    for (const Image* map : {maps.normal, maps.height, maps.roughness_map, maps.emissive})
        if (map) side = std::max(side, map->size.x);
    return paint(side, [&](ivec2 at) {
        const auto level = [&](const Image* map, ivec2 step = {}) {
            return brightness(sample(*map, at + step, side));
        };
        vec3 normal = maps.normal ? vec3(sample(*maps.normal, at, side)) * 2.0f - 1.0f : vec3(0, 0, 1);
        if (maps.height) {
            const vec2 fall(level(maps.height, {-1, 0}) - level(maps.height, {1, 0}),
                            level(maps.height, {0, 1}) - level(maps.height, {0, -1}));
            normal += vec3(fall * (maps.depth * static_cast<float>(side) / 2), 0);
        }
        return encode(vec2(normal) / std::max(glm::length(normal), 1e-3f),
                      maps.roughness.value_or(1) * (maps.roughness_map ? level(maps.roughness_map) : 1),
                      maps.emissive
                          ? std::optional((level(maps.emissive) - maps.glow_from) / (1.001f - maps.glow_from))
                          : std::nullopt);
    });
}

Image finish_from_lab_pbr(const Image& normal, const Image& specular) {
    const int side = std::max(normal.size.x, specular.size.x);
    return paint(side, [&](ivec2 at) {
        const vec2 tilt =
            normal.pixels.empty() ? vec2(0) : (vec2(sample(normal, at, side)) * 2.0f - 1.0f) * vec2(1, -1);
        const vec4 shine = specular.pixels.empty() ? vec4(0, 0, 0, 1) : sample(specular, at, side);
        return encode(tilt, 1 - shine.x, shine.w < 1 ? std::optional(shine.w) : std::nullopt);
    });
}

std::vector<Image> finish_mipmaps(const Image& finish, int side) {
    std::vector<Image> levels{paint(side, [&](ivec2 at) { return finish[at * finish.size / side]; })};
    while ((side /= 2) > 0) {
        levels.push_back(paint(side, [&finer = levels.back()](ivec2 at) {
            ivec4 sum(2);
            for (int i = 0; i < 4; ++i) sum += finer[2 * at + ivec2(i % 2, i / 2)];
            return Rgba8(sum / 4);
        }));
    }
    return levels;
}

}  // namespace gloam
