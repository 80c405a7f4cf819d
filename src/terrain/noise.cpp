#include "terrain/noise.h"

#include <array>
#include <cassert>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/noise.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, NoiseGrid::row_multiple> real;
constexpr hn::CappedTag<uint32_t, NoiseGrid::row_multiple> whole;
constexpr hn::CappedTag<int32_t, NoiseGrid::row_multiple> signed_whole;
using Reals = decltype(hn::Zero(real));
using Wholes = decltype(hn::Zero(whole));

// A phase is a lattice coordinate in fixed point. It wraps, and so does the lattice.
constexpr int fraction_bits = 20;
constexpr uint32_t one_cell = 1u << fraction_bits;
constexpr uint32_t x_prime = 0x9e3779b1;
constexpr uint32_t y_prime = 0x85ebca77;
constexpr uint32_t z_prime = 0xc2b2ae3d;

struct Octave {
    uint32_t seed;
    glm::uvec3 offset;
    vec3 frequency;  ///< Phase for each block.
    float amplitude;
    bool first;
};

template <class Visit>
void for_each_octave(const Noise& noise, Visit visit) {
    float total = 0;
    float amplitude = 1;
    for (int i = 0; i < noise.octaves; ++i, amplitude *= noise.gain) total += amplitude * amplitude;
    Random random(noise.seed);
    Octave octave{
        .frequency = float{one_cell} / noise.wavelength, .amplitude = 1 / std::sqrt(total), .first = true};
    for (int i = 0; i < noise.octaves; ++i) {
        octave.seed = random.bits();
        for (int axis = 0; axis < 3; ++axis) octave.offset[axis] = random.bits();
        visit(octave);
        octave.frequency *= 2;
        octave.amplitude *= noise.gain;
        octave.first = false;
    }
}

HWY_INLINE Reals fraction(Wholes phase) {
    const auto bits = hn::BitCast(signed_whole, hn::And(phase, hn::Set(whole, one_cell - 1)));
    return hn::ConvertTo(real, bits) * hn::Set(real, 1.0f / one_cell);
}

HWY_INLINE Wholes cell_key(Wholes phase, uint32_t prime) {
    return hn::ShiftRight<fraction_bits>(phase) * hn::Set(whole, prime);
}

HWY_INLINE Wholes mix_bits(Wholes key) {
    key = hn::Xor(key, hn::ShiftRight<15>(key)) * hn::Set(whole, 0x2c1b3c6d);
    return hn::Xor(key, hn::ShiftRight<16>(key)) * hn::Set(whole, 0x297a2d39);
}

/// One component of a gradient, within ±2^31, from the bits of `hash` below the top `skip`.
template <int skip>
HWY_INLINE Reals component(Wholes hash) {
    return hn::ConvertTo(real, hn::BitCast(signed_whole, hn::ShiftLeft<skip>(hash)));
}

HWY_INLINE Reals lerp(Reals from, Reals to, Reals share) {
    return from + (to - from) * share;
}

HWY_INLINE Reals fade(Reals t) {
    return t * t * t * (t * (t * hn::Set(real, 6) - hn::Set(real, 15)) + hn::Set(real, 10));
}

HWY_INLINE void deposit(const Octave& octave, Reals value, float* out) {
    hn::StoreU(octave.first ? value : value + hn::LoadU(real, out), real, out);
}

HWY_INLINE Wholes positions(int origin, int first, int step) {
    return hn::Iota(whole, first) * hn::Set(whole, step) + hn::Set(whole, origin);
}

/// Where a sample lies along y or z, which is the same for a whole row.
struct AxisSample {
    uint32_t cell;  ///< As a phase.
    float fraction;
    float fade;
};

void sample_axis(const Octave& octave, const NoiseGrid& grid, int axis, std::vector<AxisSample>& samples) {
    samples.resize(grid.size[axis]);
    for (uint32_t i = 0; i < samples.size(); ++i) {
        const uint32_t position = grid.origin[axis] + i * grid.step;
        const uint32_t phase = position * static_cast<uint32_t>(octave.frequency[axis]) + octave.offset[axis];
        const Reals within = fraction(hn::Set(whole, phase));
        samples[i] = {phase & ~(one_cell - 1), hn::GetLane(within), hn::GetLane(fade(within))};
    }
}

constexpr size_t longest_run = 32;

/// The end of the run of samples that share the cell of samples[first].
size_t end_of_cell(const std::vector<AxisSample>& samples, size_t first) {
    size_t end = first + 1;
    while (end < std::min(samples.size(), first + longest_run) && samples[end].cell == samples[first].cell)
        ++end;
    return end;
}

/// A vector of samples along x, and the lattice points on either side of each.
struct PerlinRow {
    Wholes low_key, high_key;
    Reals fraction, fade, scale;
};

/// Two lattice points blended along x. Near that lattice line the noise is linear in y and z.
struct LatticeLine {
    Reals value, y_slope, z_slope;
};

