#include "client/camera_path.h"
#include "view_api/types.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

struct Framing {
    std::optional<dvec3> position;
    std::optional<dvec3> look_at;
    std::optional<double> fov;
    double roll = 0;
};

struct CameraKey : Framing {
    std::optional<double> seconds;
};

struct Boom {
    double distance = 5;
    dvec3 offset{0};
    double lag = 0;
    bool avoids_walls = true;
    double yaw = 0;
    double pitch = -20;
};

Camera framed(Camera camera, const Framing& framing) {
    camera.position = within_world(framing.position.value_or(camera.position));
    camera.fov_degrees = framing.fov.value_or(camera.fov_degrees);
    camera.roll_degrees = framing.roll;
    if (framing.look_at) camera.forward = unit_direction(*framing.look_at - camera.position);
    return camera;
}

template <class T>
script::Fields<T>& add_framing(script::Fields<T>& fields) {
    return fields.add("position", &Framing::position, "With this, the player's own model is drawn too.")
        .add("look_at", &Framing::look_at, "The point in the middle of the view.")
        .template add<double>(
            "fov", [](T& to, double fov) { to.fov = script::in_range(fov, 1, 170); },
            "The vertical field of view, in degrees.")
        .add("roll", &Framing::roll, "Degrees clockwise.");
}

/// Puts the camera at the end of a boom that reaches back from `target`.
void hang(Presentation& shown, dvec3 target, dvec3 forward, const Boom& boom) {
    Seat& seat = seat_of(shown);
    const dvec3 right = axes_facing(-forward)[0];
    const dvec3 shift = right * boom.offset.x + dvec3(0, boom.offset.y, 0) +
                        glm::cross(right, dvec3(0, 1, 0)) * boom.offset.z;
    const dvec3 away =
        seat.trail.follow(within_world(target), boom.lag, shown.game_seconds()) + shift - target;
    const auto reach = [&](dvec3 from, dvec3 way, double distance) {
        return boom.avoids_walls ? clear_of_walls(shown.sim.world, from, way, distance)
                                 : from - way * distance;
    };
    const dvec3 pivot = away == dvec3(0) ? target : reach(target, -glm::normalize(away), glm::length(away));
    seat.camera.forward = forward;
    seat.camera.position = within_world(reach(pivot, forward, boom.distance));
    // From inside the player's head, their model would fill the view.
    seat.requests.own_camera = glm::distance(seat.camera.position, target) > 0.8;
}

}  // namespace

template <>
struct script::Lua<Framing> : Record<Framing> {
    static Fields<Framing> fields() {
        Fields<Framing> fields("Framing",
                               "Where a view is seen from. What is left out is as the player's eye has it.");
        return add_framing(fields);
    }
};

template <>
struct script::Lua<CameraKey> : Record<CameraKey> {
    static Fields<CameraKey> fields() {
        Fields<CameraKey> fields("CameraKey",
                                 "A `Framing` on a path. What is left out is as in the key before.");
        return add_framing(fields).add("seconds", &CameraKey::seconds,
                                       "When the camera passes it; by default 4 after the last.");
    }
};

template <>
struct script::Lua<Boom> : Record<Boom> {
    static Fields<Boom> fields() {
        return Fields<Boom>("Boom", "How a camera hangs behind what it looks at.")
            .add("distance", &Boom::distance, 0, 512, "5 by default.")
            .add<dvec3>(
                "offset", [](Boom& to, dvec3 offset) { to.offset = glm::clamp(offset, -512.0, 512.0); },
                "Moves what it looks at: to the camera's right, up, and back.")
            .add("lag", &Boom::lag, 0, 60, "The seconds by which it trails; none by default.")
            .add("avoids_walls", &Boom::avoids_walls,
                 "Whether it comes closer where a block is in the way, as it does by default.")
            .add("yaw", &Boom::yaw, "Of the way that it looks, unless that is the player's.")
            .add("pitch", &Boom::pitch, -90, 90, "Likewise; -20 by default, which is downwards.");
    }
};

