#include "sim/block_updates.h"

#include "core/error.h"

namespace gloam {
namespace {

constexpr size_t max_pending = size_t{1} << 22;

}  // namespace

void BlockUpdates::watch(std::map<std::string, int, std::less<>> delays) {
    delays_ = std::move(delays);
    delays_by_state_.clear();
}

int BlockUpdates::delay_of(BlockState state, const BlockRegistry& blocks) {
    const auto [known, is_new] = delays_by_state_.try_emplace(state, 0);
    if (!is_new) return known->second;
    const auto watched = delays_.find(block_id(blocks[state].name));
    return known->second = watched == delays_.end() ? 0 : watched->second;
}

void BlockUpdates::notice(World& world, const Box& box, uint64_t now) {
    if (delays_.empty() || box.empty()) return;
    for (int side = 0; side < side_count; ++side) {
        Box skin = box;
        const int axis = side / 2;
        skin.low[axis] = side % 2 == 0 ? box.high[axis] : box.low[axis] - 1;
        skin.high[axis] = skin.low[axis] + 1;
        skin.for_each([&](BlockPos at) {
            if (const int delay = delay_of(world.block(at), world.blocks())) schedule(at, now + delay);
        });
    }
}

void BlockUpdates::schedule(BlockPos at, uint64_t tick) {
    if (places_.size() == max_pending)
        throw BadInput("four million blocks are waiting for updates", "change fewer at once");
    const auto [place, is_new] = places_.try_emplace(at);
    if (!is_new && place->second->first <= tick) return;
    if (!is_new) queue_.erase(place->second);
    place->second = queue_.emplace(tick, at);
}

std::vector<BlockPos> BlockUpdates::take(uint64_t now) {
    std::vector<BlockPos> due;
    for (; due.size() < max_per_tick && !queue_.empty() && queue_.begin()->first <= now;
         queue_.erase(queue_.begin()))
        places_.erase(due.emplace_back(queue_.begin()->second));
    return due;
}

std::vector<BlockUpdates::Due> BlockUpdates::pending() const {
    std::vector<Due> all;
    all.reserve(queue_.size());
    for (const auto& [tick, at] : queue_) all.push_back({at, tick});
    return all;
}

}  // namespace gloam
