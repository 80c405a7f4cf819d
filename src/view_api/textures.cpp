#include "view_api/view_api.h"

#include <algorithm>

#include "assets/texture_library.h"
#include "script/script.h"

namespace gloam {

void bind_textures(script::Api& api, TextureLibrary& textures) {
    api.function("textures.define", script::Side::view)
        .doc("Makes a square block texture from its pixels.")
        .param("name", "What block definitions call it.")
        .param("pixels", "0xRRGGBBAA for each, row by row from the top left.")
        .example(R"(textures.define("demo:check", { 0x000000ff, 0xffffffff, 0xffffffff, 0x000000ff }))")
        .bind([&textures](const std::string& name, const std::vector<uint32_t>& pixels) {
            Image image{ivec2(static_cast<int>(std::sqrt(pixels.size())))};
            if (pixels.empty() || pixels.size() != image.pixels.size())
                throw BadInput(fmt::format("{} pixels do not make a square", pixels.size()),
                               "give 16 × 16, say");
            std::ranges::transform(pixels, image.pixels.begin(), [](uint32_t rgba) {
                return Rgba8(rgba >> 24, rgba >> 16, rgba >> 8, rgba);
            });
            if (textures.contains(name))
                throw BadInput(fmt::format("the texture '{}' is already defined", name),
                               "choose another name");
            textures.add(name, {{std::move(image)}});
        });
}

void paint_base_textures(TextureLibrary& textures) {
    script::Api api;
    bind_textures(api, textures);
    script::Script(api).require("base.textures");
}

}  // namespace gloam
