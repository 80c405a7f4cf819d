#pragma once

#include <mutex>

#include "core/files.h"
#include "store/world_state.h"
#include "voxel/position_map.h"
#include "voxel/tile.h"

namespace SQLite {
class Database;
}

namespace gloam {

/// One column's rows, compressed. An empty blob is one that is absent.
struct SavedColumn {
    ColumnPos position{0};
    Bytes sky;
    Bytes tints;
    std::map<int, Bytes> chunks;
};

/// A `.gloam` file (docs/world-format.md). Any thread may use it.
///
/// SQLite's rollback journal makes each write all or nothing, whenever the process or the machine
/// stops. It is used in place of a write-ahead log so that a world at rest is one file.
class SaveFile {
public:
    static constexpr int format_version = 3;

    enum class Access : uint8_t { read, write };

    /// Throws BadInput, and changes nothing, if it is not a world or is newer than this program;
    /// and Error if it is to be written and something else is writing it.
    SaveFile(Path path, Access access, BlockRegistry& blocks);
    ~SaveFile();

    /// Makes a world that appears at `path` only once `fill` has written all of it.
    /// Unless `replace`, it throws BadInput if something is there already.
    static void create(const Path& path, bool replace, BlockRegistry& blocks,
                       const std::function<void(SaveFile&)>& fill);

    const Path& path() const { return path_; }
    /// As it was when the file was opened.
    const WorldState& state() const { return state_; }

    std::vector<ColumnPos> columns() const;
    /// With no chunks if it has not been saved.
    SavedColumn read(ColumnPos position) const;
    /// Throws Damaged.
    ChunkRef decode(ByteView chunk) const;

    /// Null unless it is in the cache, and whole.
    std::shared_ptr<Tile> read_tile(TilePos position) const;
    /// The next write() puts it in the cache, unless that changes one of its columns.
    void keep_tile(TilePos position, TileRef tile) const;

    /// A chunk's baked light, or nothing.
    Bytes read_light(ChunkPos position) const;
    /// The next write() puts it in the cache.
    void keep_light(ChunkPos position, Bytes baked) const;

    /// For when names have moved to new states, or the terrain beneath has changed. Nothing else may be using
    /// it.
    void forget_states_and_caches();

    SavedColumn encode(const ColumnLoad& column);
    /// One transaction. If it throws, the file is as it was, and the same call may be made again.
    void write(std::span<const SavedColumn> columns, const WorldState& state);

private:
    SaveFile(Path path, const Path& draft, BlockRegistry& blocks);
    void open(const Path& file);
    void read_state();
    /// Not when the file is opened: a script may yet define its blocks, and another program may add more.
    void read_new_names() const;
    uint32_t number_of(BlockState state);
    BlockState state_of(uint32_t number) const;
    void write_tiles(std::span<const SavedColumn> changed);
    void write_light();
    /// Returns how many there now are.
    size_t write_names(size_t first);
    /// Runs `work`, and turns SQLite's errors into ones that say what to do.
    template <class Work>
    auto guarded(const char* action, Work work) const;

    Path path_;
    BlockRegistry& blocks_;
    WorldState state_;
    // Declared first so that it goes last: closing it would drop SQLite's own locks.
    std::unique_ptr<FileLock> writer_lock_;

    mutable std::mutex database_mutex_;
    std::unique_ptr<SQLite::Database> database_;
    mutable size_t names_written_ = 0;
    /// A block has changed whether it stops the sky since the saved sky floors were found.
    mutable bool skies_stale_ = false;
    /// The file has no tiles, or they were made from other blocks or terrain.
    bool tiles_stale_ = false;

    /// It is of an older format, and is only being read.
    bool lacks_light_ = false;

    mutable std::mutex caches_mutex_;
    mutable PositionMap<ChunkPos, Bytes> light_to_write_;
    mutable std::vector<std::pair<TilePos, TileRef>> tiles_to_write_;

    mutable std::mutex names_mutex_;
    mutable std::vector<BlockState> names_;  ///< By their numbers in the file.
    mutable std::map<BlockState, uint32_t> numbers_;
};

}  // namespace gloam
