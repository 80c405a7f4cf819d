#pragma once

#include <map>
#include <vector>

#include "core/files.h"
#include "render/bake/baked_light.h"

namespace gloam {

/// The baked light of one zone.
struct ZoneLight {
    /// Of its layout, and of the settings and lamps that it was baked with.
    uint64_t key = 0;
    vec3 sun{0};
    float noise = 0;
    /// What the first paths from a few of its points found. Following them again tells, at a small part of
    /// the cost of a bake, whether anything that lights the zone has changed.
    std::vector<BakedLight> witness;
    std::vector<BakedLight> values;
};

/// A chunk's zones by their numbers, as docs/world-format.md lays them out.
Bytes encode_light(const std::map<int, const ZoneLight*>& zones);
/// It is only a cache, so damage gives none.
std::map<int, ZoneLight> decode_light(ByteView blob);

}  // namespace gloam
