#include "store/save_file.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <utility>

#include "store/column_codec.h"

namespace gloam {
namespace {

constexpr int application_id = 0x474c4f4d;  // "GLOM"
constexpr int max_chunk = world_limit / chunk_side;
constexpr int busy_milliseconds = 60'000;

/// Step n takes a file from format n to format n + 1; format 0 is an empty file. A released step
/// never changes.
constexpr std::array<const char*, SaveFile::format_version> migrations{R"(
    CREATE TABLE state (key TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE names (number INTEGER PRIMARY KEY, name TEXT NOT NULL, stops_sky INTEGER NOT NULL);
    CREATE TABLE columns (x INTEGER NOT NULL, z INTEGER NOT NULL, sky BLOB, tints BLOB, PRIMARY KEY (x, z));
    CREATE TABLE chunks (x INTEGER NOT NULL, z INTEGER NOT NULL, y INTEGER NOT NULL, data BLOB NOT NULL,
                         PRIMARY KEY (x, z, y));
)",
                                                                       R"(
    CREATE TABLE tiles (x INTEGER NOT NULL, z INTEGER NOT NULL, level INTEGER NOT NULL, data BLOB NOT NULL,
                        PRIMARY KEY (x, z, level));
)",
                                                                       R"(
    CREATE TABLE light (x INTEGER NOT NULL, z INTEGER NOT NULL, y INTEGER NOT NULL, data BLOB NOT NULL,
                        PRIMARY KEY (x, z, y));
)"};

void migrate(SQLite::Database& database, int from) {
    SQLite::Transaction transaction(database);
    for (const char* step : std::span(migrations).subspan(from)) database.exec(step);
    database.exec(fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id,
                              SaveFile::format_version));
    transaction.commit();
}

Bytes blob_of(const SQLite::Column& column) {
    const auto* bytes = static_cast<const uint8_t*>(column.getBlob());
    return {bytes, bytes + column.getBytes()};
}

void bind_blob(SQLite::Statement& statement, int index, const Bytes& blob) {
    if (blob.empty()) return statement.bind(index);
    statement.bindNoCopy(index, blob.data(), static_cast<int>(blob.size()));
}

void bind_position(SQLite::Statement& statement, ColumnPos position) {
    statement.reset();
    statement.bind(1, position.x);
    statement.bind(2, position.y);
}

void bind_position(SQLite::Statement& statement, TilePos position) {
    bind_position(statement, position.column);
    statement.bind(3, position.level);
}

void write_columns(SQLite::Database& database, std::span<const SavedColumn> columns) {
    SQLite::Statement own(database, "REPLACE INTO columns VALUES (?, ?, ?, ?)");
    SQLite::Statement chunk(database, "REPLACE INTO chunks VALUES (?, ?, ?, ?)");
    for (const SavedColumn& column : columns) {
        if (column.chunks.empty()) continue;
        bind_position(own, column.position);
        bind_blob(own, 3, column.sky);
        bind_blob(own, 4, column.tints);
        own.exec();
        for (const auto& [y, blob] : column.chunks) {
            bind_position(chunk, column.position);
            chunk.bind(3, y);
            bind_blob(chunk, 4, blob);
            chunk.exec();
        }
    }
}

std::unique_ptr<FileLock> lock_for_writing(const Path& path) {
    auto lock = std::make_unique<FileLock>(path);
    if (!lock->held())
        throw Error(fmt::format("{} is open for writing in another program", path.string()),
                    "close that one first");
    return lock;
}

}  // namespace