HWY_INLINE LatticeLine blend_along_x(const PerlinRow& row, uint32_t y_cell, uint32_t z_cell) {
    const Wholes line =
        hn::Set(whole, ((y_cell >> fraction_bits) * y_prime) ^ ((z_cell >> fraction_bits) * z_prime));
    const Wholes low = mix_bits(hn::Xor(row.low_key, line));
    const Wholes high = mix_bits(hn::Xor(row.high_key, line));
    const Reals beyond = row.fraction - hn::Set(real, 1);
    return {lerp(component<0>(low) * row.fraction, component<0>(high) * beyond, row.fade) * row.scale,
            lerp(component<8>(low), component<8>(high), row.fade) * row.scale,
            lerp(component<16>(low), component<16>(high), row.fade) * row.scale};
}

/// Hashing is done once for each lattice cell and blending along z once for each row of it, which
/// leaves six operations for a sample.
void perlin_cell(Octave octave, const PerlinRow& row, std::span<const AxisSample> ys,
                 std::span<const AxisSample> zs, ivec3 size, float* out) {
    const LatticeLine low_near = blend_along_x(row, ys[0].cell, zs[0].cell);
    const LatticeLine low_far = blend_along_x(row, ys[0].cell, zs[0].cell + one_cell);
    const LatticeLine high_near = blend_along_x(row, ys[0].cell + one_cell, zs[0].cell);
    const LatticeLine high_far = blend_along_x(row, ys[0].cell + one_cell, zs[0].cell + one_cell);
    // Each row's noise is a + b t + (c + d t) fade(t), for t along y.
    alignas(64) std::array<std::array<std::array<float, NoiseGrid::row_multiple>, 4>, longest_run> terms;
    auto* term = terms.data();
    for (const AxisSample& z : zs) {
        const Reals near = hn::Set(real, z.fraction);
        const Reals far = near - hn::Set(real, 1);
        const Reals share = hn::Set(real, z.fade);
        const Reals low =
            lerp(low_near.value + low_near.z_slope * near, low_far.value + low_far.z_slope * far, share);
        const Reals high =
            lerp(high_near.value + high_near.z_slope * near, high_far.value + high_far.z_slope * far, share);
        const Reals low_slope = lerp(low_near.y_slope, low_far.y_slope, share);
        const Reals high_slope = lerp(high_near.y_slope, high_far.y_slope, share);
        hn::Store(low, real, (*term)[0].data());
        hn::Store(low_slope, real, (*term)[1].data());
        hn::Store(high - high_slope - low, real, (*term)[2].data());
        hn::Store(high_slope - low_slope, real, (*term++)[3].data());
    }
    // Going along z first keeps the writes out of each other's way in the cache.
    for (const AxisSample& y : ys) {
        const Reals t = hn::Set(real, y.fraction);
        const Reals share = hn::Set(real, y.fade);
        for (size_t z = 0; z < zs.size(); ++z) {
            const auto load = [&](int index) HWY_ATTR { return hn::Load(real, terms[z][index].data()); };
            deposit(octave, load(0) + load(1) * t + (load(2) + load(3) * t) * share, out + z * size.x);
        }
        out += static_cast<size_t>(size.x) * size.z;
    }
}

void perlin_octave(const Octave& octave, const NoiseGrid& grid, float* samples) {
    // Gradients fill a cube; this gives the noise a standard deviation of about 0.35.
    constexpr float scale = 1.85f * 0x1p-31f;
    static thread_local std::vector<AxisSample> ys;
    static thread_local std::vector<AxisSample> zs;
    sample_axis(octave, grid, 1, ys);
    sample_axis(octave, grid, 2, zs);
    for (size_t y = 0, y_end = 0; y < ys.size(); y = y_end) {
        y_end = end_of_cell(ys, y);
        for (size_t z = 0, z_end = 0; z < zs.size(); z = z_end) {
            z_end = end_of_cell(zs, z);
            for (int x = 0; x < grid.size.x; x += hn::Lanes(real)) {
                const Wholes phase = positions(grid.origin.x, x, grid.step) *
                                         hn::Set(whole, static_cast<uint32_t>(octave.frequency.x)) +
                                     hn::Set(whole, octave.offset.x);
                const Wholes seed = hn::Set(whole, octave.seed);
                const PerlinRow row{cell_key(phase, x_prime) + seed,
                                    cell_key(phase + hn::Set(whole, one_cell), x_prime) + seed,
                                    fraction(phase), fade(fraction(phase)),
                                    hn::Set(real, scale * octave.amplitude)};
                perlin_cell(octave, row, std::span(ys).subspan(y, y_end - y),
                            std::span(zs).subspan(z, z_end - z), grid.size,
                            samples + (y * grid.size.z + z) * grid.size.x + x);
            }
        }
    }
}

