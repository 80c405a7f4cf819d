#include "voxel/cell_bytes.h"

#include <algorithm>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "voxel/cell_bytes.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

void translate(std::span<const uint8_t> from, std::span<const uint8_t> table, std::span<uint8_t> to) {
#if HWY_TARGET == HWY_SCALAR
    std::ranges::transform(from, to.begin(), [&](uint8_t index) { return table[index]; });
#else
    // A byte shuffle looks up 16 entries, so a longer table takes one for each 16.
    alignas(16) std::array<uint8_t, 256> padded{};
    std::ranges::copy(table, padded.begin());
    const hn::CappedTag<uint8_t, 64> d;
    for (size_t i = 0; i < from.size(); i += hn::Lanes(d)) {
        const auto index = hn::LoadU(d, &from[i]);
        const auto within = hn::And(index, hn::Set(d, 15));
        const auto part = hn::Xor(index, within);
        auto result = hn::Zero(d);
        for (size_t first = 0; first < table.size(); first += 16) {
            const auto found = hn::TableLookupBytes(hn::LoadDup128(d, &padded[first]), within);
            result = hn::IfThenElse(hn::Eq(part, hn::Set(d, first)), found, result);
        }
        hn::StoreU(result, d, &to[i]);
    }
#endif
}

void match(const CellBytes& bytes, uint8_t value, CellMask& mask) {
#if HWY_TARGET == HWY_SCALAR
    mask.fill(0);
    for (int i = 0; i < chunk_volume; ++i) mask[i / 32] |= uint32_t{bytes[i] == value} << (i % 32);
#else
    const hn::ScalableTag<uint8_t> d;
    auto* bits = reinterpret_cast<uint8_t*>(mask.data());
    for (size_t i = 0; i < chunk_volume; i += hn::Lanes(d))
        hn::StoreMaskBits(d, hn::Eq(hn::LoadU(d, &bytes[i]), hn::Set(d, value)), bits + i / 8);
#endif
}

void pack(const CellBytes& bytes, uint8_t* packed) {
    const hn::ScalableTag<uint8_t> d;
    for (size_t i = 0; i < chunk_volume / 2; i += hn::Lanes(d)) {
        auto low = hn::Zero(d);
        auto high = hn::Zero(d);
        hn::LoadInterleaved2(d, &bytes[2 * i], low, high);
        hn::StoreU(hn::Or(low, hn::ShiftLeft<4>(high)), d, packed + i);
    }
}

}  // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(translate);
HWY_EXPORT(match);
HWY_EXPORT(pack);

void translate_bytes(std::span<const uint8_t> from, std::span<const uint8_t> table, std::span<uint8_t> to) {
    HWY_DYNAMIC_DISPATCH(translate)(from, table, to);
}

void match_bytes(const CellBytes& bytes, uint8_t value, CellMask& mask) {
    HWY_DYNAMIC_DISPATCH(match)(bytes, value, mask);
}

bool contains_byte(const CellBytes& bytes, uint8_t value) {
    return std::memchr(bytes.data(), value, bytes.size()) != nullptr;
}

void pack_nibbles(const CellBytes& bytes, std::span<uint8_t, chunk_volume / 2> packed) {
    HWY_DYNAMIC_DISPATCH(pack)(bytes, packed.data());
}

}  // namespace gloam
#endif
