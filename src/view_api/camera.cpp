#include "view_api/types.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

struct Framing {
    std::optional<dvec3> position;
    std::optional<dvec3> look_at;
    std::optional<double> fov;
};

}  // namespace

template <>
struct script::Lua<Framing> : Record<Framing> {
    static Fields<Framing> fields() {
        return Fields<Framing>("Framing",
                               "Where a view is seen from. What is left out is as the player's eye has it.")
            .add("position", &Framing::position, "With this, the player's own model is drawn too.")
            .add("look_at", &Framing::look_at, "The point in the middle of the view.")
            .add("fov", &Framing::fov, 1, 170, "The vertical field of view, in degrees.");
    }
};

void bind_camera(script::Api& api, Presentation& shown) {
    api.topic("camera", "The view that is being drawn. Unless a game moves it, it is at the player's eye.");
    api.function("camera.set", script::Side::view)
        .doc("Moves the camera, for this frame.")
        .param("framing", "Where to.")
        .example("local eye = camera.get()\ncamera.set({ position = eye - player.look * 5, look_at = eye })")
        .bind([&shown](const Framing& framing) {
            Seat& seat = seat_of(shown);
            seat.camera.position = within_world(framing.position.value_or(seat.camera.position));
            seat.camera.fov_degrees = framing.fov.value_or(seat.camera.fov_degrees);
            if (framing.look_at)
                seat.camera.forward = unit_direction(*framing.look_at - seat.camera.position);
            seat.requests.own_camera = seat.requests.own_camera || framing.position;
        });

    api.function("camera.get", script::Side::view)
        .doc("Tells where the camera is. It moves smoothly between ticks, as `player.eye` does not.")
        .result("position", "In the world.")
        .result("forward", "Of length one.")
        .result("fov", "In degrees.")
        .example("local eye, forward = camera.get()")
        .bind([&shown] {
            const Camera& camera = seat_of(shown).camera;
            return std::tuple(camera.position, camera.forward, camera.fov_degrees);
        });

    api.function("camera.to_screen", script::Side::view)
        .doc("Finds where a point of the world is in the view.")
        .param("point", "In the world.")
        .result("x", "As `draw` counts. Nil if it is behind the camera.")
        .result("y", "Likewise.")
        .example(
            "local x, y = camera.to_screen(vec3(0, 2, -10))\nif x and y then draw.text(\"Goal\", x, y) end")
        .bind([&shown](dvec3 point) {
            const Seat& seat = seat_of(shown);
            const glm::dvec4 clip =
                seat.camera.to_clip(seat.size) * glm::dvec4(point - seat.camera.position, 1);
            const dvec2 at = (dvec2(clip) / clip.w + 1.0) / 2.0 * dvec2(shown.canvas.size());
            return clip.w > 0 ? std::tuple(std::optional(at.x), std::optional(at.y))
                              : std::tuple<std::optional<double>, std::optional<double>>();
        });

    api.function("camera.ray", script::Side::view)
        .doc("Finds the way from the camera through a point of the view.")
        .param("x", "As `draw` counts.")
        .param("y", "Likewise.")
        .result("direction", "Of length one.")
        .example("local hit = world.raycast((camera.get()), camera.ray(100, 100), 200)")
        .bind([&shown](double x, double y) {
            const Seat& seat = seat_of(shown);
            const dvec2 aside =
                (2.0 * dvec2(x, y) / dvec2(shown.canvas.size()) - 1.0) * seat.camera.spread(seat.size);
            return glm::normalize(seat.camera.axes() * dvec3(aside.x, -aside.y, -1));
        });
}

}  // namespace gloam
