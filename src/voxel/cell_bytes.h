#pragma once

#include <array>
#include <span>

#include "voxel/coords.h"

namespace gloam {

/// One byte for each cell of a chunk, in the order of cell_of.
using CellBytes = std::array<uint8_t, chunk_volume>;
/// One bit for each cell: bit x of row `y * 32 + z`.
using CellMask = std::array<uint32_t, chunk_area>;

/// Replaces each byte of `from` with its entry in `table`, which must have one. The two are
/// the same multiple of 64 long, and may be the same bytes.
void translate_bytes(std::span<const uint8_t> from, std::span<const uint8_t> table, std::span<uint8_t> to);

/// The cells whose byte is `value`.
void match_bytes(const CellBytes& bytes, uint8_t value, CellMask& mask);

bool contains_byte(const CellBytes& bytes, uint8_t value);

/// Packs bytes below 16 two to a byte, the earlier in the low half.
void pack_nibbles(const CellBytes& bytes, std::span<uint8_t, chunk_volume / 2> packed);

}  // namespace gloam
