#pragma once

namespace gloam {

class Content;
class JobPool;
class Presentation;
class TextureLibrary;
namespace script {
class Api;
}

/// All that shows a game, and the hooks of lua/screens.lua. The rules must be bound first.
void bind_view_api(script::Api& api, Presentation& shown, JobPool& pool);

/// Runs the base pack's texture recipes.
void paint_base_textures(TextureLibrary& textures);

// The topics that make up the first.
void bind_textures(script::Api& api, Content& content);
void bind_models(script::Api& api, Presentation& shown, JobPool& pool);
void bind_camera(script::Api& api, Presentation& shown);
void bind_draw(script::Api& api, Presentation& shown);
void bind_lights(script::Api& api, Presentation& shown);
void bind_widgets(script::Api& api, Presentation& shown);
void bind_input(script::Api& api, Presentation& shown);

}  // namespace gloam
