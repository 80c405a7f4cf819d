#pragma once

#include <set>

#include "sim/entities.h"

namespace gloam {

/// A rigid body has begun to touch another entity, or with none a block.
struct Collision {
    EntityId body;
    EntityId other;
    double speed;
};

/// Moves the entities that have mass, as rigid bodies. All that is worth saving stays in the entities.
class Dynamics {
public:
    /// Returns the collisions in the order of ids. `edits` changes whenever a block does.
    std::vector<Collision> tick(World& world, Entities& entities, uint64_t edits);
    /// In place of move_entity(), for one with no mass. If it climbs steps, bodies stop and carry it, and it
    /// pushes them.
    bool move(World& world, Entities& entities, Entity& entity);

    /// These throw BadInput for an entity that is not a rigid body.
    void push(Entities& entities, Entity& entity, dvec3 impulse, dvec3 at);
    void join(Entity& one, Entity* other, const Joint& joint);
    void unjoin(const Entity& one);

private:
    /// What an entity says of its motion.
    using Said = std::array<dvec3, 4>;
    struct Known {
        Said said{};
        Bounds bounds;
        Bounds earlier_bounds;
    };

    /// Follows whatever the game has changed.
    void write(Entity& entity);
    void read(Entities& entities, Entity& entity);
    void place_characters(Entities& entities);

    /// Made for the first body.
    std::unique_ptr<RigidWorld> rigid_;
    std::map<EntityId, Known> known_;
    std::set<std::pair<EntityId, EntityId>> touching_;
    uint64_t edits_ = 0;
};

}  // namespace gloam
