#include "sim/streamer.h"

namespace gloam {
namespace {

constexpr int load_margin = 1;
/// Wider than the other, so that pacing to and fro over a border loads nothing twice.
constexpr int keep_margin = 2;
constexpr size_t max_strays = 8192;

}  // namespace

void Streamer::update(const Region& region) {
    // A script may have read far and wide.
    const bool cluttered = done() && world_.resident_chunk_count() > settled_count_ + max_strays;
    if (region != region_ || cluttered) {
        region_ = region;
        wanted_ = region.columns(load_margin);
        next_ = 0;
        world_.evict([&](ChunkPos chunk) { return region.contains(chunk, keep_margin); },
                     [&](ColumnPos column) { return region.touches(column, keep_margin); });
    }
    if (done()) return;
    jobs_.collect();
    while (next_ < wanted_.size() && !jobs_.full()) load(wanted_[next_++]);
    settled_count_ = world_.resident_chunk_count();
}

void Streamer::load(ColumnPos column) {
    if (loading_.contains(column)) return;
    std::vector<int> missing = region_.heights(column, load_margin);
    std::erase_if(missing, [&](int y) { return world_.resident_chunk(chunk_in(column, y)); });
    if (missing.empty()) return;

    loading_.insert(column);
    jobs_.submit(region_.distance_to(column),
                 [this, source = world_.source(), column, missing, with_sky = !world_.span(column)] {
                     return [this, loaded = load_column(*source, column, missing, with_sky)] {
                         world_.insert(loaded);
                         loading_.erase(loaded.position);
                         load(loaded.position);  // The region may have moved meanwhile.
                     };
                 });
}

}  // namespace gloam
