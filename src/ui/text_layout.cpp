#include "ui/text_layout.h"

#include <algorithm>
#include <span>

namespace gloam::ui {
namespace {

bool is_ideograph(char32_t letter) {
    return letter >= 0x2e80 && letter <= 0x9fff;
}

bool may_break(char32_t before, char32_t after) {
    constexpr std::u32string_view never_first = U" 、。，．！？：；）」』》】";
    return never_first.find(after) == never_first.npos &&
           (before == U' ' || is_ideograph(before) || is_ideograph(after) || before > 0xff00);
}

/// How many glyphs go on the next line.
size_t fitting(std::span<const Glyph> glyphs, float width) {
    size_t last_break = 0;
    float used = 0;
    for (size_t i = 0; i < glyphs.size(); ++i) {
        if (i > 0 && may_break(glyphs[i - 1].letter, glyphs[i].letter)) last_break = i;
        used += glyphs[i].advance;
        if (used > width && i > 0 && glyphs[i].letter != U' ') return last_break > 0 ? last_break : i;
    }
    return glyphs.size();
}

}  // namespace

TextLayout::TextLayout(Fonts& fonts, std::string_view text, const Font& font, float width)
    : line_height(std::round(1.35f * static_cast<float>(font.pixels))),
      baseline(std::round(1.03f * static_cast<float>(font.pixels))) {
    for (size_t start = 0; start <= text.size();) {
        std::string paragraph(text.substr(start, text.find('\n', start) - start));
        start += paragraph.size() + 1;
        std::ranges::replace_if(paragraph, [](unsigned char letter) { return letter < ' '; }, ' ');
        const std::vector<Glyph> shaped = fonts.shape(paragraph, font);
        std::span<const Glyph> rest(shaped);
        do {
            std::span<const Glyph> own = rest.first(fitting(rest, width));
            rest = rest.subspan(own.size());
            while (!rest.empty() && !own.empty() && own.back().letter == U' ')
                own = own.first(own.size() - 1);
            Line& line = lines.emplace_back(Line{{own.begin(), own.end()}});
            for (const Glyph& glyph : own) line.width += glyph.advance;
        } while (!rest.empty());
    }
}

vec2 TextLayout::size() const {
    return {std::ceil(std::ranges::max_element(lines, {}, &Line::width)->width),
            line_height * static_cast<float>(lines.size())};
}

}  // namespace gloam::ui
