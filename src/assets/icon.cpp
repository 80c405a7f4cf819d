// Icons are painted once, on the processor, so that they cost a menu no more than any other picture.
#include <algorithm>

#include "assets/model.h"

namespace gloam {
namespace {

constexpr int supersample = 3;

/// Rightward, downward and towards the viewer.
vec3 project(vec3 at) {
    return {0.707f * (at.z - at.x), -0.354f * (at.x + at.z) - 0.866f * at.y,
            0.5f * at.y - 0.612f * (at.x + at.z)};
}

struct Painting {
    Raster<vec4> colours;
    Raster<float> depths;

    /// `corners` are projected, in pixels.
    void add(const Face& face, const std::array<vec3, 4>& corners, const Image& texture) {
        const vec3 u = corners[1] - corners[0];
        const vec3 v = corners[3] - corners[0];
        const glm::mat2 to_pixels{vec2(u), vec2(v)};
        if (glm::determinant(to_pixels) > -1e-6f) return;
        const glm::mat2 to_face = glm::inverse(to_pixels);
        constexpr std::array shades{0.64f, 1.0f, 0.82f};
        const vec3 tint = unpack_colour(face.tint) * std::max(shades[face.side / 2], face.glow);

        Box pixels;
        for (const vec3 corner : corners) pixels.include(ivec3(corner.x, corner.y, 0));
        pixels.intersection({ivec3(0), {colours.size - 1, 0}}).for_each([&](ivec3 pixel) {
            const vec2 at = to_face * (vec2(pixel) + 0.5f - vec2(corners[0]));
            const float depth = corners[0].z + u.z * at.x + v.z * at.y;
            if (glm::clamp(at, -1e-3f, 1.001f) != at || depth < depths[pixel]) return;
            const vec2 uv =
                face.uvs[0] + (face.uvs[1] - face.uvs[0]) * at.x + (face.uvs[3] - face.uvs[0]) * at.y;
            const vec4 texel =
                vec4(texture[glm::clamp(ivec2(uv * vec2(texture.size)), ivec2(0), texture.size - 1)]) /
                255.0f;
            if (texel.w == 0) return;
            colours[pixel] = vec4(vec3(texel) * tint, 1) * std::sqrt(texel.w * face.opacity);
            depths[pixel] = depth;
        });
    }
};

}  // namespace

Image paint_icon(const Model& model, int side, const BlockRegistry& blocks, const TextureLibrary& textures) {
    vec2 low(INFINITY);
    vec2 high(-INFINITY);
    for (const Face& face : model.faces) {
        for (const vec3 corner : face.corners) {
            low = glm::min(low, vec2(project(corner)));
            high = glm::max(high, vec2(project(corner)));
        }
    }
    const ivec2 size(side * supersample);
    const float scale = static_cast<float>(size.x) / std::max({high.x - low.x, high.y - low.y, 1e-3f});
    const vec3 shift(vec2(size) / 2.0f - (low + high) / 2.0f * scale, 0);

    Painting painting{Raster<vec4>(size), Raster<float>(size, -INFINITY)};
    const std::vector<std::string> names = blocks.texture_names();
    for (const Face& face : model.faces) {
        std::array<vec3, 4> corners{};
        std::ranges::transform(face.corners, corners.begin(),
                               [&](vec3 corner) { return project(corner) * scale + shift; });
        painting.add(face, corners, textures.find(names[face.texture]).frames[0]);
    }

    Raster<vec4> sums{ivec2(side)};
    for (int i = 0; i < size.x * size.y; ++i)
        sums[ivec2(i % size.x, i / size.x) / supersample] += painting.colours.pixels[i];
    Image icon(sums.size);
    std::ranges::transform(sums.pixels, icon.pixels.begin(), [](vec4 sum) {
        return Rgba8(vec4(vec3(sum) / std::max(sum.w, 1e-6f), sum.w / (supersample * supersample)) * 255.0f +
                     0.5f);
    });
    return icon;
}

}  // namespace gloam
