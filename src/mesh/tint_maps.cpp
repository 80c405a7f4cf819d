#include "mesh/tint_maps.h"

#include <utility>

namespace gloam {
namespace {

constexpr TintMap neutral_map = [] {
    TintMap map{};
    map.fill(Tints::neutral);
    return map;
}();

/// Blends all three channels at once, at four evenly spaced points between two samples.
uint32_t blend(uint32_t from, uint32_t to, uint32_t point) {
    const uint32_t share = 2 * point + 1;
    const auto channels = [&](uint32_t mask) {
        return ((from & mask) * (8 - share) + (to & mask) * share) / 8 & mask;
    };
    return channels(0xff00ff) | channels(0x00ff00);
}

}  // namespace

const TintMap& TintMaps::map(Climate climate) {
    if (climate == Climate::none || !around_.tints[4]) return neutral_map;
    const size_t index = static_cast<size_t>(climate) - 1;
    TintMap& map = maps_[index];
    if (std::exchange(made_[index], true)) return map;

    // Samples lie at the middles of their squares, so the first is two stacks before the chunk.
    constexpr int lead = Tints::spacing / 2;
    std::array<std::array<uint32_t, chunk_side + Tints::spacing>, Tints::side + 2> rows{};
    for (int z = -1; z <= Tints::side; ++z) {
        uint32_t from = sample({-1, z}, index);
        for (int x = 0; x <= Tints::side; ++x) {
            const uint32_t to = sample({x, z}, index);
            for (int point = 0; point < Tints::spacing; ++point)
                rows[z + 1][x * Tints::spacing + point] = blend(from, to, point);
            from = to;
        }
    }
    for (int z = 0; z < chunk_side; ++z) {
        const int row = (z + lead) / Tints::spacing;
        for (int x = 0; x < chunk_side; ++x)
            map[z * chunk_side + x] =
                blend(rows[row][x + lead], rows[row + 1][x + lead], (z + lead) % Tints::spacing);
    }
    return map;
}

uint32_t TintMaps::sample(ivec2 at, size_t climate) const {
    const ivec2 column = (at + Tints::side) / Tints::side;
    const Tints* tints = around_.tints[column.y * 3 + column.x].get();
    const ivec2 within = tints ? at & (Tints::side - 1) : glm::clamp(at, 0, Tints::side - 1);
    return (tints ? *tints : *around_.tints[4]).samples[within.y * Tints::side + within.x][climate];
}

}  // namespace gloam
