#include "sim/dynamics.h"

#include <algorithm>

#include "core/error.h"
#include "sim/command.h"
#include "sim/motion.h"

namespace gloam {
namespace {

/// Blocks a tick.
constexpr double unburying_speed = 0.1;
/// Entity::friction, where the coefficient is 1.
constexpr double full_friction = 16;
constexpr double water_density = 1000;
constexpr double water_drag = 0.85;
/// Characters walk through what is lighter.
constexpr double lightest_obstacle = 5;
constexpr double pushing_force = 1500;
constexpr double pushing_speed = 2;
/// Bodies meet a character's box less this, so that what it stands on or pushes is not held back by it.
constexpr dvec3 character_inset(0.05, 0.3, 0.05);

RigidWorld::Id number_of(EntityId id) {
    return static_cast<RigidWorld::Id>(id);
}

bool is_character(const Entity& entity) {
    return entity.step_height > 0 && entity.collides && !entity.is_rigid() && entity.parent == EntityId::none;
}

std::array<dvec3, 4> said_by(const Entity& entity) {
    return {entity.body.position, {entity.yaw, entity.pitch, entity.roll}, entity.body.velocity, entity.spin};
}

RigidSpec spec_of(const Entity& entity) {
    const double width = 2 * entity.body.half_width;
    const dvec3 size(width, entity.body.height, entity.depth > 0 ? entity.depth : width);
    const double lift =
        entity.in_fluid ? std::min(water_density * size.x * size.y * size.z / entity.mass, 1.5) : 0;
    return {.shape = entity.shape,
            .size = size,
            .mass = entity.awake ? entity.mass : 0,
            .gravity = entity.flying ? 0 : entity.gravity * (1 - lift),
            .friction = entity.friction / full_friction,
            .bounce = entity.bounce,
            .drag = entity.in_fluid ? water_drag : 0,
            .collides = entity.collides};
}

void feel_surroundings(World& world, Entity& entity) {
    const Block& around = world.block_at(block_of(entity.middle()));
    entity.in_fluid = around.is_wet();
    // From deep inside, the solver knows no way out, and would let it sink for ever.
    if (!entity.collides || !around.definition.solid || around.group != Group::cubes) return;
    entity.body.position.y += unburying_speed;
    entity.body.velocity = entity.spin = dvec3(0);
}

/// Whether the entity's box would reach into `bounds`, seen from above.
bool is_over(const Entity& entity, const Bounds& bounds, dvec3 shift = dvec3(0)) {
    const dvec3 overlap =
        glm::min(entity.high() + shift, bounds.high) - glm::max(entity.low() + shift, bounds.low);
    return overlap.x > 1e-3 && overlap.z > 1e-3;
}

}  // namespace

void Dynamics::write(Entity& entity) {
    if (!entity.is_rigid()) throw BadInput("it is not a rigid body", "give it a mass, and no parent");
    if (!rigid_) rigid_ = std::make_unique<RigidWorld>();
    const bool is_reshaped = rigid_->shape(number_of(entity.id), spec_of(entity));
    const Said said = said_by(entity);
    if (std::exchange(known_[entity.id].said, said) == said && !is_reshaped) return;
    rigid_->place(number_of(entity.id), {entity.middle(), turn_of(entity.yaw, entity.pitch, entity.roll),
                                         entity.body.velocity, glm::radians(entity.spin)});
    known_[entity.id].bounds = rigid_->bounds(number_of(entity.id));
}

void Dynamics::read(Entities& entities, Entity& entity) {
    if (!entity.awake) return;
    const RigidState state = rigid_->state(number_of(entity.id));
    entity.body.position =
        glm::clamp(state.centre - dvec3(0, entity.body.height / 2, 0), -1.0 * world_limit, 1.0 * world_limit);
    entity.body.velocity = state.velocity;
    entity.spin = glm::degrees(state.spin);
    const dvec3 angles = angles_of(state.turn);
    std::tie(entity.yaw, entity.pitch, entity.roll) = std::tuple(angles.x, angles.y, angles.z);
    entities.moved(entity);
    known_[entity.id].said = said_by(entity);
    known_[entity.id].bounds = rigid_->bounds(number_of(entity.id));
}

void Dynamics::place_characters(Entities& entities) {
    std::vector<std::pair<RigidWorld::Id, Bounds>> near;
    for (const auto& entity : entities.all()) {
        if (!is_character(*entity) || !entity->exists()) continue;
        const dvec3 inset = glm::min(character_inset, (entity->high() - entity->low()) / 3.0);
        if (std::ranges::any_of(entities.in_box(entity->low() - 2.0, entity->high() + 2.0),
                                [&](EntityId id) { return known_.contains(id); }))
            near.emplace_back(number_of(entity->id),
                              Bounds{entity->low() + inset, entity->high() - inset * dvec3(1, 0, 1)});
    }
    rigid_->set_characters(near);
}

std::vector<Collision> Dynamics::tick(World& world, Entities& entities, uint64_t edits) {
    std::erase_if(known_, [&](const auto& entry) {
        const Entity* entity = entities.find(entry.first);
        if (entity && entity->is_rigid()) return false;
        rigid_->remove(number_of(entry.first));
        return true;
    });
    for (const auto& entity : entities.all()) {
        if (!entity->is_rigid()) continue;
        if (entity->awake) feel_surroundings(world, *entity);
        write(*entity);
    }
    if (known_.empty()) return {};
    place_characters(entities);
    const std::vector<RigidWorld::Touch> touches =
        rigid_->step(world, tick_seconds, std::exchange(edits_, edits) != edits);
    for (auto& [id, known] : known_) {
        Entity& entity = *entities.find(id);
        known.earlier_bounds = known.bounds;
        entity.body.on_ground = false;
        read(entities, entity);
    }

    std::vector<Collision> collisions;
    const auto before = std::exchange(touching_, {});
    for (const RigidWorld::Touch& touch : touches) {
        const std::pair pair(EntityId{touch.one}, EntityId{touch.other});
        touching_.insert(touching_.end(), pair);
        if (!before.contains(pair)) collisions.push_back({pair.first, pair.second, touch.speed});
        const EntityId upper = touch.normal.y > 0 ? pair.first : pair.second;
        if (std::abs(touch.normal.y) > 0.7 && known_.contains(upper))
            entities.find(upper)->body.on_ground = true;
    }
    return collisions;
}

bool Dynamics::move(World& world, Entities& entities, Entity& entity) {
    if (known_.empty() || !is_character(entity)) return move_entity(world, entity);
    Body& body = entity.body;
    const dvec3 from = body.position;
    const dvec3 reach = glm::min(glm::abs(body.velocity), top_speed) * tick_seconds + 2.0;
    std::vector<EntityId> near = entities.in_box(entity.low() - reach, entity.high() + reach);
    std::erase_if(near, [&](EntityId id) {
        return !known_.contains(id) || entities.find(id)->mass < lightest_obstacle ||
               !entities.find(id)->collides;
    });
    std::vector<Bounds> obstacles;
    Body carried = body;
    carried.velocity = dvec3(0);
    for (const EntityId id : near) {
        const Known& known = known_[id];
        obstacles.push_back(known.bounds);
        if (!is_over(entity, known.earlier_bounds) || std::abs(from.y - known.earlier_bounds.high.y) > 0.02)
            continue;
        const dvec3 shift =
            (known.bounds.low + known.bounds.high - known.earlier_bounds.low - known.earlier_bounds.high) /
            2.0;
        carried.velocity = dvec3(shift.x, known.bounds.high.y - from.y, shift.z) / tick_seconds;
    }
    if (carried.velocity != dvec3(0)) move_body(world, carried, tick_seconds, 0);
    body.position = carried.position;

    const dvec3 wanted = body.velocity * dvec3(1, 0, 1);
    move_entity(world, entity, obstacles);
    if (!body.against_wall || wanted == dvec3(0)) return body.position != from;
    const dvec3 way = glm::normalize(wanted);
    for (const EntityId id : near) {
        Entity& other = *entities.find(id);
        const Bounds bounds = known_[id].bounds;
        if (!is_over(entity, bounds, way * 0.05) || bounds.high.y < body.position.y + 0.05 ||
            bounds.low.y > entity.high().y)
            continue;
        const double lacking = (pushing_speed - glm::dot(other.body.velocity, way)) * other.mass;
        push(entities, other, way * std::clamp(lacking, 0.0, pushing_force * tick_seconds), other.middle());
        // It keeps its pace, or the body would get away from it between pushes.
        body.velocity = wanted + dvec3(0, body.velocity.y, 0);
    }
    return body.position != from;
}

void Dynamics::push(Entities& entities, Entity& entity, dvec3 impulse, dvec3 at) {
    write(entity);
    rigid_->push(number_of(entity.id), impulse, at);
    read(entities, entity);
}

void Dynamics::join(Entity& one, Entity* other, const Joint& joint) {
    if (other == &one)
        throw BadInput("it would be joined to itself", "give another entity, or nil for the world");
    write(one);
    if (other) write(*other);
    rigid_->join(number_of(one.id), other ? number_of(other->id) : 0, joint);
}

void Dynamics::unjoin(const Entity& one) {
    if (rigid_) rigid_->unjoin(number_of(one.id));
}

}  // namespace gloam
