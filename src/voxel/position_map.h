#pragma once

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

#include "core/math.h"

namespace gloam {

struct PositionHash {
    size_t operator()(ivec2 at) const {
        return scramble(uint64_t{static_cast<uint32_t>(at.x)} << 32 | static_cast<uint32_t>(at.y));
    }
    size_t operator()(ivec3 at) const {
        return (*this)(ivec2(at.x, at.z)) + static_cast<uint32_t>(at.y) * 0x9e3779b97f4a7c15;
    }
};

/// Iteration order differs from run to run, so it must never decide anything in the world.
template <class Position, class Value>
using PositionMap = absl::flat_hash_map<Position, Value, PositionHash>;

template <class Position>
using PositionSet = absl::flat_hash_set<Position, PositionHash>;

}  // namespace gloam
