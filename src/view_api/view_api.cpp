#include "view_api/view_api.h"

#include "view_api/types.h"

namespace gloam {

EmbeddedFiles view_scripts();

void bind_view_api(script::Api& api, Presentation& shown, JobPool& pool) {
    bind_input(api, shown);
    bind_textures(api, shown.content);
    bind_models(api, shown, pool);
    bind_camera(api, shown);
    bind_draw(api, shown);
    bind_lights(api, shown);
    bind_widgets(api, shown);

    api.topic("screens", "Menus: the ready-made ones, and a game's own.");
    api.internal("seat").bind([&shown] { return shown.seat ? shown.seat->number : 0; });
    api.internal("begin_layer").bind([&shown](std::string_view name, bool is_top) {
        Seat& seat = seat_of(shown);
        seat.ui.set_scope(name);
        seat.ui.live = is_top && !name.empty();
        seat.deaf = !is_top || (seat.ui.editing.id != 0 && !seat.uses_pad);
    });
    api.internal("set_screen").bind([&shown](bool has_screen, bool pauses) {
        seat_of(shown).requests.has_screen = has_screen;
        seat_of(shown).requests.pauses = pauses;
    });
    api.library(view_scripts(), "lua/screens.lua");
}

}  // namespace gloam
