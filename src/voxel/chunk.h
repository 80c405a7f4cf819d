#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "voxel/block.h"
#include "voxel/cell_bytes.h"

namespace gloam {

class BlockRegistry;

/// 32³ blocks as indices into a palette, at 0, 4, 8 or 16 bits each. Beside them it keeps a bit mask
/// for each kind of block present. A uniform chunk stores one value and no mask.
class Chunk {
public:
    /// What meshing and light tell blocks apart by.
    struct Kind {
        Group group = Group::none;
        Group water = Group::none;  ///< A waterlogged block is in this group as well.
        LightColour light{0};
        bool stops_sky = false;
        friend bool operator==(const Kind&, const Kind&) = default;
    };

    /// All air.
    Chunk() = default;
    Chunk(BlockState fill, const BlockRegistry& blocks);
    /// `palette` has at most 256 entries, and may have unused ones.
    Chunk(const CellBytes& indices, std::span<const BlockState> palette, const BlockRegistry& blocks);

    /// For a longer palette, all of which is kept.
    Chunk(std::span<const uint16_t, chunk_volume> indices, std::vector<BlockState> palette,
          const BlockRegistry& blocks);

    /// Reads palette indices. A copy in a local variable spares an inner loop from reloading the chunk's
    /// fields.
    struct Indices {
        const uint8_t* bytes;
        uint32_t bits;

        uint32_t operator[](uint32_t cell) const {
            uint16_t word = 0;
            std::memcpy(&word, bytes + cell * bits / 8, sizeof word);
            return (word >> (cell * bits % 8)) & ((1u << bits) - 1);
        }
    };
    Indices indices() const { return {indices_.data(), bits_}; }
    uint32_t palette_index(int cell) const { return indices()[cell]; }
    BlockState get(int cell) const { return palette_[palette_index(cell)]; }
    /// `box` counts from the chunk's origin.
    void fill(const Box& box, BlockState state, const BlockRegistry& blocks);

    /// After edits it may list states that are no longer present.
    std::span<const BlockState> palette() const { return palette_; }
    /// The bits of each index, and the indices packed from the low end of each byte.
    uint32_t index_bits() const { return bits_; }
    std::span<const uint8_t> packed_indices() const {
        return std::span(indices_).first(size_t{chunk_volume} / 8 * bits_);
    }
    /// How many cells hold each entry of the palette.
    std::vector<uint32_t> palette_counts() const;
    /// How many cells are not air.
    int filled_count() const;
    /// The least box round the cells that are not air, of the rows along x that `rows` touches.
    Box filled_cells(const Box& rows = blocks_of(ChunkPos(0))) const;
    bool uniform() const { return bits_ == 0; }
    /// The kinds that may be present. Air has none.
    std::span<const Kind> kinds() const { return kinds_; }
    const CellMask& mask(size_t kind_index) const;

    /// The cells of every kind that `wanted` accepts, or null if there is no such kind. The result
    /// may point to `scratch`.
    template <class Wanted>
    const CellMask* cells_where(Wanted wanted, CellMask& scratch) const {
        const CellMask* found = nullptr;
        for (size_t i = 0; i < kinds_.size(); ++i) {
            if (!wanted(kinds_[i])) continue;
            const CellMask& more = mask(i);
            if (found)
                for (int row = 0; row < chunk_area; ++row) scratch[row] = (*found)[row] | more[row];
            found = found ? &scratch : &more;
        }
        return found;
    }

private:
    static constexpr size_t no_kind = SIZE_MAX;

    size_t kind_index(BlockState state, const BlockRegistry& blocks);
    uint32_t add_to_palette(BlockState state);
    void store_index(int cell, uint32_t index);

    std::vector<BlockState> palette_{BlockState::air};
    std::vector<uint8_t> indices_{0, 0};  ///< With two spare bytes, so that a read needs no branch.
    uint32_t bits_ = 0;
    std::vector<Kind> kinds_;
    std::vector<CellMask> masks_;
};

/// A chunk as it was at one moment. The world copies a chunk before it changes one that is shared.
using ChunkRef = std::shared_ptr<const Chunk>;

/// The one chunk that all empty space shares.
const ChunkRef& empty_chunk();

}  // namespace gloam
