#pragma once

#include "script/api.h"
#include "sim/sim.h"
#include "voxel/checks.h"

namespace gloam {

template <>
struct script::Lua<EntityId> : Object<EntityId> {};

/// Throws BadInput if it has gone.
inline Entity& entity_of(Sim& sim, EntityId id) {
    Entity* entity = sim.entities.find(id);
    if (!entity) throw BadInput("the entity has been removed", "check its `alive` first");
    return *entity;
}

}  // namespace gloam