template <class Work>
auto SaveFile::guarded(const char* action, Work work) const {
    const auto cause = [&](std::string_view why) {
        return fmt::format("cannot {} {}: {}", action, path_.string(), why);
    };
    constexpr const char* use_a_backup = "restore it from a backup";
    const std::lock_guard lock(database_mutex_);
    try {
        return work();
    } catch (const Damaged& damage) {
        throw BadInput(cause(damage.what()), use_a_backup);
    } catch (const SQLite::Exception& error) {
        switch (error.getErrorCode() & 0xff) {
            case SQLITE_FULL:
                throw Error(cause("the disk is full"),
                            "free some space and save again; the last save is whole");
            case SQLITE_IOERR:
                throw Error(cause("the disk is full or failing"),
                            "check it and try again; the last save is whole");
            case SQLITE_BUSY:
                throw Error(cause("another program has it locked"), "close that one and try again");
            case SQLITE_NOTADB:
                throw BadInput(cause("it is not a Gloam world"), "make one with `gloam convert`");
            case SQLITE_CANTOPEN:
            case SQLITE_READONLY:
                throw BadInput(cause(error.what()), "check the permissions of the file and its folder");
            default: throw BadInput(cause(fmt::format("it is damaged ({})", error.what())), use_a_backup);
        }
    }
}

SaveFile::SaveFile(Path path, Access access, BlockRegistry& blocks)
    : path_(std::move(path)), blocks_(blocks) {
    read_file(path_, 0);
    if (access == Access::write) writer_lock_ = lock_for_writing(path_);
    guarded("open", [&] {
        open(path_);
        const int version = database_->execAndGet("PRAGMA user_version").getInt();
        if (database_->execAndGet("PRAGMA application_id").getInt() != application_id || version < 1)
            throw SQLite::Exception("", SQLITE_NOTADB);
        if (version > format_version)
            throw BadInput(fmt::format("{} is in format {}, and this Gloam knows only up to {}",
                                       path_.string(), version, format_version),
                           "open it with a newer Gloam");
        // Older formats lack only caches, which a reader can do without.
        tiles_stale_ = version < 2;
        lacks_light_ = version < 3 && access == Access::read;
        if (version < format_version && access == Access::write) migrate(*database_, version);
        if (access == Access::read) database_->exec("PRAGMA query_only = ON");
        read_state();
    });
}

SaveFile::SaveFile(Path path, const Path& draft, BlockRegistry& blocks)
    : path_(std::move(path)), blocks_(blocks) {
    guarded("write", [&] {
        open(draft);
        // A draft that fails is thrown away, and one that succeeds is flushed as it is published.
        database_->exec("PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF");
        migrate(*database_, 0);
    });
}

SaveFile::~SaveFile() = default;

void SaveFile::create(const Path& path, bool replace, BlockRegistry& blocks,
                      const std::function<void(SaveFile&)>& fill) {
    Draft draft(path);
    if (!replace && exists(path)) reject_existing(path);
    const std::unique_ptr<FileLock> old_world = exists(path) ? lock_for_writing(path) : nullptr;
    {
        SaveFile file(path, draft.path(), blocks);
        fill(file);
    }
    // A journal left by an earlier world of this name would be played back over the new one.
    std::error_code ignored;
    if (replace || !exists(path)) std::filesystem::remove(Path(path) += "-journal", ignored);
    if (!draft.publish(replace)) reject_existing(path);
}

void SaveFile::open(const Path& file) {
    // Even a reader must be able to roll back what a crash has left. SQLite opens a file that may
    // not be written for reading only. An absolute path cannot be taken for a URI.
    database_ = std::make_unique<SQLite::Database>(std::filesystem::absolute(file).string(),
                                                   SQLite::OPEN_READWRITE, busy_milliseconds);
    database_->exec("PRAGMA trusted_schema = OFF; PRAGMA synchronous = EXTRA");
}

void SaveFile::read_state() {
    WorldState::Rows rows;
    for (SQLite::Statement row(*database_, "SELECT key, value FROM state"); row.executeStep();)
        rows[row.getColumn(0).getString()] = row.getColumn(1).getString();
    state_ = WorldState::from_rows(rows);
}

void SaveFile::read_new_names() const {
    SQLite::Statement row(*database_,
                          "SELECT number, name, stops_sky FROM names WHERE number >= ? ORDER BY number");
    const std::lock_guard lock(names_mutex_);
    row.bind(1, static_cast<int64_t>(names_.size()));
    while (row.executeStep()) {
        if (row.getColumn(0).getInt64() != std::ssize(names_)) throw Damaged("its table of names has a gap");
        const BlockState state = blocks_.import(BlockName::parse(row.getColumn(1).getString()));
        skies_stale_ = skies_stale_ || blocks_[state].stops_sky() != (row.getColumn(2).getInt() != 0);
        numbers_.emplace(state, names_.size());
        names_.push_back(state);
        names_written_ = names_.size();
    }
}

