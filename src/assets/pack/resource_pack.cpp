#include "assets/pack/resource_pack.h"

#include <fmt/format.h>

#include "assets/pack/block_models.h"
#include "assets/pack/pack_textures.h"
#include "core/bytes.h"
#include "core/text.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

/// What grey textures are multiplied by on the plains. The climate adjusts it from there.
uint32_t plains_colour(const BlockDefinition& definition) {
    constexpr std::array<uint32_t, 4> by_climate{0, 0x90bc58, 0x76aa30, 0x4074e4};
    if (definition.climate != Climate::none) return by_climate[static_cast<size_t>(definition.climate)];
    return definition.tint == 0xffffff ? by_climate[1] : definition.tint;
}

bool is_whole_cube(const std::vector<QuadPart>& quads) {
    uint32_t sides = 0;
    for (const QuadPart& quad : quads) {
        const Face face = quad_face(quad, false);
        if (face.corners == box_face({}, face.side, 1).corners) sides |= 1u << face.side;
    }
    return quads.size() == side_count && sides == 0x3f;
}

class Dresser {
public:
    Dresser(const std::vector<Path>& packs, TextureLibrary& library)
        : files_(packs), textures_(files_, library) {}

    void dress(const BlockName& name, ImportedLook& look) {
        const auto follows_neighbours = [](const BoxPart& part) { return part.when.has_value(); };
        const bool own_shape_needed =
            look.definition.fluid ||
            (!look.guessed && std::ranges::any_of(look.definition.boxes, follows_neighbours));
        if (!own_shape_needed && apply_model(read_block_model(files_, name), look)) return;
        if (look.guessed) look.pack = name.id;
        apply_textures(look);
    }

private:
    /// Models mark more faces for tinting than Minecraft has colours for.
    bool wants_tint(const ImportedLook& look, const std::string& texture) const {
        return look.definition.climate != Climate::none ||
               ((look.guessed || !look.definition.solid) && textures_.is_grey(texture));
    }

    bool apply_model(const std::vector<ModelQuad>& model, ImportedLook& look) {
        BlockDefinition dressed = look.definition;
        dressed.quads.clear();
        for (const ModelQuad& face : model) {
            const std::optional<std::string> texture = textures_.load(face.texture);
            if (!texture) return false;
            const bool tinted = face.takes_tint && wants_tint(look, *texture);
            const std::string name =
                tinted ? textures_.tinted(*texture, plains_colour(look.definition)) : *texture;
            // Two faces in one place, like the grass on the side of its soil, would fight.
            const auto same = std::ranges::find(dressed.quads, face.corners, &QuadPart::corners);
            if (same != dressed.quads.end() && same->uvs == face.uvs)
                same->texture = textures_.layered(same->texture, name);
            else
                dressed.quads.emplace_back(face).texture = name;
        }
        if (dressed.quads.empty()) return false;

        dressed.boxes.clear();
        dressed.tint = 0xffffff;
        dressed.opacity = 1;
        dressed.draw = Draw::opaque;
        for (const QuadPart& quad : dressed.quads)
            dressed.draw = std::max(dressed.draw, textures_.draw_of(quad.texture));
        dressed.textures.fill(dressed.quads[0].texture);
        dressed.shape = is_whole_cube(dressed.quads) ? Shape::cube : Shape::parts;
        look = {.definition = std::move(dressed)};
        return true;
    }

    /// The first texture that the packs have, of each of `stems` with each of `endings`.
    std::optional<std::string> first_of(std::string_view stems, std::span<const char* const> endings) {
        for (const std::string_view stem : split(stems, ' ')) {
            const size_t colon = stem.find(':') + 1;
            for (const char* ending : endings) {
                for (const char* folder : {"block/", "blocks/"}) {
                    std::optional<std::string> found = textures_.load(
                        fmt::format("{}{}{}{}", stem.substr(0, colon), folder, stem.substr(colon), ending));
                    if (found) return found;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<std::string> side_texture(const ImportedLook& look, int side) {
        static constexpr std::array top{"_top", "_end", "", "_still", "_side"};
        static constexpr std::array bottom{"_bottom", "_top", "_end", "", "_still", "_side"};
        static constexpr std::array upright{"_side", "", "_still"};
        const BlockDefinition& definition = look.definition;
        if (const auto part = look.pack_parts.find(definition.textures[side]); part != look.pack_parts.end())
            return first_of(part->second, std::array{""});
        if (look.pack.empty()) return std::nullopt;
        if (side / 2 != definition.grain_axis || definition.shape == Shape::cross)
            return first_of(look.pack, upright);
        return side == down ? first_of(look.pack, bottom) : first_of(look.pack, top);
    }

    void apply_textures(ImportedLook& look) {
        BlockDefinition dressed = look.definition;
        int found = 0;
        for (int side = 0; side < side_count; ++side) {
            const std::optional<std::string> texture = side_texture(look, side);
            found += texture ? 1 : 0;
            if (!texture) continue;
            // Grass, leaves and water are drawn to be tinted; the soil under grass is not.
            const bool tinted =
                dressed.climate != Climate::none && (side == up || look.definition.draw != Draw::opaque);
            dressed.textures[side] = tinted ? textures_.tinted(*texture, plains_colour(dressed)) : *texture;
            if (dressed.draw == Draw::opaque && textures_.draw_of(*texture) != Draw::opaque)
                dressed.draw = Draw::cutout;
        }
        // A tint is for all sides, so a tinted block changes wholly or not at all.
        if (found == 0 || (found < side_count && dressed.tint != 0xffffff)) return;
        const auto dress_part = [&](PartLook& part) {
            const auto own = look.pack_parts.find(part.texture);
            const std::optional<std::string> texture =
                own == look.pack_parts.end() ? std::nullopt : first_of(own->second, std::array{""});
            if (!part.texture.empty())
                part =
                    texture ? PartLook{*texture} : PartLook{part.texture, part.tint.value_or(dressed.tint)};
        };
        std::ranges::for_each(dressed.boxes, dress_part);
        std::ranges::for_each(dressed.quads, dress_part);
        dressed.tint = 0xffffff;
        look = {.definition = std::move(dressed)};
    }

    PackFiles files_;
    PackTextures textures_;
};

}  // namespace

void use_resource_packs(const std::vector<Path>& packs, BlockRegistry& blocks, TextureLibrary& textures,
                        std::shared_ptr<Omissions> omissions) {
    if (packs.empty()) return;
    blocks.add_importer(
        [dresser = std::make_shared<Dresser>(packs, textures), omissions = std::move(omissions)](
            const BlockName& name, std::optional<ImportedLook>& look) {
            if (!look || name.id.find(':') == std::string::npos) return;
            try {
                dresser->dress(name, *look);
            } catch (const Damaged& damage) {
                omissions->add_damaged(fmt::format("{} in the resource packs: {}", name.id, damage.what()));
            }
        });
}

}  // namespace gloam
