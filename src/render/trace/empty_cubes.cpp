#include "render/trace/empty_cubes.h"

#include <algorithm>

namespace gloam {
namespace {

/// One more would make a word look filled.
constexpr uint8_t largest_side = 15;

/// How many cells are empty from each one on, along x.
std::vector<uint8_t> runs_of(std::span<const uint8_t> filled, size_t width, bool backwards) {
    std::vector<uint8_t> runs(filled.size());
    for (size_t row = 0; row < filled.size(); row += width) {
        uint8_t run = largest_side;
        for (size_t i = 0; i < width; ++i) {
            const size_t cell = row + (backwards ? i : width - 1 - i);
            runs[cell] = run = filled[cell] != 0 ? 0 : std::min<uint8_t>(run + 1, largest_side);
        }
    }
    return runs;
}

uint8_t least(uint8_t first, uint8_t second, uint8_t third) {
    const uint8_t lesser = std::min(first, second);
    return std::min(lesser, third);
}

/// A cube is empty if its edge along x is, and so are the smaller cubes of the six cells that lie ahead in
/// the other rows. No cell of a row waits for another, so this loop runs in vectors.
void sweep_row(const uint8_t* runs, const uint8_t* beside, const uint8_t* over, const uint8_t* across,
               ptrdiff_t ahead, int width, int shift, uint8_t* __restrict sides, uint32_t* __restrict words) {
    for (int x = 0; x < width; ++x) {
        const uint8_t near = least(beside[x], over[x], across[x]);
        const uint8_t far = least(beside[x + ahead], over[x + ahead], across[x + ahead]);
        sides[x] = std::min<uint8_t>(runs[x], std::min(near, far) + 1);
    }
    for (int x = 0; x < width; ++x) words[x] |= static_cast<uint32_t>((sides[x] - 1) & 15) << shift;
}

}  // namespace

void find_empty_cubes(std::span<const uint8_t> filled, ivec3 size, std::vector<uint32_t>& words) {
    words.assign(filled.size(), 0);
    const std::array runs{runs_of(filled, size.x, false), runs_of(filled, size.x, true)};
    const ptrdiff_t pitch = size.x + 2;
    for (int octant = 0; octant < 8; ++octant) {
        const glm::bvec3 backwards(octant & 1, octant & 2, octant & 4);
        // Two layers of the cubes' sides, with a margin, in the order of the sweep.
        std::vector<uint8_t> layer(pitch * (size.z + 1), largest_side);
        std::vector<uint8_t> earlier = layer;
        for (int y = 0; y < size.y; ++y, std::swap(layer, earlier)) {
            for (int z = 0; z < size.z; ++z) {
                const size_t row = (static_cast<size_t>(backwards.y ? y : size.y - 1 - y) * size.z +
                                    (backwards.z ? z : size.z - 1 - z)) *
                                   size.x;
                const ptrdiff_t own = (z + 1) * pitch + 1;
                sweep_row(&runs[octant & 1][row], &layer[own - pitch], &earlier[own], &earlier[own - pitch],
                          backwards.x ? -1 : 1, size.x, 4 * octant, &layer[own], &words[row]);
            }
        }
    }
}

}  // namespace gloam
