#include "sim/navigation.h"

#include <algorithm>

#include "ai/path_search.h"
#include "sim/motion.h"

namespace gloam {
namespace {

// In cells. A tick's searches take some two milliseconds.
constexpr int work_per_tick = 12'000;
constexpr int work_per_path = 8'000;
constexpr int work_per_field = 20'000;
constexpr int field_range = 64;
constexpr int largest_agent = 8;

// In ticks.
constexpr uint64_t between_plans = 20;
constexpr uint64_t between_vain_plans = 60;
constexpr uint64_t without_progress = 120;
constexpr uint64_t until_forgotten = 30;

constexpr double gathering_gap = 4;
constexpr double arrival_gap = 0.4;
constexpr double jump_height = 1.25;

Agent agent_of(const Entity& entity) {
    const auto cells = [](double size) {
        return std::clamp(static_cast<int>(std::ceil(size - 1e-6)), 1, largest_agent);
    };
    return {.width = cells(2 * entity.body.half_width),
            .height = cells(entity.body.height),
            .flies = entity.flying};
}

dvec3 middle_of(BlockPos cell, const Agent& agent) {
    const double across = agent.width % 2 == 0 ? 1 : 0.5;
    return dvec3(cell) + dvec3(across, 0, across);
}

double level_gap(dvec3 a, dvec3 b) {
    return glm::length(dvec2(a.x - b.x, a.z - b.z));
}

bool has_reached(const Entity& entity, dvec3 point, double gap) {
    return level_gap(entity.body.position, point) < gap && std::abs(entity.body.position.y - point.y) < 0.9;
}

/// It may stand on the edge of a block, with its middle over nothing.
std::optional<BlockPos> cell_under(Footing& footing, const Entity& entity) {
    const double half = entity.body.half_width;
    for (const dvec2 corner : {dvec2(0), {half, half}, {-half, half}, {half, -half}, {-half, -half}}) {
        const std::optional<BlockPos> cell =
            footing.settle(entity.body.position + dvec3(corner.x, 0, corner.y));
        if (cell && (!entity.body.on_ground || cell->y > entity.body.position.y - 1)) return cell;
    }
    return std::nullopt;
}

bool is_still_open(Footing& footing, std::span<const BlockPos> cells) {
    for (size_t i = 0; i + 1 < cells.size(); ++i) {
        bool found = false;
        footing.for_each_move(cells[i], footing[cells[i]], [&](ivec3 step, uint32_t, Footing::Cell&) {
            found = found || cells[i] + step == cells[i + 1];
        });
        if (!found) return false;
    }
    return true;
}

}  // namespace

dvec3 separation(Entities& entities, const Entity& entity, double gap, std::string_view kind) {
    dvec3 push(0);
    for (const EntityId id :
         entities.in_box(entity.low() - dvec3(gap, 0, gap), entity.high() + dvec3(gap, 0, gap), kind)) {
        const Entity& other = *entities.find(id);
        if (id == entity.id || other.is_trigger || other.parent != EntityId::none) continue;
        const dvec3 away = (entity.body.position - other.body.position) * dvec3(1, 0, 1);
        const double reach = entity.body.half_width + other.body.half_width + gap;
        const double distance = glm::length(away);
        // Two that are in one place part by their ids.
        const dvec3 way =
            distance > 1e-9 ? away / distance : dvec3(0.8, 0, 0.6) * (id < entity.id ? 1.0 : -1.0);
        push += way * std::clamp(2 * (1 - distance / reach), 0.0, 1.0);
    }
    return push;
}

void Navigation::begin_tick(uint64_t tick, uint64_t edits) {
    tick_ = tick;
    edits_ = edits;
    work_left_ = std::min(work_left_ + work_per_tick, work_per_tick);
    absl::erase_if(journeys_, [&](const auto& entry) { return entry.second.used + until_forgotten < tick; });
    std::erase_if(flows_, [&](const auto& entry) { return entry.second.used + until_forgotten < tick; });
}

Navigation::Progress Navigation::go_to(World& world, Entities& entities, Entity& entity, dvec3 goal,
                                       double speed) {
    if (has_reached(entity, goal, arrival_gap)) return Progress::arrived;
    Journey& journey = journeys_[entity.id];
    journey.used = tick_;
    if (work_left_ > 0 && needs_planning(world, entity, goal, journey)) plan(world, entity, goal, journey);

    const Agent agent = agent_of(entity);
    // In a crowd, it may be pushed past a cell without touching its middle.
    while (journey.next < journey.cells.size() &&
           has_reached(entity, middle_of(journey.cells[journey.next], agent), 0.55)) {
        ++journey.next;
        journey.progressed = tick_;
    }
    if (journey.next < journey.cells.size()) {
        head_for(entities, entity, middle_of(journey.cells[journey.next], agent), speed);
        return Progress::moving;
    }
    // It may only be waiting for its next search.
    const bool has_tried =
        journey.planned > 0 && journey.cells.size() <= 1 && glm::distance(goal, journey.goal) < 2;
    if (!journey.arrives) return has_tried ? Progress::lost : Progress::moving;
    // The goal may be in the air over its cell.
    if (level_gap(entity.body.position, goal) < arrival_gap && !entity.flying && goal == journey.goal)
        return Progress::arrived;
    if (level_gap(entity.body.position, goal) < 1.5) head_for(entities, entity, goal, speed);
    return Progress::moving;
}

bool Navigation::needs_planning(World& world, const Entity& entity, dvec3 goal, Journey& journey) const {
    if (journey.planned == 0) return true;
    const uint64_t age = tick_ + 1 - journey.planned;
    const bool is_spent = journey.next == journey.cells.size();
    // A goal that is far off may move further before that matters.
    const double moved = glm::distance(goal, journey.goal);
    if (moved > std::max(0.7, glm::distance(goal, entity.body.position) / 8))
        return age >= between_plans || (is_spent && journey.arrives);
    if (is_spent) return age >= (journey.cells.size() > 1 && !journey.arrives ? 0 : between_vain_plans);
    if (tick_ - journey.progressed > without_progress ||
        glm::distance(dvec3(journey.cells[journey.next]), entity.body.position) > 5)
        return true;
    if (age < between_plans || std::exchange(journey.edits, edits_) == edits_) return false;
    Footing footing(world, agent_of(entity));
    return !is_still_open(footing, std::span(journey.cells)
                                       .subspan(journey.next - 1)
                                       .first(std::min<size_t>(journey.cells.size() - journey.next + 1, 16)));
}

void Navigation::plan(World& world, const Entity& entity, dvec3 goal, Journey& journey) {
    Footing footing(world, agent_of(entity));
    const std::optional<BlockPos> from = cell_under(footing, entity);
    FoundPath found =
        from ? find_path(footing, *from, footing.settle(goal).value_or(block_of(goal)), true, work_per_path)
             : FoundPath();
    work_left_ -= found.work + 20;
    const size_t first = found.cells.empty() ? 0 : 1;
    journey = {std::move(found.cells), first, found.arrives, goal, edits_, tick_ + 1, tick_, tick_};
}

const FlowField* Navigation::field_for(World& world, const Agent& agent, dvec3 goal) {
    const std::optional<BlockPos> cell = Footing(world, agent).settle(goal);
    if (!cell) return nullptr;
    auto flow = flows_.find({cell->x, cell->y, cell->z, agent});
    const bool is_stale = flow == flows_.end() ||
                          (flow->second.edits != edits_ && tick_ >= flow->second.planned + between_plans);
    if (is_stale && work_left_ > 0) {
        flow = flows_
                   .insert_or_assign({cell->x, cell->y, cell->z, agent},
                                     Flow{FlowField(world, agent, *cell, field_range, work_per_field), edits_,
                                          tick_, tick_})
                   .first;
        work_left_ -= static_cast<int>(flow->second.field.size());
    }
    // Until there is time for its own, one that leads close by will do.
    if (flow == flows_.end())
        flow = std::ranges::find_if(flows_, [&](const auto& entry) {
            const auto& [x, y, z, whose] = entry.first;
            return whose == agent && glm::distance(dvec3(x, y, z), goal) < 4;
        });
    if (flow == flows_.end()) return nullptr;
    flow->second.used = tick_;
    return &flow->second.field;
}

Navigation::Progress Navigation::flow_to(World& world, Entities& entities, Entity& entity, dvec3 goal,
                                         double speed) {
    // Round the goal, giving each other room counts for more than getting nearer.
    const double yielding = has_reached(entity, goal, gathering_gap) ? 2.5 : usual_yielding;
    if (has_reached(entity, goal, arrival_gap + entity.body.half_width)) {
        if (separation(entities, entity, 0.1, entity.kind) != dvec3(0))
            head_for(entities, entity, entity.body.position, speed, yielding);
        return Progress::arrived;
    }
    const Agent agent = agent_of(entity);
    const FlowField* field = field_for(world, agent, goal);
    Footing footing(world, agent);
    const std::optional<BlockPos> cell = field ? cell_under(footing, entity) : std::nullopt;
    const std::optional<BlockPos> next = cell ? field->next(*cell) : std::nullopt;
    if (!next) return !field && work_left_ <= 0 ? Progress::moving : Progress::lost;
    head_for(entities, entity, next == cell ? goal : middle_of(*next, agent), speed, yielding);
    return Progress::moving;
}

void Navigation::head_for(Entities& entities, Entity& entity, dvec3 target, double speed, double yielding) {
    const bool moves_freely = entity.flying || entity.in_fluid;
    dvec3 way = target + dvec3(0, moves_freely ? 0.2 : 0, 0) - entity.body.position;
    const bool climbs = way.y > 0.2 && entity.body.against_wall;
    if (!moves_freely) way.y = 0;
    if (way != dvec3(0)) way = glm::normalize(way);
    // Those that meet head on both give way to their right.
    const dvec3 push = separation(entities, entity, 0.1, entity.kind);
    const dvec3 aside = dvec3(-way.z, 0, way.x) * std::clamp(-glm::dot(push, way), 0.0, 0.4);
    const dvec3 wanted = way + yielding * push / std::max(glm::length(push), 1.0) + aside;
    steer(entity, wanted * (speed / std::max(glm::length(wanted), 1.0)), climbs ? jump_height : 0);
}

}  // namespace gloam
