#pragma once

#include "voxel/cell_bytes.h"

namespace gloam {

/// Cell indices, with room past the end for a whole vector.
using CellList = std::array<uint32_t, chunk_volume + chunk_side>;

/// Lists, in order, the `cells` whose neighbour on `side` is not in `hiders`. `next_hiders` belongs
/// to the next chunk on that side. Returns how many there are, and grows `bounds` to hold them.
size_t list_exposed_cells(const CellMask& cells, const CellMask& hiders, const CellMask& next_hiders,
                          int side, CellList& list, Box& bounds);

}  // namespace gloam
