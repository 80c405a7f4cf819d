#include "ai/flow_field.h"

#include "ai/frontier.h"

namespace gloam {

FlowField::FlowField(World& world, const Agent& agent, BlockPos goal, int range, int budget) {
    // It spreads from the goal, so each move is one of the agent's, backwards.
    Agent reversed = agent;
    std::swap(reversed.jump, reversed.drop);
    Footing footing(world, reversed);
    Frontier frontier({0, goal});
    footing[goal].cost = 0;
    while (!frontier.empty() && std::ssize(next_) < budget) {
        const Frontier::Entry entry = frontier.take();
        const Footing::Cell& own = footing[entry.at];
        if (own.cost != entry.rank) continue;
        next_[entry.at] = entry.at - ivec3(own.step);
        footing.for_each_move(entry.at, own, [&](ivec3 step, uint32_t cost, Footing::Cell& next) {
            if (entry.rank + cost >= next.cost || entry.rank + cost > range * straight_cost) return;
            next.cost = entry.rank + cost;
            next.step = step;
            frontier.add({next.cost, entry.at + step});
        });
    }
}

std::optional<BlockPos> FlowField::next(BlockPos from) const {
    const auto found = next_.find(from);
    return found == next_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace gloam
