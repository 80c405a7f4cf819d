#pragma once

#include <span>

#include "core/math.h"

namespace gloam {

/// Evenly spaced block positions. Samples are stored with x running fastest, then z, then y.
struct NoiseGrid {
    /// `size.x` must be a multiple of this.
    static constexpr int row_multiple = 16;

    ivec3 origin{0};
    ivec3 size{row_multiple, 1, 1};
    int step = 1;

    size_t count() const { return static_cast<size_t>(size.x) * size.y * size.z; }
};

/// Octaves of gradient noise, each with half the wavelength of the one before. Their sum is scaled
/// to lie mostly within ±1.
///
/// A sample depends on the seed and its position alone: not on the grid that it is part of, nor on
/// the processor. Positions are in fixed point, so it is as smooth at the world's edge as at zero.
struct Noise {
    uint64_t seed = 0;
    vec3 wavelength{64};  ///< Of the first octave, in blocks.
    int octaves = 1;
    float gain = 0.5f;  ///< The strength of each octave relative to the one before.
};

/// Three-dimensional Perlin noise. `samples` holds grid.count() values.
void perlin(const Noise& noise, const NoiseGrid& grid, std::span<float> samples);

/// Two-dimensional Simplex noise over x and z. The grid has one layer.
void simplex(const Noise& noise, const NoiseGrid& grid, std::span<float> samples);

}  // namespace gloam
