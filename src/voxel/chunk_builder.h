#pragma once

#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"
#include "voxel/position_map.h"

namespace gloam {

/// A chunk being read from a file. It starts as air.
class ChunkBuilder {
public:
    /// What to store in `cells` for a state.
    uint16_t index_of(BlockState state);
    ChunkRef finish(const BlockRegistry& blocks) const;

    std::array<uint16_t, chunk_volume> cells{};

private:
    std::vector<BlockState> palette_{BlockState::air};
    absl::flat_hash_map<BlockState, uint16_t> indices_{{BlockState::air, 0}};
};

/// Blocks being read from a file that is small enough to hold whole.
class VolumeBuilder {
public:
    /// 1 GiB of builders: a solid cube 800 blocks a side.
    static constexpr size_t max_chunks = 16384;

    /// Throws BadInput past max_chunks.
    void set(BlockPos at, BlockState state);
    std::shared_ptr<const ChunkSource> finish(const BlockRegistry& blocks);

private:
    PositionMap<ChunkPos, std::unique_ptr<ChunkBuilder>> chunks_;
    // Files give blocks in runs, so the last look-ups are worth keeping.
    ChunkPos last_position_{0};
    ChunkBuilder* last_chunk_ = nullptr;
    BlockState last_state_ = BlockState::air;
    uint16_t last_index_ = 0;
};

}  // namespace gloam
