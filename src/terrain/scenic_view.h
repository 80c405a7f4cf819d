#pragma once

#include "core/math.h"

namespace gloam {

struct ScenicView {
    dvec3 ground{0};  ///< Open grassland to stand on.
    dvec3 facing{0, 0, -1};
};

/// A spot near the origin of the generated world that looks over water and woods to high ground,
/// lit from the side by an evening sun.
ScenicView find_scenic_view(uint64_t seed);

}  // namespace gloam
