#include "physics/rigid_world.h"

#include <map>

#include "physics/block_boxes.h"
#include "physics/bullet.h"

namespace gloam {
namespace {

constexpr int substeps = 2;
/// With the usual ten, a long arm stretches.
constexpr int joint_iterations = 200;
constexpr double touching_gap = 0.01;
constexpr double top_spin = 180;
/// Slower than these, in blocks and radians a second, a body may fall asleep.
constexpr double resting_speed = 0.04;
constexpr double resting_spin = 0.08;
constexpr double rolling_friction = 0.02;

std::unique_ptr<btConvexShape> shape_of(const RigidSpec& spec) {
    const double radius = spec.size.x / 2;
    if (spec.shape == RigidShape::ball) return std::make_unique<btSphereShape>(radius);
    if (spec.shape == RigidShape::capsule)
        return std::make_unique<btCapsuleShape>(radius, std::max(spec.size.y - 2 * radius, 0.0));
    return std::make_unique<btBoxShape>(to_bullet(spec.size / 2.0));
}

void limit_speeds(btRigidBody& body) {
    body.setLinearVelocity(
        to_bullet(glm::clamp(from_bullet(body.getLinearVelocity()), -top_speed, top_speed)));
    body.setAngularVelocity(
        to_bullet(glm::clamp(from_bullet(body.getAngularVelocity()), -top_spin, top_spin)));
}

/// Boxes that do not move.
struct Scenery {
    Scenery(btCollisionWorld& into, std::vector<Bounds> boxes_given, SweepBroadphase::Group group)
        : world(into), boxes(std::move(boxes_given)) {
        for (const Bounds& box : boxes) {
            shapes.push_back(std::make_unique<btBoxShape>(to_bullet((box.high - box.low) / 2.0)));
            compound.addChildShape(to_bullet((box.low + box.high) / 2.0, {1, 0, 0, 0}), shapes.back().get());
        }
        object.setCollisionShape(&compound);
        object.setActivationState(ISLAND_SLEEPING);
        world.addCollisionObject(&object, group, SweepBroadphase::bodies);
    }
    Scenery(const Scenery&) = delete;
    Scenery& operator=(const Scenery&) = delete;
    ~Scenery() { world.removeCollisionObject(&object); }

    btCollisionWorld& world;
    std::vector<Bounds> boxes;
    std::vector<std::unique_ptr<btBoxShape>> shapes;
    btCompoundShape compound{false};
    btCollisionObject object;
};

struct Rigid {
    RigidSpec spec;
    std::unique_ptr<btConvexShape> shape;
    btRigidBody body{0, nullptr, nullptr};
    /// The blocks in `cells`, if there are any.
    std::unique_ptr<Scenery> ground;
    Box cells;
    btVector3 earlier_velocity{0, 0, 0};
};

std::unique_ptr<btTypedConstraint> constraint_of(const Joint& joint, btRigidBody& one, btRigidBody& other) {
    const auto frame = [&](size_t side) {
        return to_bullet(joint.frames[side].position, joint.frames[side].turn);
    };
    if (joint.kind == Joint::Kind::ball)
        return std::make_unique<btPoint2PointConstraint>(one, other, frame(0).getOrigin(),
                                                         frame(1).getOrigin());
    // All six of its axes start locked. Its second body moves in the frame of its first.
    auto constraint = std::make_unique<btGeneric6DofSpring2Constraint>(other, one, frame(1), frame(0));
    for (int axis = 0; axis < 6; ++axis) constraint->setLimit(axis, 0, 0);
    if (joint.kind == Joint::Kind::fixed) return constraint;
    const int axis = joint.kind == Joint::Kind::slider ? 0 : 3;
    // It counts angles and both motors backwards, and takes a low limit above the high one for none.
    const double sense = joint.kind == Joint::Kind::slider ? 1 : -1;
    const dvec2 limits = joint.limits ? *joint.limits * sense : dvec2(0);
    joint.limits ? constraint->setLimit(axis, std::min(limits.x, limits.y), std::max(limits.x, limits.y))
                 : constraint->setLimit(axis, 1, -1);
    constraint->enableMotor(axis, joint.motor.has_value());
    constraint->setTargetVelocity(axis, -joint.motor.value_or(0));
    constraint->setMaxMotorForce(axis, joint.strength);
    return constraint;
}

}  // namespace

struct RigidWorld::Parts {
    struct Joined {
        Id one;
        Id other;
        std::unique_ptr<btTypedConstraint> constraint;
    };

