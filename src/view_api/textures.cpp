#include "view_api/view_api.h"

#include <algorithm>

#include "assets/content.h"
#include "assets/finish.h"
#include "core/text.h"
#include "script/script.h"

namespace gloam {

namespace {

struct Finish {
    std::string normal;
    std::string height;
    std::string roughness_map;
    std::string emissive;
    FinishMaps numbers;
};

}  // namespace

template <>
struct script::Lua<Finish> : Record<Finish> {
    static Fields<Finish> fields() {
        const auto number = [](auto member) {
            return [member](Finish& to, double given) {
                to.numbers.*member = static_cast<float>(in_range(given, 0, 1));
            };
        };
        return Fields<Finish>(
                   "Finish",
                   "How a texture takes the light. Each map is the name of another texture, or of itself.")
            .add("normal", &Finish::normal, "A normal map, in which green is up.")
            .add("height", &Finish::height, "A map of bumps: brighter is higher.")
            .add<double>("depth", number(&FinishMaps::depth), "Of those bumps, in blocks; 0.1 by default.")
            .add<double>("roughness", number(&FinishMaps::roughness),
                         "From 0, a mirror, to 1, which is matte and the default.")
            .add("roughness_map", &Finish::roughness_map, "Its brightness multiplies that.")
            .add("emissive", &Finish::emissive, "It glows where this is bright, and nowhere else.")
            .add<double>("glow_from", number(&FinishMaps::glow_from),
                         "The brightness, 0 to 1, at which that begins.");
    }
};

namespace {

/// `require` makes sure that a texture of some name is in the library, and `claim` that it may be changed.
void bind_finish(script::Api& api, TextureLibrary& textures,
                 const std::function<void(const std::string&)>& require,
                 const std::function<void(const std::string&)>& claim) {
    api.function("textures.finish", script::Side::load)
        .doc("Gives a texture normal, roughness and emissive maps. They show if `render.gloss` is on, as it "
             "is above `low`.")
        .param("name", "One of the game's textures.")
        .param("finish", "Its maps.")
        .example("textures.define(\"demo:tile\", { 0x406080ff, 0xa0c0e0ff, 0x406080ff, 0x406080ff })\n"
                 "textures.finish(\"demo:tile\", { height = \"demo:tile\", roughness = 0.3 })")
        .bind([&textures, require, claim](const std::string& name, const Finish& finish) {
            const auto map = [&](const std::string& map_name) -> const Image* {
                require(map_name);
                return map_name.empty() ? nullptr : textures.find(map_name).frames.data();
            };
            FinishMaps maps = finish.numbers;
            maps.normal = map(finish.normal);
            maps.height = map(finish.height);
            maps.roughness_map = map(finish.roughness_map);
            maps.emissive = map(finish.emissive);
            if (!map(name)) throw BadInput("no texture is named", "give its name first");
            claim(name);
            Texture texture = textures.find(name);
            texture.finish = compose_finish(maps);
            textures.replace(name, std::move(texture));
        });
}

void bind_define(script::Api& api, const std::function<void(const std::string&, Texture)>& define) {
    api.function("textures.define", script::Side::load)
        .doc("Makes a square texture from its pixels. A `.png` of the game needs no defining: its path is "
             "its name.")
        .param("name", "What blocks, items and `draw.image` call it.")
        .param("pixels", "0xRRGGBBAA for each, row by row from the top left.")
        .example(R"(textures.define("demo:check", { 0x000000ff, 0xffffffff, 0xffffffff, 0x000000ff }))")
        .bind([define](const std::string& name, const std::vector<uint32_t>& pixels) {
            Image image{ivec2(static_cast<int>(std::sqrt(pixels.size())))};
            if (pixels.empty() || pixels.size() != image.pixels.size())
                throw BadInput(fmt::format("{} pixels do not make a square", pixels.size()),
                               "give 16 × 16, say");
            std::ranges::transform(pixels, image.pixels.begin(), [](uint32_t rgba) {
                return Rgba8(rgba >> 24, rgba >> 16, rgba >> 8, rgba);
            });
            define(name, {{std::move(image)}});
        });
}

}  // namespace

void bind_textures(script::Api& api, Content& content) {
    api.topic("textures", "Pictures that are made by code, and how any texture takes the light.");
    bind_define(api, [&content](const std::string& name, Texture texture) {
        content.claim("texture", name);
        content.textures.replace(name, std::move(texture));
    });
    bind_finish(
        api, content.textures, [&content](const std::string& name) { content.require_texture(name); },
        [&content](const std::string& name) { content.claim("finish of the texture", name); });
}

void paint_base_textures(TextureLibrary& textures) {
    script::Api api;
    bind_define(api, [&textures](const std::string& name, Texture texture) {
        textures.add(name, std::move(texture));
    });
    bind_finish(
        api, textures,
        [&textures](const std::string& name) {
            if (!textures.contains(name)) reject_name("texture", name, textures.names());
        },
        [](const std::string&) {});
    script::Script(api, [](const std::string& path) {
        return GameFiles().read_text(path);
    }).require("base.textures");
}

}  // namespace gloam
