#include "voxel/crop.h"

#include "core/error.h"

namespace gloam {
namespace {

/// A square 65,536 blocks a side, or a trillion blocks in all.
constexpr double max_endless_columns = 1 << 22;
constexpr double max_endless_chunks = 1 << 25;

class CroppedColumn : public ColumnReader {
public:
    CroppedColumn(std::unique_ptr<ColumnReader> whole, ColumnPos column, const Box& box,
                  const BlockRegistry& blocks)
        : whole_(std::move(whole)), column_(column), box_(box), blocks_(blocks) {}

    ChunkSpan span() const override {
        return whole_->span().intersection({chunk_of(box_.low).y, chunk_of(box_.high).y});
    }
    int filled_from(int y) const override { return whole_->filled_from(std::min(y, span().high)); }
    std::shared_ptr<const Tints> tints() const override { return whole_->tints(); }

    ChunkRef chunk(int y) override {
        const Box all = blocks_of(chunk_in(column_, y));
        const Box kept = all.intersection(box_).moved(-all.low);
        if (kept == blocks_of(ChunkPos(0))) return whole_->chunk(y);
        const auto cut = std::make_shared<Chunk>(*whole_->chunk(y));
        for (int axis = 0; axis < 3; ++axis) {
            Box before = blocks_of(ChunkPos(0));
            Box after = before;
            before.high[axis] = kept.low[axis] - 1;
            after.low[axis] = kept.high[axis] + 1;
            for (const Box& outside : {before, after})
                if (!outside.empty()) cut->fill(outside, BlockState::air, blocks_);
        }
        return cut;
    }

private:
    std::unique_ptr<ColumnReader> whole_;
    ColumnPos column_;
    Box box_;
    const BlockRegistry& blocks_;
};

class CroppedSource : public ChunkSource {
public:
    CroppedSource(std::shared_ptr<const ChunkSource> whole, const Box& box, const BlockRegistry& blocks)
        : whole_(std::move(whole)), box_(box), blocks_(blocks) {}

    std::unique_ptr<ColumnReader> open(ColumnPos column) const override {
        if (!touches(column)) return std::make_unique<StoredColumn>();
        return std::make_unique<CroppedColumn>(whole_->open(column), column, box_, blocks_);
    }

    std::optional<std::vector<ColumnPos>> columns() const override {
        std::optional<std::vector<ColumnPos>> columns = whole_->columns();
        if (!columns) return columns_in(box_);
        std::erase_if(*columns, [&](ColumnPos column) { return !touches(column); });
        return columns;
    }

private:
    bool touches(ColumnPos column) const {
        return chunks_of(box_).contains(chunk_in(column, chunk_of(box_.low).y));
    }

    std::shared_ptr<const ChunkSource> whole_;
    Box box_;
    const BlockRegistry& blocks_;
};

}  // namespace

std::vector<ColumnPos> columns_in(const Box& box) {
    Box chunks = chunks_of(box);
    const dvec3 size(chunks.size());
    if (size.x * size.z > max_endless_columns || size.x * size.y * size.z > max_endless_chunks)
        throw BadInput("the box is past the limit of 65,536 × 65,536 blocks across, or a trillion in all",
                       "give a smaller one");
    chunks.high.y = chunks.low.y;
    std::vector<ColumnPos> columns;
    chunks.for_each([&](ChunkPos chunk) { columns.push_back(column_of(chunk)); });
    return columns;
}

std::shared_ptr<const ChunkSource> crop(std::shared_ptr<const ChunkSource> source, const Box& box,
                                        const BlockRegistry& blocks) {
    return std::make_shared<CroppedSource>(std::move(source), box, blocks);
}

}  // namespace gloam
