#include "voxel/chunk_builder.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"

namespace gloam {
namespace {

class StoredSource : public ChunkSource {
public:
    std::unique_ptr<ColumnReader> open(ColumnPos column) const override {
        const auto found = chunks.find(column);
        return found == chunks.end() ? std::make_unique<StoredColumn>()
                                     : std::make_unique<StoredColumn>(found->second);
    }
    std::optional<std::vector<ColumnPos>> columns() const override { return sorted_columns(chunks); }

    PositionMap<ColumnPos, std::map<int, ChunkRef>> chunks;
};

}  // namespace

uint16_t ChunkBuilder::index_of(BlockState state) {
    const auto [entry, is_new] = indices_.try_emplace(state, palette_.size());
    if (is_new) palette_.push_back(state);
    return entry->second;
}

ChunkRef ChunkBuilder::finish(const BlockRegistry& blocks) const {
    if (palette_.size() == 1) return empty_chunk();
    if (palette_.size() <= 256) {
        CellBytes bytes;
        std::ranges::copy(cells, bytes.begin());
        return std::make_shared<Chunk>(bytes, palette_, blocks);
    }
    return std::make_shared<Chunk>(cells, palette_, blocks);
}

void VolumeBuilder::set(BlockPos at, BlockState state) {
    const bool moved = !last_chunk_ || chunk_of(at) != last_position_;
    if (moved) {
        last_position_ = chunk_of(at);
        std::unique_ptr<ChunkBuilder>& chunk = chunks_[last_position_];
        if (chunks_.size() > max_chunks)
            throw BadInput(fmt::format("its blocks are spread over more than {} chunks", max_chunks),
                           "split it into smaller parts");
        if (!chunk) chunk = std::make_unique<ChunkBuilder>();
        last_chunk_ = chunk.get();
    }
    if (moved || state != last_state_) last_index_ = last_chunk_->index_of(state);
    last_state_ = state;
    last_chunk_->cells[cell_of(at)] = last_index_;
}

std::shared_ptr<const ChunkSource> VolumeBuilder::finish(const BlockRegistry& blocks) {
    const auto source = std::make_shared<StoredSource>();
    for (auto& [position, chunk] : chunks_)
        source->chunks[column_of(position)][position.y] = std::exchange(chunk, nullptr)->finish(blocks);
    *this = {};
    return source;
}

}  // namespace gloam
