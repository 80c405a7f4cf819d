#pragma once

#include <vector>

#include "terrain/noise.h"

namespace gloam {

/// One step of arithmetic on noise. `a` and `b` number earlier nodes.
struct NoiseNode {
    enum class Op : uint8_t {
        constant,
        x,
        y,
        z,
        simplex,
        perlin,
        abs,
        floor,
        sqrt,
        add,
        sub,
        mul,
        div,
        min,
        max
    };

    Op op = Op::constant;
    size_t a = 0;
    size_t b = 0;
    float value = 0;
    Noise noise;

    int operands() const { return op >= Op::add ? 2 : static_cast<int>(op >= Op::abs); }
};

/// Works out the nodes of a graph over one grid, each at most once, a whole grid at a time.
class NoiseSampler {
public:
    NoiseSampler(std::span<const NoiseNode> nodes, uint64_t seed, const NoiseGrid& grid)
        : nodes_(nodes), seed_(seed), grid_(grid), samples_(nodes.size()) {}

    /// One horizontal layer of a node's values. What does not depend on y is worked out for one layer only.
    std::span<const float> layer(size_t node, int y = 0);

private:
    void sample(size_t node);

    std::span<const NoiseNode> nodes_;
    uint64_t seed_;
    NoiseGrid grid_;
    std::vector<std::vector<float>> samples_;
};

}  // namespace gloam
