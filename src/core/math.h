#pragma once

#include <glm/glm.hpp>

#include <cstdint>
#include <numbers>

namespace gloam {

// GLSL's names, so that a struct can be declared once for both languages.
using glm::dvec2;
using glm::dvec3;
using glm::ivec2;
using glm::ivec3;
using glm::ivec4;
using glm::mat3;
using glm::mat4;
using glm::uvec2;
using glm::uvec4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

using lvec3 = glm::vec<3, int64_t>;

inline constexpr double pi = std::numbers::pi;

/// Without SSE4, which the program may not assume, std::floor is many instructions.
template <class Integer>
constexpr Integer floor_to(double number) {
    const auto whole = static_cast<Integer>(number);
    return whole - (whole > number ? 1 : 0);
}

/// Scrambles 64 bits so that every input bit affects every output bit (the SplitMix64 finaliser).
constexpr uint64_t scramble(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// Random numbers that are the same on every platform, which the standard distributions are not.
class Random {
public:
    explicit Random(uint64_t seed) : state_(scramble(seed)) {}
    /// An independent stream for each position.
    Random(uint64_t seed, ivec3 at) : Random(seed) {
        for (int axis = 0; axis < 3; ++axis) state_ = scramble(state_ + static_cast<uint32_t>(at[axis]));
    }

    uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15); }
    /// In [0, 1).
    float unit() { return static_cast<float>(bits() >> 40) * 0x1p-24f; }
    /// In [low, high], both included.
    int between(int low, int high) {
        return low + static_cast<int>(((bits() >> 32) * static_cast<uint64_t>(high - low + 1)) >> 32);
    }
    ivec3 between(ivec3 low, ivec3 high) {
        return {between(low.x, high.x), between(low.y, high.y), between(low.z, high.z)};
    }
    bool chance(float probability) { return unit() < probability; }

private:
    uint64_t state_;
};

}  // namespace gloam
