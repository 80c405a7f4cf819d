#pragma once

#include <atomic>
#include <future>
#include <mutex>

#include "voxel/neighbourhood.h"
#include "voxel/position_map.h"
#include "voxel/tile.h"

namespace gloam {

/// A tile and the eight round it, with x running fastest.
struct TileSquare {
    std::array<TileRef, 9> tiles;
    ChunkRef rock;

    Neighbourhood around(TilePos centre, int y) const;
};

/// A world at every level of detail. Any thread may read it. Tiles are made on request and the latest are
/// kept.
///
/// Level 0 is the source with the unsaved edits over it. A tile above that is reduced from its children,
/// unless it is so coarse that a generator can sketch it and nothing in it has been stored.
class Tiles {
public:
    /// Finer tiles are nearly as quick to make as to read from a save.
    static constexpr int first_kept_level = 2;

    /// Thrown by work that cancel() has cut short.
    struct Cancelled {};

    Tiles(std::shared_ptr<const ChunkSource> source, const BlockRegistry& blocks);

    TileRef get(TilePos position);
    TileSquare square(TilePos centre);
    /// One of the chunks that a tile of level 0 takes for rock, as it really is.
    ChunkRef buried_chunk(ChunkPos position) const {
        return source_->open(column_of(position))->chunk(position.y);
    }
    /// Whether it has blocks that only a file or an edit can tell, which makes it slow to make.
    bool is_stored(TilePos position) const;
    bool is_air(TilePos position) const { return !endless_ && !is_stored(position); }

    /// Says that a column has changed, and gives all of it that is not saved.
    void edit(const ColumnLoad& unsaved);
    /// Forgets the edits of each column that `is_saved`, and offers the source the tiles that are worth
    /// keeping. Every edit so far must have been told.
    void settle(const std::function<bool(ColumnPos)>& is_saved);
    void cancel() { cancelled_ = true; }

private:
    struct Entry {
        std::shared_future<TileRef> tile;
        uint64_t first_use = 0;
        uint64_t last_use = 0;
        size_t bytes = 0;
    };

    /// Makes the tile, unless another thread has started on it.
    std::shared_future<TileRef> request(TilePos position);
    /// Sets `worth_keeping` if it was slow to make.
    TileRef make(TilePos position, bool& worth_keeping);
    Tile read(ColumnPos column, bool but_for_caves) const;
    void count_unsaved(ColumnPos column, int change);
    void evict();

    std::shared_ptr<const ChunkSource> source_;
    const BlockRegistry& blocks_;
    ChunkRef rock_;
    bool endless_;
    std::atomic<bool> cancelled_ = false;

    mutable std::mutex mutex_;
    absl::flat_hash_set<TilePos> stored_;
    PositionMap<ColumnPos, ColumnLoad> unsaved_;
    /// How many of those each tile holds.
    absl::flat_hash_map<TilePos, int> unsaved_within_;
    absl::flat_hash_map<TilePos, Entry> entries_;
    absl::flat_hash_map<TilePos, TileRef> to_keep_;
    uint64_t uses_ = 0;
    size_t bytes_ = 0;
};

}  // namespace gloam
