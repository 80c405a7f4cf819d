#include "client/mesh_scheduler.h"

#include <absl/cleanup/cleanup.h>

#include <algorithm>

namespace gloam {
namespace {

/// A few milliseconds' work. Meshing them in one frame means that no hole shows between them.
constexpr size_t max_immediate_chunks = 48;
/// What even a tile of bare ground takes.
constexpr size_t least_tile_bytes = chunk_area * sizeof(Quad);
/// From here up, a tile that is read from a file may take seconds.
constexpr int first_slow_level = 2;

size_t bytes_of(const Mesh& mesh) {
    return sizeof mesh + mesh.quads.size() * sizeof(Quad) + (mesh.solids ? sizeof(CellMask) : 0);
}

}  // namespace

size_t MeshScheduler::Slot::bytes() const {
    size_t sum = 0;
    if (ready)
        for (const auto& [y, mesh] : *ready) sum += bytes_of(mesh);
    if (shown)
        for (const auto& [y, size] : *shown) sum += size;
    return sum;
}

MeshScheduler::Work::Work(World& world, JobPool& pool)
    : tiles(world.source(), world.blocks()), jobs(pool, 16) {
    for (const ColumnLoad& column : world.unsaved()) tiles.edit(column);
}

MeshScheduler::MeshScheduler(World& world, JobPool& pool)
    : world_(world), pool_(pool), work_(std::make_unique<Work>(world, pool)) {}

MeshScheduler::~MeshScheduler() = default;

void MeshScheduler::update(const std::vector<Viewer>& viewers, bool hurried) {
    take_edits();
    work_->jobs.collect();
    if (bytes_ > budget_) fit_budget();
    if (!planned_ || viewers != viewers_) {
        viewers_ = viewers;
        plan();
    }
    start_jobs(hurried);
}

void MeshScheduler::restart(const std::function<void()>& change) {
    work_.reset();
    for (auto& [tile, slot] : slots_) {
        slot.dirty = true;
        slot.ticket = 0;
    }
    planned_ = false;
    const absl::Cleanup resume = [this] { work_ = std::make_unique<Work>(world_, pool_); };
    change();
}

double MeshScheduler::loaded_within() const {
    double nearest = planned_ ? INFINITY : 0;
    for (const auto& [tile, slot] : slots_)
        if (slot.wanted && (!slot.shown || slot.dirty || slot.ticket != 0 || slot.ready))
            nearest = std::min(nearest, slot.gap);
    return nearest;
}

void MeshScheduler::set_budget(size_t bytes) {
    if (std::exchange(budget_, bytes) == bytes) return;
    limit_ = INFINITY;
    planned_ = false;
}

void MeshScheduler::plan() {
    planned_ = true;
    std::vector<DetailPlan::Leaf> leaves =
        plan_.make(viewers_, limit_, [this](TilePos tile) { return work_->tiles.is_air(tile); });
    if (const size_t most = budget_ / least_tile_bytes; leaves.size() > most) {
        limit_ = std::max<double>(leaves[most].gap, chunk_side);
        std::erase_if(leaves, [&](const DetailPlan::Leaf& leaf) { return leaf.gap >= limit_; });
    }
    for (auto& [tile, slot] : slots_) {
        slot.wanted = false;
        slot.swap.reset();
    }
    waiting_.clear();
    for (const auto& [tile, gap] : leaves) {
        Slot& slot = slots_[tile];
        slot.wanted = true;
        slot.gap = gap;
        if (slot.dirty && slot.ticket == 0) waiting_.push_back(tile);
    }
    arrange_swaps();
    for (const auto& [tile, gap] : leaves)
        if (const Slot& slot = slots_.at(tile); slot.ready && slot.swap->in[0] == tile) offer(slot.swap);
}

void MeshScheduler::arrange_swaps() {
    due_.clear();
    absl::erase_if(slots_, [&](const auto& entry) {
        if (entry.second.wanted || entry.second.shown) return false;
        bytes_ -= entry.second.bytes();
        return true;
    });
    // Wanted tiles never overlap, and nor do shown ones, so each swap has one tile that holds all its others.
    std::vector<TilePos> unwanted;
    for (auto& [tile, slot] : slots_) {
        TilePos holder = tile;
        for (TilePos above = tile.parent(); above.level <= max_level && !(slot.wanted && slot.shown);
             above = above.parent())
            if (slots_.contains(above)) holder = above;
        std::shared_ptr<Swap>& swap = slots_.at(holder).swap;
        if (!swap) swap = std::make_shared<Swap>();
        slot.swap = swap;
        (slot.wanted ? swap->in : swap->out).push_back(tile);
        if (!slot.wanted) unwanted.push_back(tile);
    }
    for (const TilePos tile : unwanted)
        if (slots_.at(tile).swap->in.empty()) hide(tile);
}

void MeshScheduler::fit_budget() {
    std::vector<std::pair<double, size_t>> by_gap;
    for (const auto& [tile, slot] : slots_)
        if (slot.wanted) by_gap.emplace_back(slot.gap, slot.bytes());
    std::ranges::sort(by_gap);
    // The rest is room for tiles that are on their way in and out.
    size_t left = budget_ / 8 * 7;
    for (const auto& [gap, bytes] : by_gap) {
        if (bytes > left) {
            const double limit = std::max<double>(gap, chunk_side);
            planned_ = planned_ && limit >= limit_;
            limit_ = std::min(limit_, limit);
            return;
        }
        left -= bytes;
    }
}

void MeshScheduler::take_edits() {
    std::vector<ChunkPos> now;
    std::vector<ColumnPos> columns;
    absl::flat_hash_set<TilePos> far;
    const PositionMap<ColumnPos, World::Change> changed = world_.take_changed();
    bool at_once = true;
    for (const auto& [column, change] : changed) {
        // It may be the first block in its tile.
        if (change.edited) planned_ = planned_ && !work_->tiles.is_air({0, column});
        if (change.edited) work_->tiles.edit(world_.unsaved(column));
        for (TilePos tile = TilePos{0, column}.parent(); change.edited && tile.level <= max_level;
             tile = tile.parent())
            far.insert(tile);
        if (!slots_.contains({0, column})) continue;
        columns.push_back(column);
        at_once = at_once && list_for_remeshing(column, change.reached, now);
    }
    work_->tiles.settle([this](ColumnPos column) { return world_.is_saved(column); });
    for (const TilePos tile : far)
        for (int i = 0; i < 9; ++i) mark_dirty(tile.moved({i % 3 - 1, i / 3 - 1}));
    if (!at_once)
        for (const ColumnPos column : columns) mark_dirty({0, column});
    if (!at_once || now.empty()) return;

    std::vector<Neighbourhood> snapshots(now.size());
    std::ranges::transform(now, snapshots.begin(), [this](ChunkPos chunk) { return world_.snapshot(chunk); });
    std::vector<Mesh> meshes(now.size());
    pool_.for_each(now.size(), [&](size_t i) { meshes[i] = mesh_node(snapshots[i], world_.blocks()); });
    for (size_t i = 0; i < now.size(); ++i) show({0, column_of(now[i])}, now[i].y, std::move(meshes[i]));
}

bool MeshScheduler::list_for_remeshing(ColumnPos column, ChunkSpan heights, std::vector<ChunkPos>& chunks) {
    Slot& slot = slots_.at({0, column});
    const std::optional<ChunkSpan> filled = world_.span(column);
    if (!slot.shown || !filled) return false;
    // A job that began before the edit would undo it for a moment, so its work is thrown away.
    if (slot.ticket != 0 || slot.ready) {
        bytes_ -= slot.bytes();
        slot.ready.reset();
        bytes_ += slot.bytes();
        slot.ticket = 0;
        slot.dirty = false;
        mark_dirty({0, column});
    }
    heights = heights.intersection(*filled);
    for (int y = heights.low; y <= heights.high; ++y) {
        const ChunkPos chunk = chunk_in(column, y);
        // An edit's shade may fall a long way, and its own chunk is not to wait for that.
        if (!world_.is_resident({chunk - 1, chunk + 1})) {
            mark_dirty({0, column});
            continue;
        }
        if (chunks.size() == max_immediate_chunks) return false;
        chunks.push_back(chunk);
    }
    return true;
}

void MeshScheduler::mark_dirty(TilePos tile) {
    const auto found = slots_.find(tile);
    if (found == slots_.end()) return;
    Slot& slot = found->second;
    if (!std::exchange(slot.dirty, true) && slot.wanted && slot.ticket == 0) waiting_.push_front(tile);
}

void MeshScheduler::start_jobs(bool hurried) {
    while (!waiting_.empty() && !work_->jobs.full()) {
        const TilePos tile = waiting_.front();
        const int slow = tile.level >= first_slow_level && work_->tiles.is_stored(tile) ? 1 : 0;
        if (hurried && work_->slow_jobs + slow > std::max(pool_.threads() - 1, 1)) return;
        waiting_.pop_front();
        Slot& slot = slots_.at(tile);
        slot.dirty = false;
        slot.ticket = ++last_ticket_;
        work_->slow_jobs += slow;
        work_->jobs.submit(slot.gap / chunk_side, [this, &work = *work_, tile, slow, ticket = slot.ticket] {
            return [this, &work, tile, slow, ticket,
                    meshes = mesh_tile(work.tiles, tile, world_.blocks())]() mutable {
                work.slow_jobs -= slow;
                finish_job(tile, ticket, std::move(meshes));
            };
        });
    }
}

void MeshScheduler::finish_job(TilePos tile, uint64_t ticket, TileMeshes meshes) {
    const auto found = slots_.find(tile);
    if (found == slots_.end() || found->second.ticket != ticket) return;
    Slot& slot = found->second;
    slot.ticket = 0;
    bytes_ -= slot.bytes();
    slot.ready = std::move(meshes);
    bytes_ += slot.bytes();
    if (!slot.wanted) return;
    if (slot.dirty) waiting_.push_front(tile);
    if (slot.shown) slot.swap = std::make_shared<Swap>(Swap{.in = {tile}});
    offer(slot.swap);
}

void MeshScheduler::offer(const std::shared_ptr<Swap>& swap) {
    if (std::ranges::all_of(swap->in, [this](TilePos tile) { return slots_.at(tile).ready.has_value(); }))
        due_.push_back(swap);
}

std::vector<MeshUpdate> MeshScheduler::take_updates(size_t bytes) {
    for (size_t taken = 0; taken < bytes && !due_.empty(); due_.pop_front()) {
        const Swap swap = std::exchange(*due_.front(), {});
        for (const TilePos tile : swap.out) hide(tile);
        for (const TilePos tile : swap.in) {
            Slot& slot = slots_.at(tile);
            if (!slot.ready) continue;
            bytes_ -= slot.bytes();
            TileMeshes meshes = std::exchange(slot.ready, std::nullopt).value_or(TileMeshes());
            for (const auto& [y, size] :
                 std::exchange(slot.shown, std::map<int, size_t>()).value_or(std::map<int, size_t>()))
                updates_.push_back({{tile, y}});
            for (auto& [y, mesh] : meshes) show(tile, y, std::move(mesh));
            taken += slot.bytes();
        }
    }
    return std::exchange(updates_, {});
}

void MeshScheduler::show(TilePos tile, int y, Mesh mesh) {
    std::optional<std::map<int, size_t>>& shown = slots_.at(tile).shown;
    if (!shown) shown.emplace();
    bytes_ += bytes_of(mesh) - std::exchange((*shown)[y], bytes_of(mesh));
    updates_.push_back({{tile, y}, std::move(mesh)});
}

void MeshScheduler::hide(TilePos tile) {
    const Slot slot = std::move(slots_.extract(tile).mapped());
    bytes_ -= slot.bytes();
    for (const auto& [y, size] : slot.shown.value_or(std::map<int, size_t>()))
        updates_.push_back({{tile, y}});
}

}  // namespace gloam
