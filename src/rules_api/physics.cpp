#include "rules_api/rules_api.h"
#include "script/api.h"
#include "sim/sim.h"
#include "voxel/checks.h"

namespace gloam {
namespace {

/// As physics.lua describes it.
struct JointOptions {
    Joint::Kind kind = Joint::Kind::ball;
    std::optional<dvec3> at;
    dvec3 axis{0, 1, 0};
    std::optional<double> low;
    std::optional<double> high;
    std::optional<double> motor;
    double strength = 10'000;
};

/// `poses` has the middle and the angles of each body, as they were when they were joined.
Joint joint_of(const JointOptions& options, const std::vector<dvec3>& poses) {
    if (options.axis == dvec3(0)) throw BadInput("the axis has no length", "give a direction");
    if (options.low.has_value() != options.high.has_value() || options.low > options.high)
        throw BadInput("the limits are not a range", "give both `low` and `high`, in that order");
    const double unit = options.kind == Joint::Kind::hinge ? glm::radians(1.0) : 1;
    Joint joint{.kind = options.kind, .strength = options.strength};
    if (options.low && options.high) joint.limits = dvec2(*options.low, *options.high) * unit;
    if (options.motor) joint.motor = *options.motor * unit;
    for (size_t side = 0; side < 2; ++side) {
        const dvec3 angles = poses.at(2 * side + 1);
        const glm::dquat back = glm::inverse(turn_of(angles.x, angles.y, angles.z));
        joint.frames[side] = {back * (within_world(options.at.value_or(poses[0])) - poses[2 * side]),
                              back * glm::dquat(dvec3(1, 0, 0), glm::normalize(options.axis))};
    }
    return joint;
}

}  // namespace

template <>
struct script::Lua<JointOptions> : Record<JointOptions> {
    static Fields<JointOptions> fields() {
        return Fields<JointOptions>("", "")
            .add("kind", &JointOptions::kind, "")
            .add("at", &JointOptions::at, "")
            .add("axis", &JointOptions::axis, "")
            .add("low", &JointOptions::low, "")
            .add("high", &JointOptions::high, "")
            .add("motor", &JointOptions::motor, "")
            .add("strength", &JointOptions::strength, 0, 1e12, "");
    }
};

void bind_physics(script::Api& api, Sim& sim) {
    api.topic("physics", "Joins rigid bodies. See [Physics](physics.md).");
    api.function("Entity:push", script::Side::rules)
        .doc(
            "Gives a rigid body an impulse. For a steady force, give the force times `seconds` in each tick.")
        .param("impulse", "Kilograms times blocks a second.")
        .param("at", "Where, in the world; its middle by default.")
        .example("entities.spawn(\"coin\", player.position, { mass = 2 }):push(vec3(0, 20, 5))")
        .bind([&sim](EntityId id, dvec3 impulse, std::optional<dvec3> at) {
            Entity& entity = entity_of(sim, id);
            sim.dynamics.push(sim.entities, entity, within_world(impulse),
                              within_world(at.value_or(entity.middle())));
        });

    api.internal("join").bind([&sim](EntityId id, std::optional<EntityId> other, const JointOptions& options,
                                     const std::vector<dvec3>& poses) {
        if (poses.size() != 4)
            throw BadInput("a joint has been changed", "leave an entity's `joints` to `join` and `unjoin`");
        sim.dynamics.join(entity_of(sim, id), other ? &entity_of(sim, *other) : nullptr,
                          joint_of(options, poses));
    });
    api.internal("unjoin").bind([&sim](EntityId id) { sim.dynamics.unjoin(entity_of(sim, id)); });
}

}  // namespace gloam
