#pragma once

#include "assets/content.h"
#include "assets/sprites.h"
#include "ui/atlas.h"
#include "ui/text_layout.h"

namespace gloam::ui {

/// sRGB and alpha, each from 0 to 1.
struct Colour : vec4 {
    Colour() : vec4(1) {}
    explicit Colour(uint32_t rgb, float alpha = 1) : vec4(unpack_colour(rgb), alpha) {}
    explicit Colour(vec4 parts) : vec4(parts) {}

    Colour faded(float share) const { return Colour(vec4(x, y, z, w * share)); }
};

struct Rect {
    vec2 at{0};
    vec2 size{0};

    vec2 end() const { return at + size; }
    vec2 middle() const { return at + size / 2.0f; }
    Rect shrunk(vec2 by) const { return {at + by, size - 2.0f * by}; }
    Rect shrunk(float by) const { return shrunk(vec2(by)); }
    bool contains(vec2 point) const {
        return glm::all(glm::greaterThanEqual(point, at)) && glm::all(glm::lessThan(point, end()));
    }
    Rect intersection(const Rect& other) const {
        const vec2 corner = glm::max(at, other.at);
        return {corner, glm::max(glm::min(end(), other.end()) - corner, 0.0f)};
    }
};

enum class Align : uint8_t { start, center, end };

struct TextStyle {
    float size = 17;
    Colour colour;
    bool bold = false;
    std::string font;
    /// Which part of each line is at the x that it is drawn at.
    Align align = Align::start;
    float width = 1e9f;  ///< At which it wraps.
    bool shadow = false;
};

/// Gathers all that is drawn flat in a frame. It counts in units from the top left of a view, which is at
/// least 720 by 540 of them however many pixels it has.
class Canvas {
public:
    Canvas(Fonts& fonts, Content& content) : fonts_(fonts), content_(content) {}

    void begin_frame();
    /// In pixels. A `zoom` above one makes everything larger, and the view fewer units across.
    void set_view(ivec2 corner, ivec2 size, double zoom);
    SpriteBatch take_batch() { return {std::move(sprites_), &atlas_.image(), atlas_.revision()}; }
    /// For when textures, models or fonts have changed.
    void forget() { stale_ = true; }

    vec2 size() const { return view_.size / scale_; }
    vec2 to_units(vec2 pixel) const { return (pixel - view_.at) / scale_; }
    vec2 to_pixels(vec2 point) const { return view_.at + point * scale_; }

    /// With a `border`, only so much of its edge.
    void rect(const Rect& rect, Colour colour, float radius = 0, float border = 0);
    void line(vec2 from, vec2 to, float width, Colour colour);
    /// `at` is on the top of the first line.
    void text(vec2 at, std::string_view text, const TextStyle& style);
    void picture(const std::string& texture, const Rect& rect, Colour tint = Colour());
    /// Of a model, an item or a block, in a square.
    void icon(const std::string& model, const Rect& rect, Colour tint = Colour());

    vec2 measure(std::string_view text, const TextStyle& style);
    /// Where each letter of one line starts, and where the last ends: its byte, and its x.
    std::vector<std::pair<size_t, float>> letter_edges(std::string_view text, const TextStyle& style);

    Content& content() { return content_; }
    Fonts& fonts() { return fonts_; }

    /// Nothing is drawn outside it.
    Rect clip;
    /// The texts of this frame, for tests to look for.
    std::vector<std::string> written;

private:
    Rect snapped(const Rect& rect) const;
    void add(Sprite sprite);
    void add_texels(const Atlas::Entry& entry, const Rect& pixels, Colour tint);
    Font font_of(const TextStyle& style) const;
    const TextLayout& layout_of(std::string_view text, const TextStyle& style);
    void add_glyphs(const TextLayout& layout, vec2 pixel, const TextStyle& style, Colour colour);

    Fonts& fonts_;
    Content& content_;
    Atlas atlas_;
    std::map<std::tuple<Font, float, std::string>, TextLayout> layouts_;
    std::vector<Sprite> sprites_;
    Rect view_;
    float scale_ = 1;
    bool stale_ = false;
};

}  // namespace gloam::ui
