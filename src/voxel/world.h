#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <utility>

#include "voxel/block_registry.h"
#include "voxel/edit.h"
#include "voxel/light.h"
#include "voxel/position_map.h"

namespace gloam {

/// A source's blocks plus the edits made to them, of which some are resident in memory. One thread
/// owns it; jobs read snapshots. Whether a chunk is resident never changes what is in it.
class World {
public:
    /// `blocks` must outlive the world. With no source, it starts as air.
    explicit World(const BlockRegistry& blocks, std::shared_ptr<const ChunkSource> source = {});

    const BlockRegistry& blocks() const { return *blocks_; }
    const std::shared_ptr<const ChunkSource>& source() const { return source_; }

    // These load what they need, and so may wait for the source.

    BlockState block(BlockPos at) {
        const ChunkPos position = chunk_of(at);
        Recent& recent = recent_[(position.x & 3) | (position.z & 3) << 2 | (position.y & 1) << 4];
        if (recent.epoch != epoch_ || recent.position != position)
            recent = {chunk(position).get(), position, epoch_};
        return recent.chunk->get(cell_of(at));
    }
    const Block& block_at(BlockPos at) { return (*blocks_)[block(at)]; }
    /// Current after any edit.
    Light light(BlockPos at);
    /// The y just above the highest block that stops sky light, or SkyFloor::open.
    int32_t sky_floor(int x, int z);
    /// Throws BadInput, and changes nothing, if the edit reaches past world_limit.
    void apply(const Edit& edit);
    /// Copies no blocks.
    Neighbourhood snapshot(ChunkPos centre);

    /// Moves to another source, and takes the unsaved edits along. `renew` gives the state that each of
    /// their blocks is now. No job may be loading for it.
    void rebase(std::shared_ptr<const ChunkSource> source,
                const std::function<BlockState(BlockState)>& renew);

    // These never wait.

    /// The heights at which a column may hold blocks, or nullopt if it is not resident.
    std::optional<ChunkSpan> span(ColumnPos position) const;
    /// Null if the chunk is not resident.
    const Chunk* resident_chunk(ChunkPos position) const;
    /// Whether light() has the answer at hand.
    bool has_light(BlockPos at) const { return light_cache_.contains(chunk_of(at)); }
    bool is_resident(const Box& chunks) const;
    size_t resident_chunk_count() const { return chunks_.size(); }
    size_t unsaved_chunk_count() const { return unsaved_count_; }
    /// Takes in what a job has read from the source. Chunks already resident stay as they are.
    void insert(const ColumnLoad& load);
    /// Drops the chunks and columns that are not to be kept, unless they are unsaved.
    void evict(const std::function<bool(ChunkPos)>& keep_chunk,
               const std::function<bool(ColumnPos)>& keep_column);
    /// Evicts all that it may, once more than `spare` chunks have gathered since it last did.
    void trim(size_t spare) {
        if (chunks_.size() > kept_by_trim_ + spare) evict_all();
    }
    /// What edits have done to a column.
    struct Change {
        ChunkSpan reached;    ///< The chunks whose light or faces may differ.
        bool edited = false;  ///< Whether its own blocks do.
    };
    /// Since the last call.
    PositionMap<ColumnPos, Change> take_changed() { return std::exchange(changed_, {}); }

    /// With no chunks if all of the column is saved.
    ColumnLoad unsaved(ColumnPos position) const;
    bool is_saved(ColumnPos position) const;
    /// Every column that has been edited, with its edited chunks, as they are now. It copies no blocks.
    std::vector<ColumnLoad> unsaved() const;
    /// Says that the source now gives what unsaved() returned. Later edits remain unsaved.
    void mark_saved(const std::vector<ColumnLoad>& saved);

private:
    struct Column {
        ChunkSpan source_span;
        ChunkSpan span;  ///< Edits included.
        std::shared_ptr<const SkyFloor> sky;
        std::shared_ptr<const Tints> tints;
        std::set<int> saved;    ///< Heights that the source has gained since source_span was read.
        std::set<int> unsaved;  ///< The heights of chunks that the source does not have as they are.

        bool in_source(int y) const { return source_span.contains(y) || saved.contains(y); }
    };
    struct Slot {
        ChunkRef chunk;
        bool unsaved = false;
    };
    struct Recent {
        const Chunk* chunk;
        ChunkPos position;
        uint64_t epoch;
    };

    void evict_all();
    Column& column(ColumnPos position);
    const ChunkRef& chunk(ChunkPos position);
    void fill_chunk(ChunkPos position, const Box& box, BlockState state);
    void move_sky_floor(ColumnPos position, const Box& box, BlockState state);
    int32_t sky_floor_from(BlockPos top);
    void mark_changed(const Box& box);

    const BlockRegistry* blocks_;
    std::shared_ptr<const ChunkSource> source_;
    PositionMap<ColumnPos, Column> columns_;
    PositionMap<ChunkPos, Slot> chunks_;
    PositionMap<ChunkPos, std::unique_ptr<LightField>> light_cache_;
    PositionMap<ColumnPos, Change> changed_;
    size_t kept_by_trim_ = 0;
    size_t unsaved_count_ = 0;
    /// Reads come in runs, so their chunks are kept at hand until any is replaced or dropped, which ends the
    /// epoch.
    std::array<Recent, 32> recent_{};
    uint64_t epoch_ = 1;
};

}  // namespace gloam