std::vector<ColumnPos> SaveFile::columns() const {
    return guarded("read", [&] {
        std::vector<ColumnPos> positions;
        for (SQLite::Statement row(*database_, "SELECT x, z FROM columns"); row.executeStep();) {
            const ColumnPos position(row.getColumn(0).getInt(), row.getColumn(1).getInt());
            if (glm::clamp(position, -max_chunk, max_chunk) == position) positions.push_back(position);
        }
        sort_columns(positions);
        return positions;
    });
}

SavedColumn SaveFile::read(ColumnPos position) const {
    return guarded("read", [&] {
        SavedColumn column{position};
        // While this statement has a row, no other program can commit, so all that follows agrees.
        SQLite::Statement own(*database_, "SELECT sky, tints FROM columns WHERE x = ? AND z = ?");
        bind_position(own, position);
        if (!own.executeStep()) return column;
        read_new_names();
        if (!skies_stale_) column.sky = blob_of(own.getColumn(0));
        column.tints = blob_of(own.getColumn(1));
        SQLite::Statement row(*database_, "SELECT y, data FROM chunks WHERE x = ? AND z = ?");
        for (bind_position(row, position); row.executeStep();)
            column.chunks[std::clamp(row.getColumn(0).getInt(), -max_chunk, max_chunk)] =
                blob_of(row.getColumn(1));
        return column;
    });
}

BlockState SaveFile::state_of(uint32_t number) const {
    const std::lock_guard lock(names_mutex_);
    if (number >= names_.size()) throw Damaged("it has a block with no name");
    return names_[number];
}

uint32_t SaveFile::number_of(BlockState state) {
    const std::lock_guard lock(names_mutex_);
    const auto [entry, is_new] = numbers_.try_emplace(state, names_.size());
    if (is_new) names_.push_back(state);
    return entry->second;
}

ChunkRef SaveFile::decode(ByteView chunk) const {
    return codec::decode_chunk(chunk, std::bind_front(&SaveFile::state_of, this), blocks_);
}

std::shared_ptr<Tile> SaveFile::read_tile(TilePos position) const {
    const Bytes blob = guarded("read", [&] {
        if (tiles_stale_) return Bytes();
        SQLite::Statement row(*database_, "SELECT data FROM tiles WHERE x = ? AND z = ? AND level = ?");
        bind_position(row, position);
        if (!row.executeStep()) return Bytes();
        read_new_names();
        return skies_stale_ ? Bytes() : blob_of(row.getColumn(0));
    });
    if (blob.empty()) return nullptr;
    try {
        return std::make_shared<Tile>(
            codec::decode_tile(blob, std::bind_front(&SaveFile::state_of, this), blocks_));
    } catch (const Damaged&) {
        return nullptr;
    }
}

void SaveFile::keep_tile(TilePos position, TileRef tile) const {
    const std::lock_guard lock(caches_mutex_);
    if (writer_lock_) tiles_to_write_.emplace_back(position, std::move(tile));
}

void SaveFile::write_tiles(std::span<const SavedColumn> changed) {
    if (tiles_stale_ || skies_stale_) database_->exec("DELETE FROM tiles");
    std::unique_lock lock(caches_mutex_);
    const auto tiles = std::exchange(tiles_to_write_, {});
    lock.unlock();
    if (!tiles.empty()) read_new_names();
    SQLite::Statement add(*database_, "REPLACE INTO tiles VALUES (?, ?, ?, ?)");
    for (const auto& [position, tile] : tiles) {
        const Bytes blob = codec::encode_tile(*tile, std::bind_front(&SaveFile::number_of, this), blocks_);
        bind_position(add, position);
        bind_blob(add, 4, blob);
        add.exec();
    }
    absl::flat_hash_set<TilePos> outdated;
    SQLite::Statement drop(*database_, "DELETE FROM tiles WHERE x = ? AND z = ? AND level = ?");
    for (const SavedColumn& column : changed) {
        for (TilePos tile = TilePos{0, column.position}.parent();
             tile.level <= max_level && outdated.insert(tile).second; tile = tile.parent()) {
            bind_position(drop, tile);
            drop.exec();
        }
    }
}

