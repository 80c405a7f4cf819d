#pragma once

namespace gloam {

class TextureLibrary;
namespace script {
class Api;
}

/// `textures.*`
void bind_textures(script::Api& api, TextureLibrary& textures);

/// Runs the base pack's texture recipes.
void paint_base_textures(TextureLibrary& textures);

}  // namespace gloam
