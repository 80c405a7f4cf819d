#pragma once

#include <map>
#include <memory>

#include "sim/entity.h"

namespace gloam {

/// A trigger has begun or ceased to touch another entity.
struct Contact {
    EntityId trigger;
    EntityId other;
    bool began;
};

/// Every entity, their hierarchy, and an index of where they are. Results are in the order of ids.
class Entities {
public:
    static constexpr size_t max_count = 200'000;

    /// `id` is for one that has been saved, and is above all others. Throws BadInput past max_count.
    Entity& spawn(std::string kind, EntityId id = EntityId::none);
    /// With all that hangs from it. They can still be read until sweep().
    void remove(Entity& entity);
    void sweep();

    /// Null if it has been swept away.
    Entity* find(EntityId id) {
        const auto found = by_id_.find(id);
        return found == by_id_.end() ? nullptr : found->second;
    }
    const std::vector<std::unique_ptr<Entity>>& all() const { return all_; }

    /// Brings its pose, its children and the index up to date.
    void moved(Entity& entity);
    /// A child keeps its parent: its offset changes.
    void place(Entity& entity, dvec3 position);
    /// It stays where it is. Throws BadInput if it would hang from itself.
    void set_parent(Entity& entity, EntityId parent);

    /// Those whose boxes overlap this one. An empty `kind` is any.
    std::vector<EntityId> in_box(dvec3 low, dvec3 high, std::string_view kind = {}) const;
    /// Those whose boxes reach into the sphere, nearest first.
    std::vector<EntityId> near(dvec3 centre, double radius, std::string_view kind = {});
    /// The first that the ray meets, and how far along. It passes through triggers.
    std::optional<std::pair<EntityId, double>> raycast(dvec3 origin, dvec3 direction, double reach,
                                                       EntityId ignored);
    /// What has changed for triggers since the last call.
    std::vector<Contact> update_contacts();

    uint32_t last_id = 0;

private:
    /// Each trigger, and what has gone right through it in one tick, or it through them.
    std::multimap<EntityId, EntityId> passings();
    void file(Entity& entity, std::optional<ivec3> cell);
    int depth_under(const Entity& entity);

    std::vector<std::unique_ptr<Entity>> all_;
    absl::flat_hash_map<EntityId, Entity*> by_id_;
    PositionMap<ivec3, std::vector<Entity*>> cells_;
    bool any_removed_ = false;
};

}  // namespace gloam
