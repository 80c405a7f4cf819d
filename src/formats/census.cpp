#include "formats/census.h"

namespace gloam {

Census take_census(const ChunkSource& source, const BlockRegistry& blocks, JobPool& pool,
                   const Progress& progress) {
    struct Tally {
        Box bounds;
        std::vector<std::pair<BlockState, uint32_t>> counts;
    };
    const auto count = [&](ColumnPos column) {
        Tally tally;
        for (const auto& [y, chunk] : load_whole_column(source, column, false).chunks) {
            const Box cells = chunk->filled_cells();
            if (cells.empty()) continue;
            tally.bounds.include(cells.moved(origin_of(chunk_in(column, y))));
            const std::vector<uint32_t> counts = chunk->palette_counts();
            for (size_t i = 0; i < counts.size(); ++i)
                tally.counts.emplace_back(chunk->palette()[i], counts[i]);
        }
        return tally;
    };
    Census census;
    std::vector<int64_t> totals(BlockRegistry::max_states);
    const auto add_up = [&](const std::vector<Tally>& tallies) {
        for (const Tally& tally : tallies) {
            census.bounds.include(tally.bounds);
            for (const auto& [state, cells] : tally.counts) totals[static_cast<size_t>(state)] += cells;
        }
    };
    walk_columns(source.finite_columns(), pool, count, add_up, progress);
    for (size_t state = 1; state < totals.size(); ++state)
        if (totals[state] > 0)
            census.counts[std::string(block_id(blocks[static_cast<BlockState>(state)].name))] +=
                totals[state];
    return census;
}

}  // namespace gloam
