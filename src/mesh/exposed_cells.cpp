#include "mesh/exposed_cells.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mesh/exposed_cells.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::CappedTag<uint32_t, 16> tag;

/// `hiders`, moved so that each cell holds the bit of its neighbour on `side`.
void shift_towards(int side, const CellMask& hiders, const CellMask& next, CellMask& shifted) {
    constexpr int last = chunk_side - 1;
    const bool positive = side % 2 == 0;
    if (side / 2 == 0) {
        for (int row = 0; row < chunk_area; row += hn::Lanes(tag)) {
            const auto own = hn::LoadU(tag, &hiders[row]);
            const auto beyond = hn::LoadU(tag, &next[row]);
            hn::StoreU(positive ? hn::Or(hn::ShiftRight<1>(own), hn::ShiftLeft<last>(beyond))
                                : hn::Or(hn::ShiftLeft<1>(own), hn::ShiftRight<last>(beyond)),
                       tag, &shifted[row]);
        }
        return;
    }
    const int step = side / 2 == 1 ? chunk_side : 1;
    const int across = chunk_side / step;
    std::copy_n(&hiders[positive ? step : 0], chunk_area - step, &shifted[positive ? 0 : step]);
    for (int i = 0; i < chunk_side; ++i)
        shifted[i * across + (positive ? last * step : 0)] = next[i * across + (positive ? 0 : last * step)];
}

size_t list_exposed(const CellMask& cells, const CellMask& hiders, const CellMask& next_hiders, int side,
                    CellList& list, Box& bounds) {
    alignas(64) CellMask exposed;
    shift_towards(side, hiders, next_hiders, exposed);

    // Compressing, first rows and then cells, leaves few branches that depend on the terrain.
    std::array<uint32_t, chunk_area + 16> rows;
    size_t row_count = 0;
    for (int row = 0; row < chunk_area; row += hn::Lanes(tag)) {
        const auto bits = hn::AndNot(hn::Load(tag, &exposed[row]), hn::LoadU(tag, &cells[row]));
        hn::Store(bits, tag, &exposed[row]);
        const auto any = hn::Not(hn::Eq(bits, hn::Zero(tag)));
        if (hn::AllFalse(tag, any)) continue;
        hn::StoreU(hn::Compress(hn::Iota(tag, row), any), tag, &rows[row_count]);
        row_count += hn::CountTrue(tag, any);
    }
    if (row_count == 0) return 0;

    size_t count = 0;
    uint32_t used_x = 0;
    uint32_t used_z = 0;
    const auto lane = hn::Iota(tag, 0);
    for (size_t i = 0; i < row_count; ++i) {
        const uint32_t row = rows[i];
        used_x |= exposed[row];
        used_z |= 1u << (row % chunk_side);
        for (uint32_t x = 0; x < chunk_side; x += hn::Lanes(tag)) {
            const uint64_t bits = exposed[row] >> x;
            const auto chosen = hn::LoadMaskBits(tag, reinterpret_cast<const uint8_t*>(&bits));
            hn::StoreU(hn::Compress(hn::Add(lane, hn::Set(tag, row * chunk_side + x)), chosen), tag,
                       &list[count]);
            count += hn::CountTrue(tag, chosen);
        }
    }
    bounds.include(
        {ivec3(std::countr_zero(used_x), rows[0] / chunk_side, std::countr_zero(used_z)),
         ivec3(std::bit_width(used_x) - 1, rows[row_count - 1] / chunk_side, std::bit_width(used_z) - 1)});
    return count;
}

}  // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(list_exposed);

size_t list_exposed_cells(const CellMask& cells, const CellMask& hiders, const CellMask& next_hiders,
                          int side, CellList& list, Box& bounds) {
    return HWY_DYNAMIC_DISPATCH(list_exposed)(cells, hiders, next_hiders, side, list, bounds);
}

}  // namespace gloam
#endif
