#pragma once

#include <map>
#include <vector>

#include "core/files.h"
#include "render/bake/baked_light.h"

namespace gloam {

/// What a few fixed paths from a zone's points found. Following them again tells, at a hundredth of the cost of
/// a bake, whether anything that lights the zone has changed.
struct Witness {
    vec3 daylight{0};
    vec3 lamplight{0};

    bool agrees_with(const Witness& other) const;
};

/// The baked light of one zone.
struct ZoneLight {
    /// Of its layout, and of the settings and lamps that it was baked with.
    uint64_t key = 0;
    Witness witness;
    std::vector<BakedLight> values;
};

/// A chunk's zones by their numbers, as docs/world-format.md lays them out.
Bytes encode_light(const std::map<int, const ZoneLight*>& zones);
/// It is only a cache, so damage gives none.
std::map<int, ZoneLight> decode_light(ByteView blob);

}  // namespace gloam
