#pragma once

#include <glm/gtc/quaternion.hpp>

#include <string>
#include <vector>

#include "physics/rigid_world.h"

namespace gloam {

/// Ids rise and are never used again, so a stale one is detectable and their order is that of spawning.
enum class EntityId : uint32_t { none };
constexpr bool is_object(EntityId /*any*/) {
    return true;
}

/// Where something is and how it is turned, in the world.
struct Pose {
    dvec3 position{0};
    glm::dquat turn{1, 0, 0, 0};
    double scale = 1;
};

/// Yaw turns to the right from north, pitch lifts the nose and roll lowers the right side. In degrees.
inline glm::dquat turn_of(double yaw, double pitch, double roll) {
    if (yaw == 0 && pitch == 0 && roll == 0) return {1, 0, 0, 0};
    return glm::angleAxis(glm::radians(yaw), dvec3(0, -1, 0)) *
           glm::angleAxis(glm::radians(pitch), dvec3(1, 0, 0)) *
           glm::angleAxis(glm::radians(roll), dvec3(0, 0, -1));
}

/// The yaw, pitch and roll that give a turn.
inline dvec3 angles_of(const glm::dquat& turn) {
    const dvec3 front = turn * dvec3(0, 0, -1);
    const double yaw = glm::degrees(std::atan2(front.x, -front.z));
    const double pitch = glm::degrees(std::atan2(front.y, std::hypot(front.x, front.z)));
    // Whatever is left is roll, even when the front is straight up and the yaw means nothing.
    const dvec3 right = glm::inverse(turn_of(yaw, pitch, 0)) * turn * dvec3(1, 0, 0);
    return {yaw, pitch, glm::degrees(std::atan2(-right.y, right.x))};
}

/// A thing that is not a block. After a change to its place, size or angles, call Entities::moved.
struct Entity {
    static constexpr double usual_eye_height = 1.62;

    EntityId id = EntityId::none;
    std::string kind;
    Body body{.half_width = 0.25, .height = 0.5};

    double gravity = 28;  ///< Blocks a second, each second.
    double friction = 8;  ///< The share of its speed that the ground takes in a second.
    double bounce = 0;
    double step_height = 0;
    bool collides = true;
    bool flying = false;
    bool is_trigger = false;

    /// With any, it is a rigid body, which turns about its middle.
    double mass = 0;
    RigidShape shape = RigidShape::box;
    double depth = 0;  ///< With none, it is as deep as it is wide.
    dvec3 spin{0};     ///< Degrees a second.

    // What the last tick found.
    bool in_fluid = false;
    double impact = 0;  ///< The speed that it landed at.

    /// With a parent, the angles and the scale count from the parent's, and `offset` places it.
    EntityId parent = EntityId::none;
    dvec3 offset{0};
    double yaw = 0;
    double pitch = 0;
    double roll = 0;
    double scale = 1;

    std::string model;
    uint32_t tint = 0xffffff;
    double glow = 0;
    double opacity = 1;
    Blend blend = Blend::alpha;
    bool visible = true;

    int player = 0;  ///< Whose commands it has, if anyone's.
    dvec3 look{0, 0, -1};
    double eye_height = usual_eye_height;

    // Kept by Entities and the tick.
    Pose pose;
    std::optional<Pose> earlier_pose;  ///< Before the last tick; none if it has just appeared.
    std::vector<EntityId> children;
    std::vector<EntityId> touching;  ///< For a trigger, in order.
    std::optional<ivec3> cell;
    bool awake = true;
    bool absent = false;  ///< Its player is not in the game, or its kind is not defined.
    bool removed = false;
    bool steered = false;

    dvec3 eye() const { return body.position + dvec3(0, eye_height, 0); }
    dvec3 low() const { return body.position - dvec3(body.half_width, 0, body.half_width); }
    dvec3 high() const { return body.position + dvec3(body.half_width, body.height, body.half_width); }
    dvec3 middle() const { return body.position + dvec3(0, body.height / 2, 0); }
    bool is_rigid() const { return mass > 0 && parent == EntityId::none && player == 0 && exists(); }
    bool exists() const { return !removed && !absent; }
};

}  // namespace gloam
