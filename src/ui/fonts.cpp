#include "ui/fonts.h"

#include <fontconfig/fontconfig.h>
#include <ft2build.h>
#include <hb.h>

#include FT_FREETYPE_H

#include <deque>
#include <map>
#include <optional>
#include <utility>

#include "core/bytes.h"

namespace gloam::ui {
namespace {

/// FreeType and HarfBuzz both count in 64ths of a pixel.
constexpr float subpixels = 64;

template <auto destroy>
struct Destroy {
    void operator()(auto* object) const { destroy(object); }
};
template <class T, auto destroy>
using Owned = std::unique_ptr<T, Destroy<destroy>>;

struct Face {
    Owned<hb_blob_t, hb_blob_destroy> file;
    Owned<hb_font_t, hb_font_destroy> shaper;
    Owned<FT_FaceRec, FT_Done_Face> outlines;

    bool has(char32_t letter) const {
        hb_codepoint_t glyph = 0;
        return hb_font_get_nominal_glyph(shaper.get(), letter, &glyph) != 0;
    }
};

struct Letter {
    char32_t code;
    size_t byte;
};

std::vector<Letter> letters_of(std::string_view text) {
    const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
    hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), 0, -1);
    unsigned count = 0;
    const hb_glyph_info_t* decoded = hb_buffer_get_glyph_infos(buffer.get(), &count);
    std::vector<Letter> letters(count);
    for (unsigned i = 0; i < count; ++i) letters[i] = {decoded[i].codepoint, decoded[i].cluster};
    return letters;
}

}  // namespace

struct Fonts::Library {
    Library() {
        FT_Library made = nullptr;
        FT_Init_FreeType(&made);
        freetype.reset(made);
    }

    std::optional<uint32_t> open(hb_blob_t* file, int index) {
        Face face{Owned<hb_blob_t, hb_blob_destroy>(file)};
        unsigned size = 0;
        const char* bytes = hb_blob_get_data(file, &size);
        FT_Face outlines = nullptr;
        if (FT_New_Memory_Face(freetype.get(), reinterpret_cast<const FT_Byte*>(bytes), size, index,
                               &outlines) != 0)
            return std::nullopt;
        face.outlines.reset(outlines);
        if (!FT_IS_SCALABLE(outlines) || !FT_IS_SFNT(outlines)) return std::nullopt;
        face.shaper.reset(
            hb_font_create(Owned<hb_face_t, hb_face_destroy>(hb_face_create(file, index)).get()));
        faces.push_back(std::move(face));
        return faces.size() - 1;
    }

    /// The system's fonts, the nearest to what is wanted first.
    const FcFontSet* candidates(const Font& font) {
        const std::string wanted = std::string(font.name == "mono" ? "monospace" : "Manrope,sans\\-serif") +
                                   (font.bold ? ":bold" : ":medium");
        auto& set = sorted[wanted];
        if (set) return set.get();
        const Owned<FcPattern, FcPatternDestroy> pattern(
            FcNameParse(reinterpret_cast<const FcChar8*>(wanted.c_str())));
        FcConfigSubstitute(config.get(), pattern.get(), FcMatchPattern);
        FcDefaultSubstitute(pattern.get());
        FcResult result{};
        set.reset(FcFontSort(config.get(), pattern.get(), FcTrue, nullptr, &result));
        return set.get();
    }

    std::optional<uint32_t> face_for(char32_t letter, const Font& font) {
        if (const auto own = added.find(font.name); own != added.end() && faces[own->second].has(letter))
            return own->second;
        const FcFontSet* set = candidates(font);
        for (FcPattern* candidate : set ? std::span(set->fonts, set->nfont) : std::span<FcPattern*>()) {
            FcCharSet* letters = nullptr;
            FcChar8* path = nullptr;
            int index = 0;
            FcPatternGetInteger(candidate, FC_INDEX, 0, &index);
            if (FcPatternGetCharSet(candidate, FC_CHARSET, 0, &letters) != FcResultMatch ||
                FcCharSetHasChar(letters, letter) == 0 ||
                FcPatternGetString(candidate, FC_FILE, 0, &path) != FcResultMatch)
                continue;
            const auto [known, is_new] = opened.try_emplace(candidate);
            if (is_new)
                known->second = open(hb_blob_create_from_file(reinterpret_cast<const char*>(path)), index);
            if (known->second) return known->second;
        }
        return std::nullopt;
    }

