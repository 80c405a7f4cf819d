#pragma once

#include "core/math.h"

namespace gloam {

/// In a quad's tint, above the colour: the texels along a side of its lightmap.
inline constexpr int lightmap_side_shift = 24;

/// The light that comes to a point other than straight from the sun or a live lamp, as bright as it makes
/// white.
struct TracedLight {
    vec3 daylight{0};  ///< As a multiple of FrameUniforms::daylight.
    vec3 lamplight{0};
    /// How the brightness of each grows as a surface turns that way.
    vec3 daylight_lean{0};
    vec3 lamplight_lean{0};

    void add(const TracedLight& other, float weight);
};

/// The same in one texel, as lightmap.glsl reads it.
struct BakedLight {
    BakedLight() = default;
    explicit BakedLight(const TracedLight& light);
    TracedLight unpacked() const;

    /// Marks a probe that is inside a block.
    static BakedLight buried();
    friend bool operator==(const BakedLight&, const BakedLight&) = default;

    uvec4 words{0};
};

}  // namespace gloam
