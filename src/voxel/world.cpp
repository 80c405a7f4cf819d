#include "voxel/world.h"

#include <fmt/format.h>

#include <atomic>

#include "core/error.h"
#include "voxel/chunk_builder.h"

namespace gloam {
namespace {

constexpr size_t max_cached_light_fields = 256;

/// The object behind `shared`, which is first replaced by a copy if a snapshot still holds it.
template <class T>
T& writable(std::shared_ptr<const T>& shared) {
    if (shared.use_count() > 1) shared = std::make_shared<T>(*shared);
    // Pairs with the release by which a job dropped its reference.
    std::atomic_thread_fence(std::memory_order_acquire);
    return const_cast<T&>(*shared);
}

}  // namespace

World::World(const BlockRegistry& blocks, std::shared_ptr<const ChunkSource> source)
    : blocks_(&blocks), source_(source ? std::move(source) : VolumeBuilder().finish(blocks)) {}

Light World::light(BlockPos at) {
    const ChunkPos position = chunk_of(at);
    auto cached = light_cache_.find(position);
    if (cached == light_cache_.end()) {
        if (light_cache_.size() == max_cached_light_fields) light_cache_.clear();
        auto field = std::make_unique_for_overwrite<LightField>();
        compute_light(snapshot(position), *field);
        cached = light_cache_.emplace(position, std::move(field)).first;
    }
    return cached->second->at(at - origin_of(position));
}

int32_t World::sky_floor(int x, int z) {
    const BlockPos at(x, 0, z);
    return column(column_of(chunk_of(at))).sky->heights[layer_cell_of(at)];
}

void World::apply(const Edit& edit) {
    const Box allowed{ivec3(-world_limit), ivec3(world_limit)};
    for (const Edit::Fill& fill : edit.fills)
        if (!fill.box.empty() && fill.box.intersection(allowed) != fill.box)
            throw BadInput("an edit lies outside the world", fmt::format("stay within ±{}", world_limit));

    for (const auto& [box, state] : edit.fills) {
        if (box.empty()) continue;
        const Box chunks = chunks_of(box);
        chunks.for_each([&](ChunkPos position) {
            fill_chunk(position, box.intersection(blocks_of(position)), state);
            if (position.y != chunks.high.y) return;
            move_sky_floor(column_of(position), box, state);
            changed_[column_of(position)].edited = true;
        });
        mark_changed(box);
    }
}

Neighbourhood World::snapshot(ChunkPos centre) {
    Neighbourhood around{.centre = centre};
    neighbour_offsets.for_each([&](ivec3 offset) {
        const int index = Neighbourhood::index_of(offset);
        around.chunks[index] = chunk(centre + offset);
        if (offset.y != -1) return;
        const Column& owner = column(column_of(centre + offset));
        around.skies[index] = owner.sky;
        around.tints[index] = owner.tints;
    });
    return around;
}

void World::rebase(std::shared_ptr<const ChunkSource> source,
                   const std::function<BlockState(BlockState)>& renew) {
    World next(*blocks_, std::move(source));
    for (const auto& [position, slot] : chunks_) {
        if (!slot.unsaved) continue;
        std::vector<BlockState> palette;
        std::ranges::transform(slot.chunk->palette(), std::back_inserter(palette), renew);
        next.apply(Edit::copy(*slot.chunk, position, blocks_of(position), palette));
    }
    *this = std::move(next);
}

std::optional<ChunkSpan> World::span(ColumnPos position) const {
    const auto found = columns_.find(position);
    return found == columns_.end() ? std::nullopt : std::optional(found->second.span);
}

const Chunk* World::resident_chunk(ChunkPos position) const {
    if (const auto slot = chunks_.find(position); slot != chunks_.end()) return slot->second.chunk.get();
    const auto found = columns_.find(column_of(position));
    return found == columns_.end() || found->second.in_source(position.y) ? nullptr : empty_chunk().get();
}

bool World::is_resident(const Box& chunks) const {
    bool resident = true;
    chunks.for_each([&](ChunkPos position) { resident = resident && resident_chunk(position); });
    return resident;
}

void World::insert(const ColumnLoad& load) {
    if (load.sky) columns_.try_emplace(load.position, Column{load.span, load.span, load.sky, load.tints});
    if (!columns_.contains(load.position)) return;  // Evicted while the job ran.
    for (const auto& [y, loaded] : load.chunks) chunks_.try_emplace(chunk_in(load.position, y), Slot{loaded});
}

void World::evict(const std::function<bool(ChunkPos)>& keep_chunk,
                  const std::function<bool(ColumnPos)>& keep_column) {
    ++epoch_;
    absl::erase_if(chunks_,
                   [&](const auto& entry) { return !entry.second.unsaved && !keep_chunk(entry.first); });
    absl::erase_if(columns_, [&](const auto& entry) {
        return entry.second.unsaved.empty() && !keep_column(entry.first);
    });
    absl::erase_if(light_cache_, [&](const auto& entry) { return !resident_chunk(entry.first); });
}

void World::evict_all() {
    evict([](ChunkPos) { return false; }, [](ColumnPos) { return false; });
    kept_by_trim_ = chunks_.size();
}

bool World::is_saved(ColumnPos position) const {
    const auto found = columns_.find(position);
    return found == columns_.end() || found->second.unsaved.empty();
}

ColumnLoad World::unsaved(ColumnPos position) const {
    if (is_saved(position)) return {position};
    const Column& owner = columns_.at(position);
    ColumnLoad load{position, owner.span, owner.sky, owner.tints};
    for (const int y : owner.unsaved) load.chunks.emplace_back(y, chunks_.at(chunk_in(position, y)).chunk);
    return load;
}

std::vector<ColumnLoad> World::unsaved() const {
    std::vector<ColumnLoad> edited;
    for (const auto& [position, owner] : columns_)
        if (!owner.unsaved.empty()) edited.push_back(unsaved(position));
    return edited;
}

void World::mark_saved(const std::vector<ColumnLoad>& saved) {
    for (const ColumnLoad& load : saved) {
        Column& owner = columns_.at(load.position);
        for (const auto& [y, written] : load.chunks) {
            owner.saved.insert(y);
            // `written` is shared, so an edit since then has made a copy.
            Slot& slot = chunks_.at(chunk_in(load.position, y));
            if (slot.chunk != written) continue;
            slot.unsaved = false;
            unsaved_count_ -= owner.unsaved.erase(y);
        }
    }
}

World::Column& World::column(ColumnPos position) {
    if (const auto found = columns_.find(position); found != columns_.end()) return found->second;
    insert(load_column(*source_, position, {}, true));
    return columns_.at(position);
}

const ChunkRef& World::chunk(ChunkPos position) {
    if (const auto slot = chunks_.find(position); slot != chunks_.end()) return slot->second.chunk;
    if (!column(column_of(position)).in_source(position.y)) return empty_chunk();
    insert(load_column(*source_, column_of(position), std::array{position.y}, false));
    return chunks_.at(position).chunk;
}

void World::fill_chunk(ChunkPos position, const Box& box, BlockState state) {
    const bool whole = box == blocks_of(position);
    auto slot = chunks_.find(position);
    if (slot == chunks_.end() || !slot->second.unsaved) {
        const ChunkRef before = whole ? nullptr : chunk(position);
        Column& owner = column(column_of(position));
        owner.unsaved.insert(position.y);
        ++unsaved_count_;
        owner.span.include(position.y);
        slot = chunks_.insert_or_assign(position, Slot{before, true}).first;
    }
    ++epoch_;
    if (whole)
        slot->second.chunk = std::make_shared<Chunk>(state, *blocks_);
    else
        writable(slot->second.chunk).fill(box.moved(-origin_of(position)), state, *blocks_);
}

void World::move_sky_floor(ColumnPos position, const Box& box, BlockState state) {
    const bool stops_sky = (*blocks_)[state].stops_sky();
    const int32_t above = box.high.y + 1;
    const Box top_layer = blocks_of(chunk_in(position, box.high.y >> chunk_shift))
                              .intersection({{box.low.x, box.high.y, box.low.z}, box.high});
    SkyFloor& sky = writable(columns_.at(position).sky);
    Box moved;
    top_layer.for_each([&](BlockPos at) {
        int32_t& height = sky.heights[layer_cell_of(at)];
        if (stops_sky ? height >= above : height > above || height <= box.low.y) return;
        const int32_t before = height;
        height = stops_sky ? above : sky_floor_from({at.x, box.low.y - 1, at.z});
        moved.include({{at.x, std::min(before, height), at.z}, {at.x, std::max(before, height), at.z}});
    });
    if (moved.empty()) return;
    sky.lowest = std::min(sky.lowest, moved.low.y);
    mark_changed(moved);
}

int32_t World::sky_floor_from(BlockPos top) {
    const Column& owner = column(column_of(chunk_of(top)));
    std::unique_ptr<ColumnReader> reader;
    for (ChunkPos position = chunk_of(top); position.y >= owner.span.low; --position.y) {
        if (!chunks_.contains(position)) {
            // Leap over what is known to be air: the gap may be millions of chunks.
            if (!reader) reader = source_->open(column_of(position));
            const auto edited = owner.unsaved.upper_bound(position.y);
            position.y = std::max(reader->filled_from(position.y),
                                  edited == owner.unsaved.begin() ? INT_MIN : *std::prev(edited));
            if (position.y < owner.span.low) break;
        }
        const Chunk& blocks = *chunk(position);
        if (blocks.kinds().empty()) continue;
        const Box box = blocks_of(position);
        for (BlockPos at(top.x, std::min(top.y, box.high.y), top.z); at.y >= box.low.y; --at.y)
            if ((*blocks_)[blocks.get(cell_of(at))].stops_sky()) return at.y + 1;
    }
    return SkyFloor::open;
}

void World::mark_changed(const Box& box) {
    // A shaft of sky may have no bottom, so the box can be far taller than what is resident.
    const Box bounded{glm::max(box.low, -world_limit), box.high};
    const Box reached = chunks_of(bounded.grown(light_reach + 1));
    Box{reached.low, {reached.high.x, reached.low.y, reached.high.z}}.for_each([&](ChunkPos lowest) {
        ChunkSpan& span = changed_[column_of(lowest)].reached;
        span = {std::min(span.low, reached.low.y), std::max(span.high, reached.high.y)};
    });
    if (reached.size().y <= 8)
        reached.for_each([&](ChunkPos position) { light_cache_.erase(position); });
    else
        absl::erase_if(light_cache_, [&](const auto& entry) { return reached.contains(entry.first); });
}

}  // namespace gloam
