#pragma once

#include "assets/image.h"

namespace gloam {

/// A flat parallelogram, in pixels from the top left of the screen. Laid out as render/overlay/sprite.vert
/// reads it.
struct Sprite {
    vec2 corner{0};
    vec2 across{0};
    vec2 down{0};
    float radius = 0;  ///< Of its corners.
    float border = 0;  ///< If not zero, only this much of its edge is drawn.
    vec4 texels{0};    ///< Left, top, width and height in the atlas. With no width it is plain.
    vec4 colour{1};    ///< sRGB, multiplied into the texels.
    vec4 clip{0};      ///< Left, top, right and bottom.
};

/// All that is drawn flat in one frame, in order. It takes one draw call.
struct SpriteBatch {
    std::vector<Sprite> sprites;
    const Image* atlas = nullptr;
    uint64_t atlas_revision = 0;
};

}  // namespace gloam
