#pragma once

#include <algorithm>

#include "core/jobs.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// Told how much is done, from 0 to 1.
using Progress = std::function<void(double)>;

/// Runs `read(column)` on all cores, and hands each batch of results to `use`, in order and on this
/// thread. Only one batch is held at a time, so memory does not grow with the world.
template <class Read, class Use>
void walk_columns(std::span<const ColumnPos> columns, JobPool& pool, Read read, Use use,
                  const Progress& progress = {}) {
    const size_t batch = size_t{32} * pool.threads();
    for (size_t first = 0; first < columns.size(); first += batch) {
        std::vector<std::invoke_result_t<Read, ColumnPos>> results(std::min(batch, columns.size() - first));
        pool.for_each(results.size(), [&](size_t i) { results[i] = read(columns[first + i]); });
        use(results);
        if (progress)
            progress(static_cast<double>(first + results.size()) / static_cast<double>(columns.size()));
    }
}

/// Calls `visit(position, state)` for every block of a finite source but air.
template <class Visit>
void for_each_block(const ChunkSource& source, JobPool& pool, Visit visit, const Progress& progress = {}) {
    const auto visit_all = [&](const std::vector<ColumnLoad>& columns) {
        for (const ColumnLoad& column : columns) {
            for (const auto& [y, chunk] : column.chunks) {
                const BlockPos origin = origin_of(chunk_in(column.position, y));
                for (int cell = 0; cell < chunk_volume && !chunk->kinds().empty(); ++cell)
                    if (const BlockState state = chunk->get(cell); state != BlockState::air)
                        visit(origin + cell_position(cell), state);
            }
        }
    };
    walk_columns(
        source.finite_columns(), pool,
        [&](ColumnPos column) { return load_whole_column(source, column, false); }, visit_all, progress);
}

}  // namespace gloam
