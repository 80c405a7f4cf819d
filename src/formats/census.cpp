#include "formats/census.h"

#include <mutex>

namespace gloam {

Census take_census(const ChunkSource& source, const BlockRegistry& blocks, JobPool& pool) {
    const std::vector<ColumnPos> columns = source.columns().value_or(std::vector<ColumnPos>());
    std::mutex mutex;
    Census census;
    std::vector<int64_t> totals(BlockRegistry::max_states);
    pool.for_each(columns.size(), [&](size_t index) {
        const std::unique_ptr<ColumnReader> column = source.open(columns[index]);
        for (int y = column->span().low; y <= column->span().high; ++y) {
            const ChunkRef chunk = column->chunk(y);
            const Box cells = chunk->filled_cells();
            if (cells.empty()) continue;
            const std::vector<uint32_t> counts = chunk->palette_counts();
            const std::lock_guard lock(mutex);
            census.bounds.include(cells.moved(origin_of(chunk_in(columns[index], y))));
            for (size_t i = 0; i < counts.size(); ++i)
                totals[static_cast<size_t>(chunk->palette()[i])] += counts[i];
        }
    });
    for (size_t state = 1; state < totals.size(); ++state)
        if (totals[state] > 0)
            census.counts[std::string(block_id(blocks[static_cast<BlockState>(state)].name))] +=
                totals[state];
    return census;
}

}  // namespace gloam
