#include "formats/luanti/map.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <SQLiteCpp/Transaction.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <mutex>

#include "core/bytes.h"
#include "formats/luanti/map_block.h"

namespace gloam {
namespace {

/// Between Luanti's positions of map blocks and ours of sections. It is its own inverse.
ivec3 flipped(ivec3 position) {
    return {position.x, position.y, -1 - position.z};
}

ivec3 unpack_key(int64_t key) {
    const uint64_t bits = static_cast<uint64_t>(key) + 0x800800800;
    return (ivec3(bits, bits >> 12, bits >> 24) & 0xfff) - 0x800;
}

class LuantiMap : public ChunkSource {
public:
    LuantiMap(const Path& path, BlockRegistry& blocks, std::shared_ptr<Omissions> omissions)
        : path_(path),
          blocks_(blocks),
          omissions_(std::move(omissions)),
          database_(std::filesystem::absolute(path).string(), SQLite::OPEN_READONLY, 10'000),
          // Luanti 5.12 replaced the packed key with three columns.
          packed_keys_(
              database_.execAndGet("SELECT count(*) FROM pragma_table_info('blocks') WHERE name = 'pos'")
                  .getInt() > 0),
          fetch_(database_, packed_keys_ ? "SELECT data FROM blocks WHERE pos = ?1 + (?2 << 12) + (?3 << 24)"
                                         : "SELECT data FROM blocks WHERE x = ?1 AND y = ?2 AND z = ?3") {
        if (database_.execAndGet("SELECT type FROM sqlite_master WHERE name = 'blocks'").getString() !=
            "table")
            throw Damaged("it is not a Luanti map");
        for (SQLite::Statement row(database_,
                                   packed_keys_ ? "SELECT pos FROM blocks" : "SELECT x, y, z FROM blocks");
             row.executeStep();) {
            const ivec3 stored = packed_keys_ ? unpack_key(row.getColumn(0).getInt64())
                                              : ivec3(row.getColumn(0).getInt(), row.getColumn(1).getInt(),
                                                      row.getColumn(2).getInt());
            if (glm::clamp(stored, -0x800, 0x7ff) == stored)
                heights_[column_of(flipped(stored) >> 1)].include(stored.y);
        }
    }

    std::unique_ptr<ColumnReader> open(ColumnPos column) const override {
        ColumnBuilder builder;
        for (const auto& [position, blob] : fetch_column(column)) read_section(position, blob, builder);
        return builder.finish(blocks_);
    }

    std::optional<std::vector<ColumnPos>> columns() const override { return sorted_columns(heights_); }

private:
    std::vector<std::pair<ivec3, Bytes>> fetch_column(ColumnPos column) const {
        std::vector<std::pair<ivec3, Bytes>> blobs;
        const auto heights = heights_.find(column);
        if (heights == heights_.end()) return blobs;
        const std::lock_guard lock(mutex_);
        // One transaction locks the file once. Left open, it would keep a running server from saving.
        const SQLite::Transaction reading(database_);
        Box{chunk_in(column * 2, heights->second.low), chunk_in(column * 2 + 1, heights->second.high)}
            .for_each([&](ivec3 position) {
                try {
                    if (Bytes blob = fetch(flipped(position)); !blob.empty())
                        blobs.emplace_back(position, std::move(blob));
                } catch (const SQLite::Exception& error) {
                    omit(position, error.what());
                }
            });
        fetch_.tryReset();
        return blobs;
    }

    Bytes fetch(ivec3 stored) const {
        fetch_.tryReset();
        for (int axis = 0; axis < 3; ++axis) fetch_.bind(axis + 1, stored[axis]);
        if (!fetch_.executeStep()) return {};
        const auto* bytes = static_cast<const uint8_t*>(fetch_.getColumn(0).getBlob());
        return {bytes, bytes + fetch_.getColumn(0).getBytes()};
    }

    void read_section(ivec3 position, ByteView blob, ColumnBuilder& builder) const {
        try {
            Section section;
            if (read_map_block(blob, blocks_, section)) builder.place(section, position);
        } catch (const Damaged& damage) {
            omit(position, damage.what());
        }
    }

    void omit(ivec3 position, const char* why) const {
        const ivec3 stored = flipped(position);
        omissions_->add_damaged(
            fmt::format("map block {},{},{} of {}: {}", stored.x, stored.y, stored.z, path_.string(), why));
    }

    Path path_;
    BlockRegistry& blocks_;
    std::shared_ptr<Omissions> omissions_;
    mutable SQLite::Database database_;
    bool packed_keys_;
    mutable std::mutex mutex_;
    mutable SQLite::Statement fetch_;
    /// The lowest and highest map block in each of our columns.
    PositionMap<ColumnPos, ChunkSpan> heights_;
};

}  // namespace

Input open_luanti_map(const Path& path, BlockRegistry& blocks) {
    Input input{.format = "luanti"};
    try {
        input.source = std::make_shared<LuantiMap>(path, blocks, input.omissions);
    } catch (const SQLite::Exception& error) {
        if (error.getErrorCode() == SQLITE_BUSY || error.getErrorCode() == SQLITE_READONLY)
            throw BadInput(fmt::format("Luanti is in the middle of saving {}", path.string()),
                           "let it finish, or open the world in Luanti once");
        throw Damaged(fmt::format("it is not a whole Luanti map ({})", error.what()));
    }
    return input;
}

}  // namespace gloam
