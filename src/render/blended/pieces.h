#pragma once

#include "render/culling/clusters.h"
#include "render/frame.h"

namespace gloam {

/// The see-through faces of a frame's models, cut at the borders of cells so that the grid puts them in order
/// with the blocks and with each other.
struct Pieces {
    explicit Pieces(const Frame& frame);

    std::vector<PiecePlace> places;
    /// `piece_texels` for each, as blended.vert reads them.
    std::vector<uvec4> texels;
};

}  // namespace gloam
