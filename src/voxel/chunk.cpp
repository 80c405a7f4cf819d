#include "voxel/chunk.h"

#include <algorithm>
#include <bit>

#include "core/intern.h"
#include "voxel/block_registry.h"

namespace gloam {
namespace {

constexpr size_t spare_bytes = 2;

uint32_t bits_for(size_t palette_size) {
    if (palette_size <= 1) return 0;
    if (palette_size <= 16) return 4;
    return palette_size <= 256 ? 8 : 16;
}

size_t bytes_for(uint32_t bits) {
    return size_t{chunk_volume} / 8 * bits + spare_bytes;
}

}  // namespace

Chunk::Chunk(BlockState fill, const BlockRegistry& blocks) : palette_{fill} {
    kind_index(fill, blocks);
}

Chunk::Chunk(const CellBytes& indices, std::span<const BlockState> palette, const BlockRegistry& blocks) {
    std::vector<uint8_t> new_index(palette.size());
    std::vector<uint8_t> kind_of(palette.size());
    palette_.clear();
    for (size_t i = 0; i < palette.size(); ++i) {
        if (!contains_byte(indices, i)) continue;
        new_index[i] = intern(palette_, palette[i]);
        // Air's no_kind becomes 255, which 256 entries cannot also give to a real kind.
        kind_of[i] = kind_index(palette[i], blocks);
    }
    bits_ = bits_for(palette_.size());
    if (uniform()) return;

    CellBytes translated;
    translate_bytes(indices, new_index, translated);
    indices_.resize(bytes_for(bits_));
    if (bits_ == 4)
        pack_nibbles(translated, std::span(indices_).first<chunk_volume / 2>());
    else
        std::ranges::copy(translated, indices_.begin());

    translate_bytes(indices, kind_of, translated);
    masks_.resize(kinds_.size());
    for (size_t kind = 0; kind < kinds_.size(); ++kind) match_bytes(translated, kind, masks_[kind]);
}

Chunk::Chunk(std::span<const uint16_t, chunk_volume> indices, std::vector<BlockState> palette,
             const BlockRegistry& blocks)
    : palette_(std::move(palette)), indices_(bytes_for(16)), bits_(16) {
    std::memcpy(indices_.data(), indices.data(), indices.size_bytes());
    std::vector<size_t> kind_of(palette_.size());
    std::ranges::transform(palette_, kind_of.begin(),
                           [&](BlockState state) { return kind_index(state, blocks); });
    masks_.resize(kinds_.size());
    for (size_t cell = 0; cell < chunk_volume; ++cell)
        if (const size_t kind = kind_of[indices[cell]]; kind != no_kind)
            masks_[kind][cell / chunk_side] |= 1u << cell % chunk_side;
}

void Chunk::fill(const Box& box, BlockState state, const BlockRegistry& blocks) {
    if (uniform() && palette_[0] == state) return;
    if (uniform() && !kinds_.empty()) masks_.assign(1, mask(0));
    const uint32_t index = add_to_palette(state);
    const size_t kind = kind_index(state, blocks);
    masks_.resize(kinds_.size());

    const uint32_t row_bits = UINT32_MAX >> (chunk_side - 1 - box.high.x + box.low.x) << box.low.x;
    for (int y = box.low.y; y <= box.high.y; ++y) {
        for (int row = y * chunk_side + box.low.z; row <= y * chunk_side + box.high.z; ++row) {
            for (CellMask& cells : masks_) cells[row] &= ~row_bits;
            if (kind != no_kind) masks_[kind][row] |= row_bits;
            for (int x = box.low.x; x <= box.high.x; ++x) store_index(row * chunk_side + x, index);
        }
    }
}

std::vector<uint32_t> Chunk::palette_counts() const {
    if (uniform()) return {chunk_volume};
    // Runs of one block would make each count wait for the last, so there are four tallies.
    std::vector<uvec4> tallies(palette_.size(), uvec4(0));
    for (int cell = 0; cell < chunk_volume; cell += 4)
        for (int lane = 0; lane < 4; ++lane) ++tallies[palette_index(cell + lane)][lane];
    std::vector<uint32_t> counts(tallies.size());
    std::ranges::transform(tallies, counts.begin(),
                           [](uvec4 four) { return four.x + four.y + four.z + four.w; });
    return counts;
}

int Chunk::filled_count() const {
    int count = 0;
    for (size_t kind = 0; kind < kinds_.size(); ++kind)
        for (const uint32_t row : mask(kind)) count += std::popcount(row);
    return count;
}

Box Chunk::filled_cells(const Box& rows) const {
    Box box;
    for (int y = rows.low.y; y <= rows.high.y && !kinds_.empty(); ++y) {
        for (int z = rows.low.z; z <= rows.high.z; ++z) {
            uint32_t bits = 0;
            for (size_t kind = 0; kind < kinds_.size(); ++kind) bits |= mask(kind)[y * chunk_side + z];
            if (bits != 0)
                box.include({ivec3(std::countr_zero(bits), y, z), ivec3(std::bit_width(bits) - 1, y, z)});
        }
    }
    return box;
}

const CellMask& Chunk::mask(size_t kind_index) const {
    static constexpr CellMask every_cell = [] {
        CellMask cells{};
        cells.fill(UINT32_MAX);
        return cells;
    }();
    return uniform() ? every_cell : masks_[kind_index];
}

size_t Chunk::kind_index(BlockState state, const BlockRegistry& blocks) {
    if (state == BlockState::air) return no_kind;
    const Block& block = blocks[state];
    return intern(kinds_, {block.group, block.water ? block.water->group : Group::none,
                           block.definition.light, block.stops_sky()});
}

uint32_t Chunk::add_to_palette(BlockState state) {
    const size_t index = intern(palette_, state);
    const uint32_t bits = bits_for(palette_.size());
    if (bits <= bits_) return index;

    Chunk wider;
    wider.bits_ = bits;
    wider.indices_.resize(bytes_for(bits));
    if (!uniform())
        for (int cell = 0; cell < chunk_volume; ++cell) wider.store_index(cell, palette_index(cell));
    bits_ = bits;
    indices_ = std::move(wider.indices_);
    return index;
}

void Chunk::store_index(int cell, uint32_t index) {
    const uint32_t bit = static_cast<uint32_t>(cell) * bits_;
    uint16_t word = 0;
    std::memcpy(&word, &indices_[bit / 8], sizeof word);
    word = (word & ~(((1u << bits_) - 1) << (bit % 8))) | (index << (bit % 8));
    std::memcpy(&indices_[bit / 8], &word, sizeof word);
}

const ChunkRef& empty_chunk() {
    static const ChunkRef air = std::make_shared<Chunk>();
    return air;
}

}  // namespace gloam
