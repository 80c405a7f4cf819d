#include "view_api/view_api.h"

#include <algorithm>

#include "assets/content.h"
#include "script/script.h"

namespace gloam {

namespace {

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
    api.topic("textures", "Pictures that are made by code.");
    bind_define(api, [&content](const std::string& name, Texture texture) {
        content.claim("texture", name);
        content.textures.replace(name, std::move(texture));
    });
}

void paint_base_textures(TextureLibrary& textures) {
    script::Api api;
    bind_define(api, [&textures](const std::string& name, Texture texture) {
        textures.add(name, std::move(texture));
    });
    script::Script(api, [](const std::string& path) {
        return GameFiles().read_text(path);
    }).require("base.textures");
}

}  // namespace gloam
