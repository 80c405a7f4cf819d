#include "terrain/noise_graph.h"

#include <algorithm>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "terrain/noise_graph.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<float, NoiseGrid::row_multiple> real;
using Reals = decltype(hn::Zero(real));

/// Targets differ in what Min and Max make of a NaN, so these compare instead.
HWY_INLINE Reals combined(NoiseNode::Op op, Reals a, Reals b) {
    switch (op) {
        case NoiseNode::Op::abs: return hn::Abs(a);
        case NoiseNode::Op::floor: return hn::Floor(a);
        case NoiseNode::Op::sqrt: return hn::Sqrt(hn::Abs(a));
        case NoiseNode::Op::add: return hn::Add(a, b);
        case NoiseNode::Op::sub: return hn::Sub(a, b);
        case NoiseNode::Op::mul: return hn::Mul(a, b);
        case NoiseNode::Op::div: return hn::Div(a, b);
        case NoiseNode::Op::min: return hn::IfThenElse(hn::Lt(a, b), a, b);
        default: return hn::IfThenElse(hn::Lt(a, b), b, a);
    }
}

void combine(NoiseNode::Op op, std::span<const float> a, std::span<const float> b, float* result) {
    for (size_t i = 0; i < a.size(); i += hn::Lanes(real))
        hn::StoreU(combined(op, hn::LoadU(real, &a[i]), hn::LoadU(real, &b[i])), real, result + i);
}

}  // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(combine);

std::span<const float> NoiseSampler::layer(size_t node, int y) {
    if (samples_[node].empty()) sample(node);
    const size_t area = static_cast<size_t>(grid_.size.x) * grid_.size.z;
    return std::span(samples_[node]).subspan(samples_[node].size() > area ? area * y : 0, area);
}

void NoiseSampler::sample(size_t node) {
    using Op = NoiseNode::Op;
    const NoiseNode& own = nodes_[node];
    const size_t second = own.operands() == 2 ? own.b : own.a;
    const size_t area = static_cast<size_t>(grid_.size.x) * grid_.size.z;
    const auto is_tall = [&](size_t operand) { return layer(operand).size() < samples_[operand].size(); };
    NoiseGrid grid = grid_;
    if (own.operands() > 0 ? !is_tall(own.a) && !is_tall(second) : own.op != Op::y && own.op != Op::perlin)
        grid.size.y = 1;

    std::vector<float>& values = samples_[node];
    values.resize(grid.count(), own.value);
    Noise noise = own.noise;
    noise.seed += scramble(seed_);
    if (own.op == Op::simplex) return simplex(noise, grid, values);
    if (own.op == Op::perlin) return perlin(noise, grid, values);
    for (int y = 0; y < grid.size.y; ++y) {
        float* row = &values[area * y];
        if (own.operands() > 0) HWY_DYNAMIC_DISPATCH(combine)(own.op, layer(own.a, y), layer(second, y), row);
        if (own.op == Op::y) std::fill_n(row, area, static_cast<float>(grid.origin.y + y * grid.step));
    }
    for (int i = 0; (own.op == Op::x || own.op == Op::z) && i < static_cast<int>(area); ++i)
        values[i] = static_cast<float>(own.op == Op::x ? grid.origin.x + i % grid.size.x * grid.step
                                                       : grid.origin.z + i / grid.size.x * grid.step);
}

}  // namespace gloam
#endif