    Parts() {
        world.setGravity({0, 0, 0});
        world.setForceUpdateAllAabbs(false);
        // Parting what overlaps would otherwise add to its speed.
        world.getSolverInfo().m_splitImpulsePenetrationThreshold = -0.001;
    }
    Parts(const Parts&) = delete;
    Parts& operator=(const Parts&) = delete;
    ~Parts() {
        cut([](const Joined&) { return true; });
        for (auto& [id, rigid] : bodies) world.removeRigidBody(&rigid.body);
    }

    template <class Which>
    void cut(Which which) {
        std::erase_if(joints, [&](const Joined& joined) {
            if (!which(joined)) return false;
            joined.constraint->getRigidBodyA().activate();
            joined.constraint->getRigidBodyB().activate();
            world.removeConstraint(joined.constraint.get());
            return true;
        });
    }

    /// What rests on something must fall when that goes.
    void wake_round(const btCollisionObject& object) {
        const btBroadphaseProxy& own = *object.getBroadphaseHandle();
        for (auto& [id, rigid] : bodies)
            if (const btBroadphaseProxy* other = rigid.body.getBroadphaseHandle();
                other &&
                TestAabbAgainstAabb2(own.m_aabbMin, own.m_aabbMax, other->m_aabbMin, other->m_aabbMax))
                rigid.body.activate();
    }

    void lay_ground(World& blocks, Rigid& rigid, double seconds, bool blocks_changed) {
        btRigidBody& body = rigid.body;
        if (rigid.spec.mass == 0 || !rigid.spec.collides || (!body.isActive() && !blocks_changed)) return;
        const dvec3 centre = from_bullet(body.getCenterOfMassPosition());
        const dvec3 ahead = centre + from_bullet(body.getLinearVelocity()) * seconds;
        const double reach = glm::length(rigid.spec.size) / 2 + 0.1;
        const auto cell = [](dvec3 point) {
            return block_of(glm::clamp(point, -1.0 * world_limit, 1.0 * world_limit));
        };
        const Box needed{cell(glm::min(centre, ahead) - reach), cell(glm::max(centre, ahead) + reach)};
        const bool is_within = rigid.cells.contains(needed.low) && rigid.cells.contains(needed.high);
        if (is_within && !blocks_changed) return;
        if (!is_within) rigid.cells = needed.grown(1);
        std::vector<Bounds> boxes = solid_boxes(blocks, rigid.cells);
        if (rigid.ground ? rigid.ground->boxes == boxes : boxes.empty()) return;
        body.activate();
        rigid.ground.reset();
        if (boxes.empty()) return;
        rigid.ground = std::make_unique<Scenery>(world, std::move(boxes), SweepBroadphase::blocks);
        btCollisionObject& object = rigid.ground->object;
        object.setUserIndex(0);
        object.setUserPointer(static_cast<btCollisionObject*>(&body));
        object.setFriction(body.getFriction());
        object.setRestitution(body.getRestitution());
    }

