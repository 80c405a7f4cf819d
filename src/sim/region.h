#pragma once

#include <vector>

#include "voxel/chunk_source.h"

namespace gloam {

/// The chunks that have a point within `radius` blocks of the chunk `centre`.
struct ChunkSphere {
    ChunkPos centre{0};
    int radius = 0;

    /// Its part of one column, after growing it by `margin` chunks on every axis.
    ChunkSpan span(ColumnPos column, int margin = 0) const;

    friend bool operator==(const ChunkSphere&, const ChunkSphere&) = default;
};

/// All that several viewers see. A `margin` grows each sphere by so many chunks.
struct Region {
    std::vector<ChunkSphere> spheres;

    bool contains(ChunkPos chunk, int margin = 0) const;
    bool touches(ColumnPos column, int margin = 0) const;
    /// Of its chunks in one column, from the lowest.
    std::vector<int> heights(ColumnPos column, int margin = 0) const;
    /// The columns that it touches, nearest first.
    std::vector<ColumnPos> columns(int margin = 0) const;
    /// From the nearest centre, in chunks.
    double distance_to(ColumnPos column) const;

    friend bool operator==(const Region&, const Region&) = default;
};

}  // namespace gloam
