#include "ui/canvas.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"

namespace gloam::ui {
namespace {

constexpr vec2 least_view{720, 540};
constexpr size_t max_sprites = size_t{1} << 20;
constexpr size_t max_layouts = 4096;
constexpr size_t max_text_bytes = size_t{1} << 16;
constexpr float largest_glyph = 512;
/// Glyphs are painted at this many places within a pixel, which keeps their spacing even.
constexpr float shifts = 4;

}  // namespace

void Canvas::begin_frame() {
    sprites_.clear();
    written.clear();
    if (stale_ || atlas_.overflowed()) atlas_.clear();
    if (std::exchange(stale_, false)) layouts_.clear();
}

void Canvas::set_view(ivec2 corner, ivec2 size, double zoom) {
    view_ = {corner, size};
    scale_ = std::min(view_.size.x / least_view.x, view_.size.y / least_view.y) * static_cast<float>(zoom);
    clip = {vec2(0), this->size()};
}

Rect Canvas::snapped(const Rect& rect) const {
    const vec2 corner = glm::round(to_pixels(rect.at));
    return {corner, glm::round(to_pixels(rect.end())) - corner};
}

void Canvas::add(Sprite sprite) {
    if (sprite.colour.w <= 0 || sprite.across == vec2(0) || sprite.down == vec2(0)) return;
    if (sprites_.size() == max_sprites)
        throw BadInput("a million shapes have been drawn in one frame", "draw fewer");
    const Rect bounds = snapped(clip);
    sprite.clip = {bounds.at, bounds.end()};
    sprites_.push_back(sprite);
}

void Canvas::add_texels(const Atlas::Entry& entry, const Rect& pixels, Colour tint) {
    if (entry.texels.z > 0)
        add({.corner = pixels.at,
             .across = {pixels.size.x, 0},
             .down = {0, pixels.size.y},
             .texels = entry.texels,
             .colour = tint});
}

void Canvas::rect(const Rect& rect, Colour colour, float radius, float border) {
    if (rect.size.x <= 0 || rect.size.y <= 0) return;
    const Rect pixels = snapped(rect);
    add({.corner = pixels.at,
         .across = {std::max(pixels.size.x, 1.0f), 0},
         .down = {0, std::max(pixels.size.y, 1.0f)},
         .radius = radius * scale_,
         .border = border > 0 ? std::max(std::round(border * scale_), 1.0f) : 0,
         .colour = colour});
}

void Canvas::line(vec2 from, vec2 to, float width, Colour colour) {
    const float half = width * scale_ / 2;
    const vec2 along = (from == to ? vec2(1, 0) : glm::normalize(to - from)) * half;
    const vec2 aside(-along.y, along.x);
    add({.corner = to_pixels(from) - along - aside,
         .across = (to - from) * scale_ + 2.0f * along,
         .down = 2.0f * aside,
         .radius = half,
         .colour = colour});
}

void Canvas::picture(const std::string& texture, const Rect& rect, Colour tint) {
    const auto paint = [&] {
        content_.require_texture(texture);
        const Image& image = content_.textures.find(texture).frames[0];
        if (std::max(image.size.x, image.size.y) > Atlas::max_side / 2)
            throw BadInput(texture + " is more than 2,048 pixels across", "make it smaller");
        return GlyphImage{image};
    };
    add_texels(atlas_.find("picture " + texture, paint), snapped(rect), tint);
}

void Canvas::icon(const std::string& model, const Rect& rect, Colour tint) {
    const Model& found = content_.models.find(model);
    if (!found.picture.empty()) return picture(found.picture, rect, tint);
    const float side = std::clamp(std::round(rect.size.x * scale_), 1.0f, largest_glyph);
    const auto paint = [&] {
        return GlyphImage{paint_icon(found, static_cast<int>(side), content_.blocks, content_.textures)};
    };
    add_texels(atlas_.find(fmt::format("icon {} {}", side, model), paint), {snapped(rect).at, vec2(side)},
               tint);
}

Font Canvas::font_of(const TextStyle& style) const {
    return {style.font, style.bold,
            static_cast<int>(std::clamp(std::round(style.size * scale_), 4.0f, largest_glyph))};
}

const TextLayout& Canvas::layout_of(std::string_view text, const TextStyle& style) {
    if (text.size() > max_text_bytes) throw BadInput("the text is longer than 64 KiB", "show a part of it");
    if (layouts_.size() > max_layouts) layouts_.clear();
    // Half a pixel more, so that text which is given just the width that it measured does not wrap.
    const float width = std::floor(style.width * scale_ + 0.5f);
    const Font font = font_of(style);
    return layouts_.try_emplace({font, width, std::string(text)}, fonts_, text, font, width).first->second;
}

vec2 Canvas::measure(std::string_view text, const TextStyle& style) {
    return layout_of(text, style).size() / scale_;
}

std::vector<std::pair<size_t, float>> Canvas::letter_edges(std::string_view text, const TextStyle& style) {
    std::vector<std::pair<size_t, float>> edges;
    float x = 0;
    for (const Glyph& glyph : layout_of(text, style).lines[0].glyphs) {
        if (edges.empty() || edges.back().first != glyph.byte) edges.emplace_back(glyph.byte, x);
        x += glyph.advance / scale_;
    }
    edges.emplace_back(text.size(), x);
    std::ranges::sort(edges);
    return edges;
}

void Canvas::text(vec2 at, std::string_view text, const TextStyle& style) {
    const TextLayout& layout = layout_of(text, style);
    written.emplace_back(text);
    if (style.shadow)
        add_glyphs(layout, to_pixels(at) + vec2(0, std::max(std::round(scale_ * style.size / 22), 1.0f)),
                   style, Colour(style.colour.y > 0.3f ? 0x0a0a18 : 0xffffff, 0.6f * style.colour.w));
    add_glyphs(layout, to_pixels(at), style, style.colour);
}

void Canvas::add_glyphs(const TextLayout& layout, vec2 pixel, const TextStyle& style, Colour colour) {
    const int size = font_of(style).pixels;
    float y = std::round(pixel.y) + layout.baseline;
    for (const TextLayout::Line& line : layout.lines) {
        float x = std::round(pixel.x - line.width * static_cast<float>(style.align) / 2);
        for (const Glyph& glyph : line.glyphs) {
            const float left = std::round((x + glyph.offset.x) * shifts) / shifts;
            const float shift = left - std::floor(left);
            const Atlas::Entry entry = atlas_.find(
                fmt::format("{} {} {} {}", glyph.face, glyph.index, size, static_cast<int>(shift * shifts)),
                [&] { return fonts_.paint(glyph, size, shift); });
            add_texels(entry,
                       {vec2(std::floor(left), y + std::round(glyph.offset.y)) + vec2(entry.corner),
                        {entry.texels.z, entry.texels.w}},
                       colour);
            x += glyph.advance;
        }
        y += layout.line_height;
    }
}

}  // namespace gloam::ui