/// What a lattice point adds at offset (x, z) from it.
HWY_INLINE Reals simplex_corner(Wholes hash, Reals x, Reals z) {
    const Reals reach = hn::Max(hn::Set(real, 0.5f) - x * x - z * z, hn::Zero(real));
    const Reals squared = reach * reach;
    return squared * squared * (component<0>(hash) * x + component<10>(hash) * z);
}

/// One lattice cell's four hashes, kept while sample after sample falls in it.
class SimplexCell {
public:
    explicit SimplexCell(uint32_t seed) : seed_(seed) { move_to(hn::Zero(whole), hn::Zero(whole)); }

    HWY_INLINE void move_to(Wholes u, Wholes v) {
        u_ = u;
        v_ = v;
        const Wholes u0 = cell_key(u, x_prime) + hn::Set(whole, seed_);
        const Wholes u1 = cell_key(u + hn::Set(whole, one_cell), x_prime) + hn::Set(whole, seed_);
        const Wholes v0 = cell_key(v, z_prime);
        const Wholes v1 = cell_key(v + hn::Set(whole, one_cell), z_prime);
        near = mix_bits(hn::Xor(u0, v0));
        along_u = mix_bits(hn::Xor(u1, v0));
        along_v = mix_bits(hn::Xor(u0, v1));
        far = mix_bits(hn::Xor(u1, v1));
    }
    HWY_INLINE bool holds(Wholes u, Wholes v) const {
        const Wholes moved = hn::ShiftRight<fraction_bits>(hn::Or(hn::Xor(u, u_), hn::Xor(v, v_)));
        return hn::AllTrue(whole, hn::Eq(moved, hn::Zero(whole)));
    }

    Wholes near, along_u, along_v, far;

private:
    uint32_t seed_;
    Wholes u_, v_;
};

void simplex_octave(Octave octave, NoiseGrid grid, float* samples) {
    constexpr float skew = 0.36602540f;    // (√3 - 1) / 2
    constexpr float unskew = 0.21132487f;  // (3 - √3) / 6
    constexpr float scale = 80 * 0x1p-31f;
    const auto along = static_cast<uint32_t>(octave.frequency.x * (1 + skew));
    const auto across = static_cast<uint32_t>(octave.frequency.x * skew);
    const Reals one = hn::Set(real, 1);
    const Reals step = hn::Set(real, unskew);
    SimplexCell cell(octave.seed);
    for (int first = 0; first < grid.size.x; first += hn::Lanes(real)) {
        const Wholes x = positions(grid.origin.x, first, grid.step);
        Wholes u = x * hn::Set(whole, along) + hn::Set(whole, grid.origin.z * across + octave.offset.x);
        Wholes v = x * hn::Set(whole, across) + hn::Set(whole, grid.origin.z * along + octave.offset.z);
        for (size_t row = 0; row < static_cast<size_t>(grid.size.z); ++row) {
            if (!cell.holds(u, v)) cell.move_to(u, v);
            const Reals shift = (fraction(u) + fraction(v)) * step;
            const Reals dx = fraction(u) - shift;
            const Reals dz = fraction(v) - shift;
            const auto lower = hn::Gt(dx, dz);
            const Wholes middle = hn::IfThenElse(hn::RebindMask(whole, lower), cell.along_u, cell.along_v);
            const Reals sum = simplex_corner(cell.near, dx, dz) +
                              simplex_corner(middle, dx - hn::IfThenElseZero(lower, one) + step,
                                             dz - hn::IfThenZeroElse(lower, one) + step) +
                              simplex_corner(cell.far, dx - one + step + step, dz - one + step + step);
            deposit(octave, sum * hn::Set(real, scale * octave.amplitude),
                    samples + row * grid.size.x + first);
            u += hn::Set(whole, grid.step * across);
            v += hn::Set(whole, grid.step * along);
        }
    }
}

void fill_perlin(const Noise& noise, const NoiseGrid& grid, float* samples) {
    for_each_octave(noise, [&](const Octave& octave) { perlin_octave(octave, grid, samples); });
}

void fill_simplex(const Noise& noise, const NoiseGrid& grid, float* samples) {
    for_each_octave(noise, [&](const Octave& octave) { simplex_octave(octave, grid, samples); });
}

}  // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(fill_perlin);
HWY_EXPORT(fill_simplex);

void perlin(const Noise& noise, const NoiseGrid& grid, std::span<float> samples) {
    assert(samples.size() >= grid.count() && grid.size.x % NoiseGrid::row_multiple == 0);
    HWY_DYNAMIC_DISPATCH(fill_perlin)(noise, grid, samples.data());
}

void simplex(const Noise& noise, const NoiseGrid& grid, std::span<float> samples) {
    assert(samples.size() >= grid.count() && grid.size.x % NoiseGrid::row_multiple == 0 && grid.size.y == 1);
    HWY_DYNAMIC_DISPATCH(fill_simplex)(noise, grid, samples.data());
}

}  // namespace gloam
#endif
