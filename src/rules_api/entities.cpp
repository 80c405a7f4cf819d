#include "assets/content.h"
#include "rules_api/rules_api.h"
#include "script/api.h"
#include "sim/motion.h"
#include "sim/sim.h"
#include "voxel/checks.h"

namespace gloam {
namespace {

using script::in_range;

/// Declares the fields that every entity has.
class Properties {
public:
    Properties(script::Api& api, Sim& sim) : api_(api), sim_(sim) {}

    template <class Get>
    void fixed(const std::string& name, Get get, std::string doc) {
        api_.property(name, std::move(doc), getter(get), nullptr);
    }
    /// `set(Entity&, T)` stores it.
    template <class T, class Get, class Set>
    void custom(const std::string& name, Get get, Set set, std::string doc) {
        api_.property(name, std::move(doc), getter(get), [set, &sim = sim_](EntityId id, T value) {
            Entity& entity = entity_of(sim, id);
            set(entity, value);
            sim.entities.moved(entity);
        });
    }
    template <class T>
    void plain(const std::string& name, T Entity::* member, std::string doc) {
        custom<T>(
            name, member, [member](Entity& entity, T value) { entity.*member = value; }, std::move(doc));
    }
    void number(const std::string& name, double Entity::* member, double low, double high, std::string doc) {
        custom<double>(
            name, member, [=](Entity& entity, double value) { entity.*member = in_range(value, low, high); },
            std::move(doc));
    }

private:
    template <class Get>
    auto getter(Get get) {
        return [get, &sim = sim_](EntityId id) { return std::invoke(get, entity_of(sim, id)); };
    }