    void note_touches(std::map<std::pair<Id, Id>, Touch>& touches) {
        for (int i = 0; i < dispatcher.getNumManifolds(); ++i) {
            const btPersistentManifold& manifold = *dispatcher.getManifoldByIndexInternal(i);
            for (int k = 0; k < manifold.getNumContacts(); ++k) {
                const btManifoldPoint& point = manifold.getContactPoint(k);
                if (point.getDistance() > touching_gap && point.getAppliedImpulse() == 0) continue;
                Touch touch{static_cast<Id>(manifold.getBody0()->getUserIndex()),
                            static_cast<Id>(manifold.getBody1()->getUserIndex()),
                            from_bullet(point.m_normalWorldOnB)};
                touch.speed = std::max(
                    glm::dot(earlier_velocity(touch.other) - earlier_velocity(touch.one), touch.normal), 0.0);
                if (bodies.contains(touch.other) && (touch.other < touch.one || !bodies.contains(touch.one)))
                    touch = {touch.other, touch.one, -touch.normal, touch.speed};
                Touch& kept = touches.try_emplace({touch.one, touch.other}, touch).first->second;
                kept.speed = std::max(kept.speed, touch.speed);
                if (touch.normal.y > kept.normal.y) kept.normal = touch.normal;
                break;
            }
        }
    }

    dvec3 earlier_velocity(Id id) const {
        const auto found = bodies.find(id);
        return found == bodies.end() ? dvec3(0) : from_bullet(found->second.earlier_velocity);
    }