    void shape_run(std::string_view text, std::span<const Letter> run, size_t end, uint32_t face, int pixels,
                   std::vector<Glyph>& glyphs) const {
        const Owned<hb_buffer_t, hb_buffer_destroy> buffer(hb_buffer_create());
        hb_buffer_add_utf8(buffer.get(), text.data(), static_cast<int>(text.size()), run[0].byte,
                           static_cast<int>(end - run[0].byte));
        hb_buffer_guess_segment_properties(buffer.get());
        hb_font_t* shaper = faces[face].shaper.get();
        hb_font_set_scale(shaper, pixels * static_cast<int>(subpixels), pixels * static_cast<int>(subpixels));
        hb_shape(shaper, buffer.get(), nullptr, 0);
        unsigned count = 0;
        const hb_glyph_info_t* shaped = hb_buffer_get_glyph_infos(buffer.get(), &count);
        const hb_glyph_position_t* places = hb_buffer_get_glyph_positions(buffer.get(), nullptr);
        for (unsigned i = 0; i < count; ++i)
            glyphs.push_back({face, shaped[i].codepoint,
                              vec2(places[i].x_offset, -places[i].y_offset) / subpixels,
                              static_cast<float>(places[i].x_advance) / subpixels, shaped[i].cluster,
                              std::ranges::lower_bound(run, shaped[i].cluster, {}, &Letter::byte)->code});
    }

    Owned<FcConfig, FcConfigDestroy> config{FcInitLoadConfigAndFonts()};
    Owned<FT_LibraryRec_, FT_Done_FreeType> freetype;
    std::map<std::string, Owned<FcFontSet, FcFontSetDestroy>> sorted;
    std::deque<std::string> added_files;
    std::deque<Face> faces;
    std::map<const FcPattern*, std::optional<uint32_t>> opened;
    std::map<std::string, uint32_t> added;
};

Fonts::Fonts() : library_(std::make_unique<Library>()) {}

Fonts::~Fonts() = default;

void Fonts::add(const std::string& name, std::string file) {
    if (library_->added.contains(name) && library_->added_files.back() == file) return;
    const std::string& kept = library_->added_files.emplace_back(std::move(file));
    const std::optional<uint32_t> face = library_->open(
        hb_blob_create(kept.data(), kept.size(), HB_MEMORY_MODE_READONLY, nullptr, nullptr), 0);
    if (!face) throw BadInput(name + " is not a font", "give a .ttf or an .otf");
    library_->added[name] = *face;
}

std::vector<Glyph> Fonts::shape(std::string_view text, const Font& font) {
    const std::optional<uint32_t> usual = library_->face_for(U'a', font);
    if (!usual) throw Error("there is no font to write with", "install fonts-manrope and fonts-wqy-microhei");
    const std::vector<Letter> letters = letters_of(text);
    std::vector<Glyph> glyphs;
    // A run has one face and one script. Spaces, digits and accents go with the letters before them.
    size_t first = 0;
    uint32_t face = *usual;
    hb_script_t script = HB_SCRIPT_COMMON;
    for (size_t i = 0; i < letters.size(); ++i) {
        const hb_script_t own_script = hb_unicode_script(hb_unicode_funcs_get_default(), letters[i].code);
        const bool neutral = own_script == HB_SCRIPT_COMMON || own_script == HB_SCRIPT_INHERITED;
        const bool clings = own_script == HB_SCRIPT_INHERITED || letters[i].code == U' ';
        const uint32_t own_face = clings && library_->faces[face].has(letters[i].code)
                                      ? face
                                      : library_->face_for(letters[i].code, font).value_or(*usual);
        if (i > first &&
            (own_face != face || (!neutral && script != HB_SCRIPT_COMMON && own_script != script)))
            library_->shape_run(text, std::span(letters).first(i).subspan(std::exchange(first, i)),
                                letters[i].byte, face, font.pixels, glyphs);
        face = own_face;
        if (!neutral) script = own_script;
    }
    if (first < letters.size())
        library_->shape_run(text, std::span(letters).subspan(first), text.size(), face, font.pixels, glyphs);
    return glyphs;
}

GlyphImage Fonts::paint(const Glyph& glyph, int pixels, float shift) {
    FT_Face face = library_->faces[glyph.face].outlines.get();
    FT_Vector pen{std::lround(shift * subpixels), 0};
    FT_Set_Pixel_Sizes(face, 0, pixels);
    FT_Set_Transform(face, nullptr, &pen);
    if (FT_Load_Glyph(face, glyph.index, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
        return {};
    const FT_Bitmap& ink = face->glyph->bitmap;
    GlyphImage painted{Image(ivec2(ink.width, ink.rows), Rgba8(255)),
                       {face->glyph->bitmap_left, -face->glyph->bitmap_top}};
    for (int y = 0; y < painted.image.size.y; ++y)
        for (int x = 0; x < painted.image.size.x; ++x)
            painted.image[{x, y}].w = ink.buffer[y * ink.pitch + x];
    return painted;
}

}  // namespace gloam::ui
