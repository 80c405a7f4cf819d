#pragma once

#include <cmath>
#include <vector>

#include "core/math.h"

namespace gloam {

/// Rows of pixels, from the top.
template <class Pixel>
struct Raster {
    Raster() = default;
    explicit Raster(ivec2 dimensions, Pixel fill = Pixel(0))
        : size(dimensions), pixels(static_cast<size_t>(size.x) * size.y, fill) {}

    Pixel& operator[](ivec2 at) { return pixels[static_cast<size_t>(at.y) * size.x + at.x]; }
    const Pixel& operator[](ivec2 at) const { return pixels[static_cast<size_t>(at.y) * size.x + at.x]; }
    friend bool operator==(const Raster&, const Raster&) = default;

    ivec2 size{0};
    std::vector<Pixel> pixels;
};

using Rgba8 = glm::vec<4, uint8_t>;
/// sRGB, with alpha that is not premultiplied.
using Image = Raster<Rgba8>;
/// Linear floats.
using FloatImage = Raster<vec4>;

inline float srgb_to_linear(float encoded) {
    return encoded <= 0.04045f ? encoded / 12.92f : std::pow((encoded + 0.055f) / 1.055f, 2.4f);
}

inline vec3 srgb_to_linear(vec3 encoded) {
    return {srgb_to_linear(encoded.x), srgb_to_linear(encoded.y), srgb_to_linear(encoded.z)};
}

inline float linear_to_srgb(float linear) {
    return linear <= 0.0031308f ? linear * 12.92f : 1.055f * std::pow(linear, 1 / 2.4f) - 0.055f;
}

}  // namespace gloam