    script::Api& api_;
    Sim& sim_;
};

void check_body_size(double mass, double side) {
    if (mass > 0 && side > RigidWorld::largest_side)
        throw BadInput("a rigid body is at most 16 blocks a side", "join several");
}

void declare_body(Properties& fields, Sim& sim) {
    constexpr double largest = 256;
    fields.custom<dvec3>(
        "position", [](const Entity& e) { return e.body.position; },
        [&sim](Entity& e, dvec3 at) {
            // A long way is a leap, which is not to be shown as a flight.
            if (glm::distance(at, e.body.position) > 4) e.earlier_pose.reset();
            sim.entities.place(e, within_world(at));
        },
        "The middle of its base, in the world.");
    fields.custom<dvec3>(
        "velocity", [](const Entity& e) { return e.body.velocity; },
        [](Entity& e, dvec3 velocity) { e.body.velocity = velocity; }, "Blocks a second, up to 600.");
    fields.custom<double>(
        "width", [](const Entity& e) { return 2 * e.body.half_width; },
        [=](Entity& e, double width) {
            check_body_size(e.mass, width);
            e.body.half_width = in_range(width, 0.01, largest) / 2;
        },
        "Of its box, which is square and does not turn. 0.5 by default.");
    fields.custom<double>(
        "height", [](const Entity& e) { return e.body.height; },
        [=](Entity& e, double height) {
            check_body_size(e.mass, height);
            e.body.height = in_range(height, 0.01, largest);
        },
        "Of its box. 0.5 by default.");
    fields.number("gravity", &Entity::gravity, -1000, 1000, "28 by default. With 0 it keeps its velocity.");
    fields.number("friction", &Entity::friction, 0, 60, "How quickly the ground slows it. 8 by default.");
    fields.number("bounce", &Entity::bounce, 0, 2, "The share of its speed that it rebounds with.");
    fields.number("step_height", &Entity::step_height, 0, 4, "How high a ledge it walks up.");
    fields.plain("collides", &Entity::collides,
                 "Whether blocks and rigid bodies stop it, as they do by default.");
    fields.plain("flying", &Entity::flying, "Whether it is free of gravity.");
    fields.fixed(
        "on_ground", [](const Entity& e) { return e.body.on_ground; }, "Whether it stands on a block.");
    fields.fixed(
        "against_wall", [](const Entity& e) { return e.body.against_wall; },
        "Whether it has just run into one.");
    fields.fixed("in_fluid", &Entity::in_fluid, "Whether it is swimming.");
    fields.fixed("impact", &Entity::impact, "The speed that it has just landed at, or 0.");
}

void declare_rigid_body(Properties& fields, Sim& sim) {
    fields.custom<double>(
        "mass", &Entity::mass,
        [&sim](Entity& e, double mass) {
            const auto has_mass = [](const auto& other) { return other->mass > 0 && !other->removed; };
            if (e.mass == 0 && mass != 0 &&
                std::cmp_greater_equal(std::ranges::count_if(sim.entities.all(), has_mass),
                                       RigidWorld::max_bodies))
                throw BadInput("there are 4,096 rigid bodies already", "remove those that are done");
            check_body_size(mass, std::max(2 * e.body.half_width, e.body.height));
            e.mass = mass == 0 ? 0 : in_range(mass, 0.001, 1e9);
        },
        "Kilograms. With any it is a [rigid body](physics.md), unless it is a player or has a parent. 0 by "
        "default.");
    fields.plain("shape", &Entity::shape,
                 "A rigid body's: `box`, or a `ball` or an upright `capsule` of its width.");
    fields.number("depth", &Entity::depth, 0, RigidWorld::largest_side,
                  "Of a rigid box, from front to back. With 0 it is its width.");
    fields.custom<dvec3>(
        "spin", &Entity::spin, [](Entity& e, dvec3 spin) { e.spin = within_world(spin); },
        "A rigid body's degrees a second, anticlockwise about each of the world's axes.");
}

void declare_transform(Properties& fields, Sim& sim) {
    fields.custom<std::optional<EntityId>>(
        "parent", [](const Entity& e) { return std::optional(e.parent); },
        [&sim](Entity& e, std::optional<EntityId> parent) {
            sim.entities.set_parent(e, parent.value_or(EntityId::none));
        },
        "The entity that it moves, turns and is removed with. A child does not move by itself.");
    fields.custom<dvec3>(
        "offset", &Entity::offset, [](Entity& e, dvec3 offset) { e.offset = within_world(offset); },
        "Its position as its parent sees it.");
    fields.plain("yaw", &Entity::yaw, "Degrees to the right from north, or from its parent's front.");
    fields.plain("pitch", &Entity::pitch, "Degrees that its front is lifted.");
    fields.plain("roll", &Entity::roll, "Degrees that its right side is lowered.");
    fields.number("scale", &Entity::scale, 0.001, 1000, "Of its model and its children, but not of its box.");
}

void declare_look(Properties& fields, ModelLibrary& models) {
    fields.custom<std::string_view>(
        "model", [](const Entity& e) { return std::string_view(e.model); },
        [&models](Entity& e, std::string_view name) {
            if (!name.empty()) models.find(name);
            e.model = name;
        },
        "The name of a model, an item or a block. With \"\" it is not drawn.");
    fields.plain("tint", &Entity::tint, "0xRRGGBB, multiplied into its model.");
    fields.number("glow", &Entity::glow, 0, 1, "0 to 1: how bright it is in the dark.");
    fields.number("opacity", &Entity::opacity, 0, 1, "Below 1 it is see-through, and casts no shadow.");
    fields.plain("blend", &Entity::blend, "As in `BlockDefinition`. Any but `alpha` makes it see-through.");
    fields.plain("visible", &Entity::visible, "Whether it is drawn.");
}

void bind_queries(script::Api& api, Sim& sim) {
    using Kind = std::optional<std::string_view>;
    api.function("entities.near", script::Side::read)
        .doc("Finds the entities whose boxes reach into a sphere.")
        .param("at", "Its middle.")
        .param("radius", "In blocks.")
        .param("kind", "Only those of this kind.")
        .result("found", "Nearest first.")
        .example("local nearest = entities.near(player.position, 10, \"player\")[1]")
        .bind([&sim](dvec3 at, double radius, Kind kind) {
            return sim.entities.near(at, radius, kind.value_or(""));
        });

    api.function("entities.in_box", script::Side::read)
        .doc("Finds the entities whose boxes overlap a box.")
        .param("low", "One corner.")
        .param("high", "The opposite corner.")
        .param("kind", "Only those of this kind.")
        .result("found", "Oldest first.")
        .example("local is_free = #entities.in_box(vec3(0, 0, 0), vec3(1, 1, 1)) == 0")
        .bind([&sim](dvec3 low, dvec3 high, Kind kind) {
            return sim.entities.in_box(glm::min(low, high), glm::max(low, high), kind.value_or(""));
        });
}

void bind_methods(script::Api& api, Sim& sim) {
    api.function("Entity:remove", script::Side::rules)
        .doc("Takes it and its children out of the game. Their fields can be read until the tick ends.")
        .example("for _, entity in ipairs(entities.all()) do\n    if entity.kind ~= \"player\" then "
                 "entity:remove() end\nend")
        .bind_hot([&sim](EntityId id) {
            Entity* entity = sim.entities.find(id);
            if (entity && entity->player > 0)
                throw BadInput("a player cannot be removed", "move them, or make them invisible");
            if (entity) sim.entities.remove(*entity);
        });

    api.function("Entity:walk", script::Side::rules)
        .doc("Has it walk, swim or fly for this tick. Call it every tick.")
        .param("velocity", "What it speeds up towards. Its y counts only in a fluid or in flight.")
        .param("jump", "How many blocks high to jump, if it has a footing; or 0.")
        .example("player:walk(vec3(0, 0, -4.5), player.against_wall and 1.25 or 0)")
        .bind_hot([&sim](EntityId id, dvec3 velocity, double jump) {
            steer(entity_of(sim, id), within_world(velocity), in_range(jump, 0, 1000));
        });

    api.function("Entity:overlaps", script::Side::read)
        .doc("Tells whether a block would be inside its box.")
        .param("at", "Where the block would be.")
        .param("name", "Which block. One that is not solid overlaps nothing.")
        .result("overlaps", "Touching does not count.")
        .example("assert(player:overlaps(player.position, \"base:stone\"))")
        .bind([&sim](EntityId id, BlockPos at, std::string_view name) {
            const BlockRegistry& blocks = sim.world.blocks();
            return overlaps(entity_of(sim, id).body, blocks[blocks.named(name)], at);
        });
}

}  // namespace

void bind_entities(script::Api& api, RulesHost& host) {
    Sim& sim = host.sim;
    ModelLibrary& models = host.content.models;
    api.topic("entities", "Makes and finds things that are not blocks.");
    api.topic("Entity", "What every entity has. A game adds fields of its own, which are saved.");
    Properties fields(api, sim);
    api.property(
        "alive", "False once it has been removed, or while its player is away.",
        [&sim](EntityId id) {
            const Entity* entity = sim.entities.find(id);
            return entity && entity->exists();
        },
        nullptr);
    declare_body(fields, sim);
    declare_rigid_body(fields, sim);
    declare_transform(fields, sim);
    declare_look(fields, models);
    bind_queries(api, sim);
    bind_methods(api, sim);

    api.internal("spawn").bind([&sim](std::string kind, std::optional<EntityId> id) {
        return sim.entities.spawn(std::move(kind), id.value_or(EntityId::none)).id;
    });
    api.internal("entity_count").bind_hot([&sim] { return static_cast<int>(sim.entities.all().size()); });
    api.internal("is_kept").bind_hot([&sim](EntityId id) {
        const Entity* entity = sim.entities.find(id);
        return entity && !entity->removed;
    });
    api.internal("is_awake").bind_hot([&sim](EntityId id) {
        const Entity* entity = sim.entities.find(id);
        return entity && entity->exists() && entity->awake;
    });
    api.internal("set_trigger").bind_hot([&sim](EntityId id, bool on) {
        entity_of(sim, id).is_trigger = on;
    });
    api.internal("set_absent").bind_hot([&sim](EntityId id, bool on) { entity_of(sim, id).absent = on; });
    api.internal("keep_model").bind([&sim](EntityId id, std::string name) {
        entity_of(sim, id).model = std::move(name);
    });
    api.internal("require_model").bind([&models](std::string_view name) { models.find(name); });
    api.internal("clear_entities").bind([&sim] {
        sim.entities = {};
        sim.dynamics = {};
        sim.navigation = {};
    });
    api.internal("settle_entities").bind([&sim] { sim.entities.update_contacts(); });
    api.internal("last_entity_id").bind([&sim](uint32_t at_least) {
        return sim.entities.last_id = std::max(sim.entities.last_id, at_least);
    });
}

}  // namespace gloam
