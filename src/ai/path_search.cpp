#include "ai/path_search.h"

#include <algorithm>

#include "ai/frontier.h"

namespace gloam {
namespace {

/// Costs up to twice this fit their type. It is 60,000 blocks.
constexpr uint64_t greatest_cost = uint64_t{60'000} * straight_cost;

uint64_t least_cost(BlockPos from, BlockPos to, bool diagonal) {
    const lvec3 apart = glm::abs(lvec3(to) - lvec3(from));
    const int64_t saved = diagonal ? std::min(apart.x, apart.z) * (2 * straight_cost - diagonal_cost) : 0;
    return (apart.x + apart.y + apart.z) * straight_cost - saved;
}

}  // namespace

FoundPath find_path(Footing& footing, BlockPos from, BlockPos to, bool diagonal, int budget) {
    FoundPath found;
    BlockPos nearest = from;
    uint64_t nearest_gap = least_cost(from, to, diagonal);
    Frontier frontier({static_cast<uint32_t>(std::min(nearest_gap, greatest_cost + 1)), from});
    footing[from].cost = 0;
    uint64_t best = greatest_cost;
    while (!frontier.empty() && found.work < budget) {
        const Frontier::Entry entry = frontier.take();
        if (entry.rank >= best + Frontier::slack) break;
        if (entry.rank >= best) continue;
        const Footing::Cell& own = footing[entry.at];
        const uint64_t gap = least_cost(entry.at, to, diagonal);
        // It has since been reached by a shorter way.
        if (own.cost + gap != entry.rank) continue;
        if (gap == 0) best = entry.rank;
        if (gap < nearest_gap) std::tie(nearest, nearest_gap) = std::pair(entry.at, gap);
        ++found.work;
        footing.for_each_move(
            entry.at, own, [&, so_far = own.cost](ivec3 step, uint32_t cost, Footing::Cell& next) {
                if (so_far + cost >= next.cost) return;
                next.cost = so_far + cost;
                next.step = step;
                frontier.add({static_cast<uint32_t>(next.cost + least_cost(entry.at + step, to, diagonal)),
                              entry.at + step});
            });
    }
    found.arrives = nearest_gap == 0;
    for (BlockPos at = nearest; at != from; at -= ivec3(footing[at].step)) found.cells.push_back(at);
    found.cells.push_back(from);
    std::ranges::reverse(found.cells);
    return found;
}

}  // namespace gloam