namespace {

void bind_rigs(script::Api& api, Presentation& shown) {
    api.function("camera.third_person", script::Side::view)
        .doc("Puts the camera behind the player, looking where they do, for this frame.")
        .param("boom", "How.")
        .example("camera.third_person({ distance = 4, offset = vec3(0.6, 0.2, 0) })")
        .bind([&shown](const std::optional<Boom>& boom) {
            const Camera camera = seat_of(shown).camera;
            hang(shown, camera.position, camera.forward, boom.value_or(Boom()));
        });

    const auto way_of = [](const Boom& boom, double yaw) {
        return turn_of(boom.yaw + yaw, boom.pitch, 0) * dvec3(0, 0, -1);
    };
    api.function("camera.orbit", script::Side::view)
        .doc("Looks at a point from a yaw and a pitch, for this frame.")
        .param("around", "The point.")
        .param("boom", "How.")
        .example("camera.orbit(vec3(0, 70, 0), { yaw = game.time() * 20, distance = 30 })")
        .bind([&shown, way_of](dvec3 around, const std::optional<Boom>& boom) {
            hang(shown, around, way_of(boom.value_or(Boom()), 0), boom.value_or(Boom()));
        });

    api.function("camera.follow", script::Side::view)
        .doc("Looks at an entity, which it follows smoothly between ticks, for this frame.")
        .param("entity", "It looks at the middle of its box.")
        .param("boom", "How.")
        .param("turns", "If true, the yaw counts from the entity's front.")
        .example("camera.follow(player, { distance = 12, pitch = -50, lag = 0.3 })")
        .bind([&shown, way_of](EntityId id, const std::optional<Boom>& boom, std::optional<bool> turns) {
            const Entity& entity = entity_of(shown.sim, id);
            const Pose pose = shown.pose_of(entity);
            const dvec3 front = pose.turn * dvec3(0, 0, -1);
            const double yaw = turns.value_or(false) ? glm::degrees(std::atan2(front.x, -front.z)) : 0;
            hang(shown, pose.position + dvec3(0, entity.body.height / 2, 0),
                 way_of(boom.value_or(Boom()), yaw), boom.value_or(Boom()));
        });

    api.function("camera.path", script::Side::view)
        .doc("Puts the camera on a spline through keys, as a [video's](traced-light.md#videos) is, for this "
             "frame.")
        .param("keys", "At least one, each later than the last.")
        .param("seconds", "How far along.")
        .result("is_over", "Whether that is past the last key.")
        .example("camera.path({\n    { position = vec3(0, 80, 0), look_at = vec3(40, 60, 0) },\n"
                 "    { position = vec3(30, 70, 30), seconds = 6 },\n}, game.time())")
        .bind([&shown](const std::vector<CameraKey>& given, double seconds) {
            Seat& seat = seat_of(shown);
            std::vector<CameraPath::Key> keys;
            std::optional<dvec3> look_at;
            for (CameraKey key : given) {
                look_at = key.look_at = key.look_at ? key.look_at : look_at;
                CameraPath::append(keys, key.seconds,
                                   framed(keys.empty() ? seat.camera : keys.back().camera, key));
            }
            if (keys.empty()) throw BadInput("the path has no keys", "give at least one");
            const CameraPath path(std::move(keys));
            seat.camera = path.at(seconds);
            seat.requests.own_camera = true;
            return seconds >= path.seconds();
        });

    api.function("camera.shake", script::Side::read)
        .doc("Shakes the cameras near a point, and those further off less. It is only seen, and changes no "
             "one's aim.")
        .param("at", "Where.")
        .param("degrees", "How hard, at first.")
        .param("seconds", "How long it takes to die away; 0.5 by default.")
        .example("camera.shake(player.position, 2)")
        .bind([&shown](dvec3 at, double degrees, std::optional<double> seconds) {
            shown.shakes.add(at, script::in_range(degrees, 0, 45),
                             script::in_range(seconds.value_or(0.5), 0.01, 600),
                             static_cast<double>(shown.sim.ticks) * tick_seconds);
        });
}

}  // namespace

void bind_camera(script::Api& api, Presentation& shown) {
    api.topic("camera", "The view that is being drawn. Unless a game moves it, it is at the player's eye.");
    api.function("camera.set", script::Side::view)
        .doc("Moves the camera, for this frame.")
        .param("framing", "Where to.")
        .example("local eye = camera.get()\ncamera.set({ position = eye - player.look * 5, look_at = eye })")
        .bind([&shown](const Framing& framing) {
            Seat& seat = seat_of(shown);
            seat.camera = framed(seat.camera, framing);
            seat.requests.own_camera = seat.requests.own_camera || framing.position;
        });
    bind_rigs(api, shown);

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
