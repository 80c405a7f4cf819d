#pragma once

#include <memory>
#include <string>

#include "assets/image.h"

namespace gloam::ui {

struct Font {
    /// Empty for the interface's own, `mono`, or a name given to Fonts::add.
    std::string name;
    bool bold = false;
    int pixels = 16;

    friend auto operator<=>(const Font&, const Font&) = default;
};

struct Glyph {
    uint32_t face = 0;
    uint32_t index = 0;
    vec2 offset{0};  ///< From the pen, rightward and downward.
    float advance = 0;
    size_t byte = 0;  ///< Where in the text it comes from.
    char32_t letter = 0;
};

struct GlyphImage {
    Image image;      ///< White, with the ink in alpha.
    ivec2 corner{0};  ///< From the pen.
};

/// The system's fonts, and a game's own. A letter that one lacks is taken from another that has it.
class Fonts {
public:
    Fonts();
    Fonts(const Fonts&) = delete;
    Fonts& operator=(const Fonts&) = delete;
    ~Fonts();

    /// In place of any of that name. Throws BadInput if the file is not a font.
    void add(const std::string& name, std::string file);
    /// One line of UTF-8, with its kerning, ligatures and joined letters, from left to right.
    std::vector<Glyph> shape(std::string_view text, const Font& font);
    /// `shift` is a part of a pixel, rightward.
    GlyphImage paint(const Glyph& glyph, int pixels, float shift);

private:
    struct Library;
    std::unique_ptr<Library> library_;
};

}  // namespace gloam::ui
