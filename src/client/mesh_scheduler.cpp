#include "client/mesh_scheduler.h"

#include "mesh/mesher.h"

namespace gloam {
namespace {

/// A few milliseconds' work. Meshing them in one frame means that no hole shows between them.
constexpr size_t max_immediate_chunks = 48;
/// Columns arrive roughly in order, so past this many that are not ready the rest will not be.
constexpr int max_unready_columns = 48;

}  // namespace

void MeshScheduler::update(const Region& region) {
    if (region != region_) move_to(region);
    remesh_edits();
    jobs_.collect();
    int unready = 0;
    for (auto column = waiting_.begin();
         column != waiting_.end() && !jobs_.full() && unready < max_unready_columns;) {
        if (try_start(*column)) {
            column = waiting_.erase(column);
        } else {
            ++column;
            ++unready;
        }
    }
}

void MeshScheduler::remesh_all() {
    for (auto& [chunk, ticket] : tickets_) ticket = 0;
    region_ = {};
}

void MeshScheduler::move_to(const Region& region) {
    region_ = region;
    const std::vector<ColumnPos> columns = region.columns();
    waiting_.assign(columns.begin(), columns.end());
    column_count_ = columns.size();
    absl::erase_if(tickets_, [&](const auto& entry) {
        if (region.contains(entry.first, 1)) return false;
        updates_.push_back({entry.first});
        return true;
    });
}

void MeshScheduler::remesh_edits() {
    const PositionSet<ChunkPos> changed = world_.take_changed();
    std::vector<Neighbourhood> now;
    PositionSet<ColumnPos> later;
    for (const ChunkPos chunk : changed) {
        const bool shown = tickets_.contains(chunk);
        if (!shown && !region_.contains(chunk)) continue;
        const bool at_once =
            changed.size() <= max_immediate_chunks && world_.is_resident({chunk - 1, chunk + 1});
        tickets_[chunk] = at_once ? ++last_ticket_ : 0;
        if (at_once)
            now.push_back(world_.snapshot(chunk));
        else if (later.insert(column_of(chunk)).second)
            waiting_.push_front(column_of(chunk));
    }
    const size_t first = updates_.size();
    updates_.resize(first + now.size());
    if (!now.empty())
        pool_.for_each(now.size(), [&](size_t i) {
            updates_[first + i] = {now[i].centre, build_mesh(now[i], world_.blocks())};
        });
}

bool MeshScheduler::try_start(ColumnPos column) {
    const std::optional<ChunkSpan> filled = world_.span(column);
    if (!filled) return !region_.touches(column);
    std::vector<int> heights;
    for (const int y : region_.heights(column)) {
        const ChunkPos chunk = chunk_in(column, y);
        const auto ticket = tickets_.find(chunk);
        if (ticket != tickets_.end() && ticket->second != 0) continue;
        if (!filled->contains(y)) {
            if (tickets_.erase(chunk) > 0) updates_.push_back({chunk});
            continue;
        }
        const bool above_the_last = !heights.empty() && heights.back() == y - 1;
        if (!world_.is_resident({chunk + ivec3(-1, above_the_last ? 1 : -1, -1), chunk + 1})) return false;
        heights.push_back(y);
    }
    if (heights.empty()) return true;

    const uint64_t ticket = ++last_ticket_;
    std::vector<Neighbourhood> snapshots;
    for (const int y : heights) {
        tickets_[chunk_in(column, y)] = ticket;
        snapshots.push_back(world_.snapshot(chunk_in(column, y)));
    }
    jobs_.submit(region_.distance_to(column),
                 [this, ticket, &blocks = world_.blocks(), snapshots = std::move(snapshots)] {
                     std::vector<MeshUpdate> made;
                     made.reserve(snapshots.size());
                     for (const Neighbourhood& around : snapshots)
                         made.push_back({around.centre, build_mesh(around, blocks)});
                     return [this, ticket, made = std::move(made)]() mutable {
                         for (MeshUpdate& update : made) {
                             const auto current = tickets_.find(update.chunk);
                             if (current != tickets_.end() && current->second == ticket)
                                 updates_.push_back(std::move(update));
                         }
                     };
                 });
    return true;
}

}  // namespace gloam
