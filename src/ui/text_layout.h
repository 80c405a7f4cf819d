#pragma once

#include "ui/fonts.h"

namespace gloam::ui {

/// Text broken into lines. It counts in pixels.
struct TextLayout {
    struct Line {
        std::vector<Glyph> glyphs;
        float width = 0;
    };

    /// Lines break at newlines and, to fit `width`, after spaces and between Chinese or Japanese letters.
    TextLayout(Fonts& fonts, std::string_view text, const Font& font, float width);

    vec2 size() const;

    std::vector<Line> lines;
    float line_height;
    float baseline;  ///< From the top of a line.
};

}  // namespace gloam::ui