    btDefaultCollisionConfiguration configuration;
    btCollisionDispatcher dispatcher{&configuration};
    /// Room for each body, its ground, and a character beside it.
    SweepBroadphase broadphase{3 * max_bodies + 1};
    btSequentialImpulseConstraintSolver solver;
    btDiscreteDynamicsWorld world{&dispatcher, &broadphase, &solver, &configuration};
    btRigidBody fixed{0, nullptr, nullptr};
    std::map<Id, Rigid> bodies;
    std::map<Id, std::unique_ptr<Scenery>> characters;
    std::vector<Joined> joints;
};

RigidWorld::RigidWorld() : parts_(std::make_unique<Parts>()) {}
RigidWorld::~RigidWorld() = default;

bool RigidWorld::shape(Id id, const RigidSpec& spec) {
    const auto [found, is_new] = parts_->bodies.try_emplace(id);
    Rigid& rigid = found->second;
    if (!is_new && rigid.spec == spec) return false;
    btRigidBody& body = rigid.body;
    if (!is_new) parts_->world.removeRigidBody(&body);
    rigid.ground.reset();
    rigid.cells = {};
    rigid.spec = spec;
    rigid.shape = shape_of(spec);
    btVector3 inertia;
    rigid.shape->calculateLocalInertia(spec.mass, inertia);
    body.setCollisionShape(rigid.shape.get());
    body.setMassProps(spec.mass, inertia);
    body.setUserIndex(static_cast<int>(id));
    // Bullet multiplies those of the two that touch.
    body.setFriction(std::sqrt(spec.friction));
    body.setRestitution(std::sqrt(spec.bounce));
    body.setRollingFriction(spec.shape == RigidShape::box ? 0 : rolling_friction * body.getFriction());
    body.setDamping(spec.drag, spec.drag);
    body.setSleepingThresholds(resting_speed, resting_spin);
    const double thinnest =
        spec.shape == RigidShape::ball ? spec.size.x : std::min({spec.size.x, spec.size.y, spec.size.z});
    body.setCcdMotionThreshold(thinnest / 2);
    body.setCcdSweptSphereRadius(thinnest * 0.4);
    parts_->world.addRigidBody(&body, SweepBroadphase::bodies,
                               spec.collides ? btBroadphaseProxy::AllFilter : 0);
    body.setGravity({0, -spec.gravity, 0});
    body.activate(spec.mass > 0);
    return true;
}

void RigidWorld::place(Id id, const RigidState& state) {
    btRigidBody& body = parts_->bodies.at(id).body;
    if (!body.isActive()) parts_->wake_round(body);
    const double moves = body.isStaticObject() ? 0 : 1;
    body.setLinearVelocity(to_bullet(state.velocity * moves));
    body.setAngularVelocity(to_bullet(state.spin * moves));
    limit_speeds(body);
    body.setCenterOfMassTransform(to_bullet(state.centre, state.turn));
    body.activate();
    parts_->world.updateSingleAabb(&body);
}

void RigidWorld::push(Id id, dvec3 impulse, dvec3 at) {
    btRigidBody& body = parts_->bodies.at(id).body;
    body.activate();
    body.applyImpulse(to_bullet(impulse), to_bullet(at) - body.getCenterOfMassPosition());
    limit_speeds(body);
}

void RigidWorld::remove(Id id) {
    parts_->cut([&](const Parts::Joined& joined) { return joined.one == id || joined.other == id; });
    btRigidBody& body = parts_->bodies.at(id).body;
    parts_->wake_round(body);
    parts_->world.removeRigidBody(&body);
    parts_->bodies.erase(id);
}

void RigidWorld::join(Id one, Id other, const Joint& joint) {
    btRigidBody& body = parts_->bodies.at(one).body;
    parts_->joints.push_back(
        {one, other, constraint_of(joint, body, other == 0 ? parts_->fixed : parts_->bodies.at(other).body)});
    parts_->joints.back().constraint->setOverrideNumSolverIterations(joint_iterations);
    parts_->world.addConstraint(parts_->joints.back().constraint.get(), true);
    body.activate();
}

void RigidWorld::unjoin(Id one) {
    parts_->cut([&](const Parts::Joined& joined) { return joined.one == one; });
}

void RigidWorld::set_characters(std::span<const std::pair<Id, Bounds>> characters) {
    std::map<Id, std::unique_ptr<Scenery>> before = std::exchange(parts_->characters, {});
    for (const auto& [id, box] : characters.first(std::min(characters.size(), max_bodies)))
        if (auto old = before.extract(id); old && old.mapped()->boxes[0] == box)
            parts_->characters.insert(std::move(old));
    before.clear();
    for (const auto& [id, box] : characters.first(std::min(characters.size(), max_bodies))) {
        std::unique_ptr<Scenery>& scenery = parts_->characters[id];
        if (scenery) continue;
        scenery = std::make_unique<Scenery>(parts_->world, std::vector{box}, SweepBroadphase::characters);
        scenery->object.setUserIndex(static_cast<int>(id));
        scenery->object.setFriction(0);
    }
}

std::vector<RigidWorld::Touch> RigidWorld::step(World& world, double seconds, bool blocks_changed) {
    std::map<std::pair<Id, Id>, Touch> touches;
    for (int step = 0; step < substeps; ++step) {
        for (auto& [id, rigid] : parts_->bodies) {
            rigid.earlier_velocity = rigid.body.getLinearVelocity();
            parts_->lay_ground(world, rigid, seconds / substeps, blocks_changed && step == 0);
        }
        parts_->world.stepSimulation(seconds / substeps, 0);
        parts_->note_touches(touches);
        for (auto& [id, rigid] : parts_->bodies) limit_speeds(rigid.body);
    }
    std::vector<Touch> in_order;
    in_order.reserve(touches.size());
    for (const auto& [pair, touch] : touches) in_order.push_back(touch);
    return in_order;
}

RigidState RigidWorld::state(Id id) const {
    const btRigidBody& body = parts_->bodies.at(id).body;
    const btQuaternion turn = body.getOrientation();
    return {from_bullet(body.getCenterOfMassPosition()),
            {turn.w(), turn.x(), turn.y(), turn.z()},
            from_bullet(body.getLinearVelocity()),
            from_bullet(body.getAngularVelocity())};
}

Bounds RigidWorld::bounds(Id id) const {
    btVector3 low;
    btVector3 high;
    parts_->bodies.at(id).body.getAabb(low, high);
    return {from_bullet(low), from_bullet(high)};
}

}  // namespace gloam
