#pragma once

#include <map>

#include "voxel/world.h"

namespace gloam {

/// The places whose blocks are due to be looked at, as flowing water and falling sand need.
class BlockUpdates {
public:
    struct Due {
        BlockPos at;
        uint64_t tick;
    };

    /// So that a flood slows down, and not the game. The rest wait their turn.
    static constexpr size_t max_per_tick = 4096;

    /// Blocks of these names, without properties, are due so many ticks after they or a neighbour change.
    void watch(std::map<std::string, int, std::less<>> delays);
    /// Finds the watched blocks on both sides of the surface of a box that has been filled.
    void notice(World& world, const Box& box, uint64_t now);
    /// A place is due once at a time: the sooner of two wins.
    void schedule(BlockPos at, uint64_t tick);
    /// In the order in which they were scheduled.
    std::vector<BlockPos> take(uint64_t now);
    std::vector<Due> pending() const;

private:
    using Queue = std::multimap<uint64_t, BlockPos>;

    int delay_of(BlockState state, const BlockRegistry& blocks);

    std::map<std::string, int, std::less<>> delays_;
    absl::flat_hash_map<BlockState, int> delays_by_state_;
    Queue queue_;
    PositionMap<BlockPos, Queue::iterator> places_;
};

}  // namespace gloam
