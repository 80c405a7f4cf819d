#include "view_api/types.h"
#include "view_api/view_api.h"

namespace gloam {

template <>
struct script::Lua<Lamp> : Record<Lamp> {
    static Fields<Lamp> fields() {
        Fields<Lamp> fields("Light",
                            "A light that may move. See [Light and shadow](lighting.md#moving-lights).");
        fields.add("kind", &Lamp::kind, "`point` by default.")
            .add("mode", &Lamp::mode,
                 "Where light is [baked](traced-light.md#baking), all of a `baked` one is, and the bounce of "
                 "a "
                 "`mixed` one. Those should keep still. `realtime` by default.")
            .add<dvec3>(
                "direction", [](Lamp& to, dvec3 way) { to.direction = unit_direction(way); },
                "The way that it shines; down by default.")
            .add<ui::Colour>(
                "colour", [](Lamp& to, ui::Colour colour) { to.colour = pack_colour(vec3(colour)); },
                "White by default.");
        Lamp::for_each_number([&](const char* key, auto member, double low, double high, const char* help) {
            fields.add(key, member, low, high, help);
        });
        return fields
            .add("cookie", &Lamp::cookie,
                 "A texture that it shines through. A point light has it on all six sides.")
            .add("shadows", &Lamp::shadows, "If false, it passes through everything.");
    }
};

void bind_lights(script::Api& api, Presentation& shown) {
    api.function("draw.light", script::Side::view)
        .doc("Lights the world, for this frame.")
        .param("at", "Where it is.")
        .param("light", "What it is like.")
        .example("draw.light(player.eye, { kind = \"spot\", direction = player.look, range = 30, brightness "
                 "= 60 })")
        .bind([&shown](dvec3 at, const std::optional<Lamp>& given) {
            std::vector<Lamp>& lamps = seat_of(shown).requests.lamps;
            if (lamps.size() == Lamp::max_count)
                throw BadInput(fmt::format("{} lights have been drawn in one frame", Lamp::max_count),
                               "draw only those near the camera");
            Lamp lamp = given.value_or(Lamp());
            lamp.position = within_world(at);
            shown.content.require_texture(lamp.cookie);
            lamps.push_back(std::move(lamp));
        });
}

}  // namespace gloam
