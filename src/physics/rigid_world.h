#pragma once

#include <glm/gtc/quaternion.hpp>

#include <memory>

#include "physics/grid_collision.h"

namespace gloam {

enum class RigidShape : uint8_t { box, ball, capsule };
constexpr std::array<const char*, 3> names_of(RigidShape /*any*/) {
    return {"box", "ball", "capsule"};
}

struct RigidSpec {
    RigidShape shape = RigidShape::box;
    dvec3 size{1};
    double mass = 1;  ///< With none, nothing moves it.
    double gravity = 0;
    double friction = 0;  ///< Its coefficient on blocks.
    double bounce = 0;
    double drag = 0;  ///< The share of its speed that it loses in a second.
    bool collides = true;

    friend bool operator==(const RigidSpec&, const RigidSpec&) = default;
};

struct RigidState {
    dvec3 centre{0};
    glm::dquat turn{1, 0, 0, 0};
    dvec3 velocity{0};
    dvec3 spin{0};  ///< Radians a second, about the world's axes.
};

struct Joint {
    enum class Kind : uint8_t { ball, hinge, slider, fixed };
    /// Counting from a body's middle, or from the world's origin. The axis is its x.
    struct Frame {
        dvec3 position{0};
        glm::dquat turn{1, 0, 0, 0};
    };

    Kind kind = Kind::ball;
    std::array<Frame, 2> frames;
    /// In radians for a hinge, and in blocks for a slider, as is the motor's speed.
    std::optional<dvec2> limits;
    std::optional<double> motor;
    double strength = 0;  ///< The motor's greatest torque or force.
};
constexpr std::array<const char*, 4> names_of(Joint::Kind /*any*/) {
    return {"ball", "hinge", "slider", "fixed"};
}

/// Rigid bodies among the blocks, on Bullet. The same calls give the same motion in any process.
class RigidWorld {
public:
    /// 0 is the blocks.
    using Id = uint32_t;
    static constexpr size_t max_bodies = 4096;
    static constexpr double largest_side = 16;

    /// As `one` feels it. That is a body, and the lesser if both are.
    struct Touch {
        Id one = 0;
        Id other = 0;
        dvec3 normal{0};
        double speed = 0;  ///< At which they were closing.
    };

    RigidWorld();
    ~RigidWorld();

    /// Adds a body, or changes it. Returns whether it did either.
    bool shape(Id id, const RigidSpec& spec);
    void place(Id id, const RigidState& state);
    void push(Id id, dvec3 impulse, dvec3 at);
    /// With its joints.
    void remove(Id id);
    void join(Id one, Id other, const Joint& joint);
    /// Removes the joints that were made with it as `one`.
    void unjoin(Id one);
    /// Upright boxes that bodies rebound from, in place of the last.
    void set_characters(std::span<const std::pair<Id, Bounds>> characters);

    /// Returns all that has touched, in the order of ids. `blocks_changed` is since the last step.
    std::vector<Touch> step(World& world, double seconds, bool blocks_changed);

    RigidState state(Id id) const;
    Bounds bounds(Id id) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gloam
