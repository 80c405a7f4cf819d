#include "voxel/tiles.h"

#include <algorithm>
#include <utility>

#include "voxel/reduce.h"

namespace gloam {
namespace {

/// Below this level, single trees show, so the blocks themselves are generated.
constexpr int first_sketched_level = 3;

/// Enough for the ring of neighbours that meshing works its way through.
constexpr size_t max_bytes = size_t{96} << 20;

size_t bytes_of(const Tile& tile) {
    size_t bytes = sizeof(SkyFloor) + sizeof(Tints);
    for (const auto& [y, chunk] : tile.chunks)
        if (!chunk->uniform())
            bytes += chunk->packed_indices().size() + chunk->kinds().size() * sizeof(CellMask);
    return bytes;
}

template <class Visit>
void for_each_level(ColumnPos column, Visit visit) {
    for (TilePos tile{0, column}; tile.level <= max_level; tile = tile.parent()) visit(tile);
}

}  // namespace

Neighbourhood TileSquare::around(TilePos centre, int y) const {
    Neighbourhood around{.centre = chunk_in(centre.column, y), .level = centre.level};
    for (size_t i = 0; i < tiles.size(); ++i) {
        for (int layer = 0; layer < 3; ++layer)
            around.chunks[layer * tiles.size() + i] = tiles[i]->chunk(y + layer - 1, rock);
        around.skies[i] = tiles[i]->sky;
        around.tints[i] = tiles[i]->tints;
    }
    return around;
}

Tiles::Tiles(std::shared_ptr<const ChunkSource> source, const BlockRegistry& blocks)
    : source_(std::move(source)), blocks_(blocks), rock_(rock_chunk(blocks)), endless_(!source_->columns()) {
    for (const ColumnPos column : source_->stored_columns())
        for_each_level(column, [&](TilePos tile) { stored_.insert(tile); });
}

bool Tiles::is_stored(TilePos position) const {
    const std::lock_guard lock(mutex_);
    return stored_.contains(position);
}

TileRef Tiles::get(TilePos position) {
    return request(position).get();
}

TileSquare Tiles::square(TilePos centre) {
    // All are asked for before any is waited for, so that threads with neighbours in common share the work.
    std::array<std::shared_future<TileRef>, 9> coming;
    for (int i = 0; i < 9; ++i) coming[i] = request(centre.moved({i % 3 - 1, i / 3 - 1}));
    TileSquare square{.rock = rock_};
    std::ranges::transform(coming, square.tiles.begin(), [](const auto& tile) { return tile.get(); });
    return square;
}

std::shared_future<TileRef> Tiles::request(TilePos position) {
    std::promise<TileRef> promise;
    std::unique_lock lock(mutex_);
    const auto [entry, is_new] = entries_.try_emplace(position);
    entry->second.last_use = ++uses_;
    if (!is_new) return entry->second.tile;
    const uint64_t first_use = entry->second.first_use = uses_;
    std::shared_future<TileRef> coming = entry->second.tile = promise.get_future();
    lock.unlock();

    try {
        bool worth_keeping = false;
        const TileRef tile = make(position, worth_keeping);
        promise.set_value(tile);
        lock.lock();
        // An edit meanwhile has dropped the entry, and the tile is out of date.
        if (const auto own = entries_.find(position);
            own != entries_.end() && own->second.first_use == first_use) {
            bytes_ += own->second.bytes = bytes_of(*tile);
            if (worth_keeping) to_keep_[position] = tile;
        }
        if (bytes_ > max_bytes) evict();
    } catch (...) {
        promise.set_exception(std::current_exception());
    }
    return coming;
}

TileRef Tiles::make(TilePos position, bool& worth_keeping) {
    if (cancelled_) throw Cancelled{};
    std::unique_lock lock(mutex_);
    const bool stored = stored_.contains(position);
    const bool keepable = stored && position.level >= first_kept_level && !unsaved_within_.contains(position);
    lock.unlock();

    std::shared_ptr<Tile> tile = keepable ? source_->kept_tile(position) : nullptr;
    worth_keeping = keepable && !tile;
    if (!stored && (!endless_ || position.level >= first_sketched_level)) {
        tile = source_->sketch(position);
        if (!tile) tile = std::make_shared<Tile>();
    } else if (position.level == 0) {
        tile = std::make_shared<Tile>(read(position.column, false));
    } else if (!tile) {
        std::array<TileRef, 4> children;
        for (int quarter = 0; quarter < 4; ++quarter) {
            const TilePos child = position.child(quarter);
            // Of bare terrain only the surface is needed, which is not a tile that others could use.
            children[quarter] = child.level > 0 || is_stored(child)
                                    ? get(child)
                                    : std::make_shared<Tile>(read(child.column, true));
        }
        tile = std::make_shared<Tile>(reduce(children, position.level, blocks_));
    }
    if (!tile->sky) tile->sky = sky_floor_of(tile->chunks);
    return tile;
}

Tile Tiles::read(ColumnPos column, bool but_for_caves) const {
    // Taken first: if the edits are saved and forgotten meanwhile, they are only read twice.
    std::unique_lock lock(mutex_);
    const auto found = unsaved_.find(column);
    const ColumnLoad unsaved = found == unsaved_.end() ? ColumnLoad() : found->second;
    lock.unlock();

    const std::unique_ptr<ColumnReader> reader = source_->open(column);
    Tile tile{.chunks = {unsaved.chunks.begin(), unsaved.chunks.end()},
              .solid = reader->solid(but_for_caves),
              .edited = reader->edited(),
              .sky = unsaved.sky ? unsaved.sky : reader->sky(),
              .tints = reader->tints()};
    const auto list = [&](int y) {
        if (!tile.chunks.contains(y)) tile.chunks[y] = reader->chunk(y);
    };
    for (const int y : tile.edited) list(y);
    for (const auto& [y, chunk] : unsaved.chunks) tile.edited.push_back(y);
    const ChunkSpan span = reader->span();
    for (int y = reader->filled_from(span.high); y >= span.low; y = reader->filled_from(y - 1)) {
        if (tile.solid.contains(y))
            y = tile.solid.low;
        else
            list(y);
    }
    return tile;
}

void Tiles::count_unsaved(ColumnPos column, int change) {
    for_each_level(column, [&](TilePos tile) {
        const int count = unsaved_within_[tile] += change;
        if (count == 0) unsaved_within_.erase(tile);
    });
}

void Tiles::edit(const ColumnLoad& unsaved) {
    const std::lock_guard lock(mutex_);
    if (unsaved_.insert_or_assign(unsaved.position, unsaved).second) count_unsaved(unsaved.position, 1);
    for_each_level(unsaved.position, [&](TilePos tile) {
        stored_.insert(tile);
        to_keep_.erase(tile);
        if (const auto stale = entries_.extract(tile)) bytes_ -= stale.mapped().bytes;
    });
}

void Tiles::settle(const std::function<bool(ColumnPos)>& is_saved) {
    const std::lock_guard lock(mutex_);
    absl::erase_if(unsaved_, [&](const auto& entry) {
        if (!is_saved(entry.first)) return false;
        count_unsaved(entry.first, -1);
        return true;
    });
    for (const auto& [position, tile] : std::exchange(to_keep_, {})) source_->keep_tile(position, tile);
}

void Tiles::evict() {
    std::vector<std::pair<uint64_t, TilePos>> by_age;
    for (const auto& [position, entry] : entries_)
        if (entry.bytes > 0) by_age.emplace_back(entry.last_use, position);
    std::ranges::sort(by_age, {}, &std::pair<uint64_t, TilePos>::first);
    for (auto oldest = by_age.begin(); bytes_ > max_bytes * 3 / 4; ++oldest)
        bytes_ -= entries_.extract(oldest->second).mapped().bytes;
}

}  // namespace gloam