Bytes SaveFile::read_light(ChunkPos position) const {
    {
        const std::lock_guard lock(caches_mutex_);
        if (const auto unwritten = light_to_write_.find(position); unwritten != light_to_write_.end())
            return unwritten->second;
    }
    return guarded("read", [&] {
        if (lacks_light_) return Bytes();
        SQLite::Statement row(*database_, "SELECT data FROM light WHERE x = ? AND z = ? AND y = ?");
        bind_position(row, column_of(position));
        row.bind(3, position.y);
        return row.executeStep() ? blob_of(row.getColumn(0)) : Bytes();
    });
}

void SaveFile::keep_light(ChunkPos position, Bytes baked) const {
    const std::lock_guard lock(caches_mutex_);
    if (writer_lock_) light_to_write_[position] = std::move(baked);
}

void SaveFile::write_light() {
    std::unique_lock lock(caches_mutex_);
    const auto chunks = std::exchange(light_to_write_, {});
    lock.unlock();
    SQLite::Statement row(*database_, "REPLACE INTO light VALUES (?, ?, ?, ?)");
    for (const auto& [position, blob] : chunks) {
        bind_position(row, column_of(position));
        row.bind(3, position.y);
        bind_blob(row, 4, blob);
        row.exec();
    }
}

void SaveFile::forget_states_and_caches() {
    names_.clear();
    numbers_.clear();
    tiles_to_write_.clear();
    guarded("read", [&] { read_new_names(); });
    skies_stale_ = tiles_stale_ = true;
}

SavedColumn SaveFile::encode(const ColumnLoad& column) {
    guarded("read", [&] { read_new_names(); });
    SavedColumn saved{column.position, column.sky ? codec::encode_sky(*column.sky) : Bytes(),
                      column.tints ? codec::encode_tints(*column.tints) : Bytes()};
    for (const auto& [y, chunk] : column.chunks)
        saved.chunks[y] = codec::encode_chunk(*chunk, std::bind_front(&SaveFile::number_of, this));
    return saved;
}

void SaveFile::write(std::span<const SavedColumn> columns, const WorldState& state) {
    guarded("save", [&] {
        SQLite::Transaction transaction(*database_);
        write_tiles(columns);
        write_light();
        if (skies_stale_) database_->exec("UPDATE columns SET sky = NULL");
        const size_t name_count = write_names(skies_stale_ ? 0 : names_written_);
        write_columns(*database_, columns);
        // These are the only keys that a world can lose.
        database_->exec("DELETE FROM state WHERE key IN ('bake.low', 'bake.high', 'bake.sun', 'bake.lights', "
                        "'bake.resolution', 'bake.directional')");
        SQLite::Statement row(*database_, "REPLACE INTO state VALUES (?, ?)");
        for (const auto& [key, value] : state.to_rows()) {
            row.reset();
            row.bind(1, key);
            row.bind(2, value);
            row.exec();
        }
        transaction.commit();
        names_written_ = name_count;
        skies_stale_ = tiles_stale_ = false;
    });
}

size_t SaveFile::write_names(size_t first) {
    SQLite::Statement row(*database_, "REPLACE INTO names VALUES (?, ?, ?)");
    const std::lock_guard lock(names_mutex_);
    for (size_t number = first; number < names_.size(); ++number) {
        const Block& block = blocks_[names_[number]];
        row.reset();
        row.bind(1, static_cast<int64_t>(number));
        row.bind(2, block.name);
        row.bind(3, block.stops_sky() ? 1 : 0);
        row.exec();
    }
    return names_.size();
}

}  // namespace gloam
