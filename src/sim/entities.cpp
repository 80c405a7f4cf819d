#include "sim/entities.h"

#include <algorithm>

#include "core/error.h"
#include "voxel/raycast.h"

namespace gloam {
namespace {

constexpr int cell_shift = 2;
/// An entity is filed by its position, and reaches at most this far from it; larger ones share one cell.
constexpr double small_reach = 2;
constexpr ivec3 cell_of_the_large(INT_MIN);
constexpr int max_depth = 64;

ivec3 cell_at(dvec3 point) {
    return block_of(glm::clamp(point, -1.0 * world_limit, 1.0 * world_limit)) >> cell_shift;
}

}  // namespace

Entity& Entities::spawn(std::string kind, EntityId id) {
    if (all_.size() == max_count)
        throw BadInput("there are 200,000 entities already", "remove those that are done");
    if (id != EntityId::none && static_cast<uint32_t>(id) <= last_id)
        throw BadInput("the saved entities are out of order", "restore the world from a backup");
    last_id = std::max(last_id + 1, static_cast<uint32_t>(id));
    Entity& entity = *all_.emplace_back(std::make_unique<Entity>());
    entity.id = EntityId{last_id};
    entity.kind = std::move(kind);
    by_id_[entity.id] = &entity;
    moved(entity);
    return entity;
}

void Entities::remove(Entity& entity) {
    if (entity.removed) return;
    set_parent(entity, EntityId::none);
    while (!entity.children.empty()) remove(*find(entity.children.back()));
    entity.removed = any_removed_ = true;
    file(entity, std::nullopt);
}

void Entities::sweep() {
    if (!std::exchange(any_removed_, false)) return;
    std::erase_if(all_, [&](const auto& entity) { return entity->removed && by_id_.erase(entity->id) > 0; });
}

void Entities::moved(Entity& entity) {
    entity.pose = {entity.body.position, turn_of(entity.yaw, entity.pitch, entity.roll), entity.scale};
    if (entity.mass > 0 && entity.player == 0)
        entity.pose.position = entity.middle() - entity.pose.turn * dvec3(0, entity.body.height / 2, 0);
    if (entity.parent != EntityId::none) {
        const Pose& above = find(entity.parent)->pose;
        entity.body.position = glm::clamp(above.position + above.turn * (entity.offset * above.scale),
                                          -1.0 * world_limit, 1.0 * world_limit);
        entity.pose = {entity.body.position, above.turn * entity.pose.turn, above.scale * entity.scale};
    }
    const bool large = std::max(entity.body.half_width, entity.body.height) > small_reach;
    if (!entity.removed) file(entity, large ? cell_of_the_large : cell_at(entity.body.position));
    for (const EntityId child : entity.children) moved(*find(child));
}

void Entities::place(Entity& entity, dvec3 position) {
    entity.body.position = position;
    if (const Entity* parent = find(entity.parent))
        entity.offset =
            glm::inverse(parent->pose.turn) * (position - parent->pose.position) / parent->pose.scale;
    moved(entity);
}

void Entities::set_parent(Entity& entity, EntityId parent) {
    if (parent == entity.parent || entity.removed) return;
    Entity* next = find(parent);
    if (parent != EntityId::none && (!next || next->removed))
        throw BadInput("the parent has been removed", "give one that is alive");
    int depth = depth_under(entity);
    for (const Entity* above = next; above; above = find(above->parent))
        if (above == &entity || ++depth > max_depth)
            throw BadInput("it would hang from itself, or from more than 64 others", "choose another parent");
    if (Entity* old = find(entity.parent)) std::erase(old->children, entity.id);
    if (next) next->children.push_back(entity.id);
    entity.parent = parent;
    place(entity, entity.body.position);
}

int Entities::depth_under(const Entity& entity) {
    int depth = 0;
    for (const EntityId child : entity.children) depth = std::max(depth, 1 + depth_under(*find(child)));
    return depth;
}

void Entities::file(Entity& entity, std::optional<ivec3> cell) {
    if (entity.cell == cell) return;
    if (entity.cell) {
        const auto old = cells_.find(*entity.cell);
        *std::ranges::find(old->second, &entity) = old->second.back();
        old->second.pop_back();
        if (old->second.empty()) cells_.erase(old);
    }
    if (cell) cells_[*cell].push_back(&entity);
    entity.cell = cell;
}

std::vector<EntityId> Entities::in_box(dvec3 low, dvec3 high, std::string_view kind) const {
    std::vector<EntityId> found;
    const auto consider = [&](const Entity& entity) {
        if (glm::all(glm::lessThan(entity.low(), high)) && glm::all(glm::greaterThan(entity.high(), low)) &&
            entity.exists() && (kind.empty() || entity.kind == kind))
            found.push_back(entity.id);
    };
    const Box cells{cell_at(low - small_reach), cell_at(high + dvec3(small_reach, 0, small_reach))};
    const dvec3 across(cells.size());
    if (across.x * across.y * across.z > static_cast<double>(all_.size())) {
        for (const auto& entity : all_) consider(*entity);
        return found;
    }
    const auto search = [&](ivec3 cell) {
        if (const auto filed = cells_.find(cell); filed != cells_.end())
            for (const Entity* entity : filed->second) consider(*entity);
    };
    cells.for_each(search);
    search(cell_of_the_large);
    std::ranges::sort(found);
    return found;
}

std::vector<EntityId> Entities::near(dvec3 centre, double radius, std::string_view kind) {
    std::vector<std::pair<double, EntityId>> reached;
    for (const EntityId id : in_box(centre - radius, centre + radius, kind)) {
        const Entity& entity = *find(id);
        const double distance = glm::distance(centre, glm::clamp(centre, entity.low(), entity.high()));
        if (distance <= radius) reached.emplace_back(distance, id);
    }
    std::ranges::sort(reached);
    std::vector<EntityId> found(reached.size());
    std::ranges::transform(reached, found.begin(), &std::pair<double, EntityId>::second);
    return found;
}

std::optional<std::pair<EntityId, double>> Entities::raycast(dvec3 origin, dvec3 direction, double reach,
                                                             EntityId ignored) {
    const dvec3 end = origin + direction * reach;
    std::optional<std::pair<EntityId, double>> nearest;
    for (const EntityId id : in_box(glm::min(origin, end), glm::max(origin, end))) {
        const Entity& entity = *find(id);
        if (id == ignored || entity.is_trigger || (ignored != EntityId::none && entity.parent == ignored))
            continue;
        const std::optional<RayHit> hit =
            enter_box({vec3(0), entity.high() - entity.low()}, origin - entity.low(), direction);
        if (hit && hit->distance < (nearest ? nearest->second : reach)) nearest = {id, hit->distance};
    }
    return nearest;
}

std::multimap<EntityId, EntityId> Entities::passings() {
    std::multimap<EntityId, EntityId> passed;
    for (const auto& mover : all_) {
        const std::optional<Pose>& earlier = mover->earlier_pose;
        const dvec3 back = earlier ? earlier->position - mover->body.position : dvec3(0);
        const dvec3 size = mover->high() - mover->low();
        if (!mover->exists() || glm::all(glm::lessThanEqual(glm::abs(back), size))) continue;
        for (const EntityId id :
             in_box(mover->low() + glm::min(back, 0.0), mover->high() + glm::max(back, 0.0))) {
            const Entity& other = *find(id);
            if (id == mover->id || (!mover->is_trigger && !other.is_trigger)) continue;
            // A box meets another where its corner meets the other, grown by its size.
            const auto hit =
                enter_box({-size, other.high() - other.low()}, mover->low() + back - other.low(), -back);
            if (!hit || hit->distance <= 0 || hit->distance > 1) continue;
            if (mover->is_trigger) passed.emplace(mover->id, id);
            if (other.is_trigger) passed.emplace(id, mover->id);
        }
    }
    return passed;
}

std::vector<Contact> Entities::update_contacts() {
    const bool any_trigger = std::ranges::any_of(all_, [](const auto& entity) { return entity->is_trigger; });
    if (!any_trigger) return {};
    const std::multimap<EntityId, EntityId> passed = passings();
    std::vector<Contact> contacts;
    for (const auto& trigger : all_) {
        if (!trigger->is_trigger || !trigger->exists() || !trigger->awake) continue;
        std::vector<EntityId> now = in_box(trigger->low(), trigger->high());
        std::erase(now, trigger->id);
        for (auto [pass, end] = passed.equal_range(trigger->id); pass != end; ++pass)
            if (!std::ranges::binary_search(now, pass->second))
                now.insert(std::ranges::lower_bound(now, pass->second), pass->second);
        if (now == trigger->touching) continue;
        for (const EntityId other : trigger->touching)
            if (!std::ranges::binary_search(now, other)) contacts.push_back({trigger->id, other, false});
        for (const EntityId other : now)
            if (!std::ranges::binary_search(trigger->touching, other))
                contacts.push_back({trigger->id, other, true});
        trigger->touching = std::move(now);
    }
    return contacts;
}

}  // namespace gloam
