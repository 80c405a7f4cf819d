#pragma once

#include "ai/flow_field.h"
#include "sim/entities.h"

namespace gloam {

/// Leads entities over the live grid, each along its own path or many down one flow field. None of this is
/// saved: it is planned again. The work of one tick is bounded, and those that come too late in it wait for
/// the next.
class Navigation {
public:
    enum class Progress : uint8_t { moving, arrived, lost };

    /// Once a tick, before either of the others. `edits` changes whenever the world does.
    void begin_tick(uint64_t tick, uint64_t edits);
    /// Each steers the entity for this tick.
    Progress go_to(World& world, Entities& entities, Entity& entity, dvec3 goal, double speed);
    Progress flow_to(World& world, Entities& entities, Entity& entity, dvec3 goal, double speed);

private:
    /// How much keeping apart counts, beside getting on.
    static constexpr double usual_yielding = 0.7;

    struct Journey {
        std::vector<BlockPos> cells;
        size_t next = 0;
        bool arrives = false;
        dvec3 goal{0};
        uint64_t edits = 0;
        /// Ticks. The first is one more than its tick, and zero until there is a plan.
        uint64_t planned = 0;
        uint64_t progressed = 0;
        uint64_t used = 0;
    };
    struct Flow {
        FlowField field;
        uint64_t edits;
        uint64_t planned;
        uint64_t used;
    };

    bool needs_planning(World& world, const Entity& entity, dvec3 goal, Journey& journey) const;
    void plan(World& world, const Entity& entity, dvec3 goal, Journey& journey);
    const FlowField* field_for(World& world, const Agent& agent, dvec3 goal);
    static void head_for(Entities& entities, Entity& entity, dvec3 target, double speed,
                         double yielding = usual_yielding);

    absl::flat_hash_map<EntityId, Journey> journeys_;
    std::map<std::tuple<int, int, int, Agent>, Flow> flows_;
    uint64_t tick_ = 0;
    uint64_t edits_ = 0;
    int work_left_ = 0;
};

constexpr std::array<const char*, 3> names_of(Navigation::Progress /*any*/) {
    return {"moving", "arrived", "lost"};
}

/// Away from the others whose boxes are within `gap` of its own, and stronger as they are nearer: about 1 for
/// each that it overlaps.
dvec3 separation(Entities& entities, const Entity& entity, double gap, std::string_view kind);

}  // namespace gloam
