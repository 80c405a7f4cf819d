// The flood fill works on sets, not on a queue of cells. The cells at level k or brighter are the
// sources of level k, plus the open neighbours of the cells at level k + 1 or brighter. With one bit
// a cell, a step is a few shifts and ORs for each row, and all that can shine on a chunk fits in rows
// of 64 bits.
#include "voxel/light.h"

#include <algorithm>
#include <bit>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "voxel/light.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gloam::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

// The window is the chunk and 16 cells all round. Coordinates below count from its corner.
constexpr int margin = chunk_side / 2;
constexpr int window_side = 2 * chunk_side;
constexpr int field_first = margin - 1;
constexpr int field_last = margin + chunk_side;

/// Bit x of row(y, z).
struct alignas(64) Cells {
    std::array<uint64_t, size_t{window_side} * window_side> rows;
    uint64_t* row(int y, int z) { return &rows[y * window_side + z]; }
    const uint64_t* row(int y, int z) const { return &rows[y * window_side + z]; }
};

struct Workspace {
    Cells blocked;
    std::array<Cells, 2> lit;
    std::array<Cells, 4> level_bits;
    std::array<CellMask, 3> scratch;
};

/// The layers of the window in which a set has cells.
struct Layers {
    int low = window_side;
    int high = -1;
    bool empty() const { return low > high; }
    void include(int y) { *this = {std::min(low, y), std::max(high, y)}; }
};

constexpr hn::CappedTag<uint64_t, 8> row_tag;

/// Adds to `cells` every block of a kind that `wanted` accepts.
template <class Wanted>
void gather(const Neighbourhood& blocks, Wanted wanted, Workspace& work, Cells& cells, Layers& layers) {
    static constexpr CellMask nothing{};
    const hn::Rebind<uint32_t, std::remove_const_t<decltype(row_tag)>> narrow;
    for (int strip = 0; strip < 9; ++strip) {
        const ivec3 offset(0, strip / 3 - 1, strip % 3 - 1);
        std::array<const uint32_t*, 3> masks{};
        for (int x = 0; x < 3; ++x) {
            const CellMask* mask =
                blocks.chunk(offset + ivec3(x - 1, 0, 0)).cells_where(wanted, work.scratch[x]);
            masks[x] = (mask ? *mask : nothing).data();
        }
        if (std::ranges::count(masks, nothing.data()) == 3) continue;

        const ivec3 corner = offset * chunk_side + margin;
        const Box part =
            Box{corner, corner + (chunk_side - 1)}.intersection({ivec3(0), ivec3(window_side - 1)});
        for (int y = part.low.y; y <= part.high.y; ++y) {
            auto any = hn::Zero(row_tag);
            for (int z = part.low.z; z <= part.high.z; z += hn::Lanes(row_tag)) {
                const int row = (y - corner.y) * chunk_side + z - corner.z;
                const auto left = hn::PromoteTo(row_tag, hn::LoadU(narrow, masks[0] + row));
                const auto middle = hn::PromoteTo(row_tag, hn::LoadU(narrow, masks[1] + row));
                const auto right = hn::PromoteTo(row_tag, hn::LoadU(narrow, masks[2] + row));
                const auto joined = hn::Or3(hn::ShiftRight<margin>(left), hn::ShiftLeft<margin>(middle),
                                            hn::ShiftLeft<margin + chunk_side>(right));
                hn::Store(hn::Or(joined, hn::Load(row_tag, cells.row(y, z))), row_tag, cells.row(y, z));
                any = hn::Or(any, joined);
            }
            if (!hn::AllTrue(row_tag, hn::Eq(any, hn::Zero(row_tag)))) layers.include(y);
        }
    }
}

/// Adds to the empty `cells` every cell above the sky floor.
void gather_sky(const Neighbourhood& blocks, Cells& cells, Layers& layers) {
    const int64_t bottom = int64_t{blocks.centre.y} * chunk_side - margin;
    for (int z = 0; z < window_side; ++z) {
        for (int x = 0; x < window_side; x += margin) {
            const ivec3 at(x - margin, 0, z - margin);
            const int32_t* heights = &blocks.sky(chunk_of(at).x, chunk_of(at).z).heights[layer_cell_of(at)];
            for (int i = 0; i < margin; ++i) {
                const int64_t y = std::max<int64_t>(heights[i] - bottom, 0);
                if (y < window_side) *cells.row(static_cast<int>(y), z) |= uint64_t{1} << (x + i);
            }
        }
    }
    for (int i = window_side; i < window_side * window_side; i += hn::Lanes(row_tag)) {
        const auto below = hn::Load(row_tag, &cells.rows[i - window_side]);
        hn::Store(hn::Or(below, hn::Load(row_tag, &cells.rows[i])), row_tag, &cells.rows[i]);
    }
    for (int y = window_side - 1; y >= 0; --y)
        if (std::any_of(cells.row(y, 0), cells.row(y, 0) + window_side, std::identity{})) layers.include(y);
}

/// One step of the fill, for the cells that are at most `reach` from the field.
void spread(const Cells& from, const Cells& blocked, int reach, Layers layers, Cells& to) {
    const int first_z = (field_first - reach) / 8 * 8;
    for (int y = std::max(layers.low, field_first - reach); y <= std::min(layers.high, field_last + reach);
         ++y) {
        for (int z = first_z; z <= field_last + reach; z += hn::Lanes(row_tag)) {
            const uint64_t* row = from.row(y, z);
            const auto here = hn::Load(row_tag, row);
            auto around =
                hn::Or3(hn::ShiftLeft<1>(here), hn::ShiftRight<1>(here), hn::LoadU(row_tag, row - 1));
            around = hn::Or3(around, hn::LoadU(row_tag, row + 1), hn::Load(row_tag, row - window_side));
            around = hn::Or(around, hn::Load(row_tag, row + window_side));
            const auto open = hn::AndNot(hn::Load(row_tag, blocked.row(y, z)), around);
            hn::Store(hn::Or(here, open), row_tag, to.row(y, z));
        }
    }
}

/// The sets are nested, so bit b of a cell's level is the parity of the sets that hold it among
/// those whose level is a multiple of 2^b.
void count_level(const Cells& lit, int level, Layers layers, std::array<Cells, 4>& level_bits) {
    for (int bit = 0; bit < 4 && level % (1 << bit) == 0; ++bit) {
        for (int y = std::max(layers.low, field_first); y <= std::min(layers.high, field_last); ++y) {
            for (int z = field_first / 8 * 8; z <= field_last; z += hn::Lanes(row_tag)) {
                uint64_t* row = level_bits[bit].row(y, z);
                hn::Store(hn::Xor(hn::Load(row_tag, row), hn::Load(row_tag, lit.row(y, z))), row_tag, row);
            }
        }
    }
}

/// `value` in the lanes whose bit is set, counting from the field's cell `x`.
template <class Tag>
HWY_INLINE auto where_set(Tag tag, const uint64_t* row, int x, uint8_t value) {
    const uint64_t bits = *row >> (field_first + x);
    return hn::IfThenElseZero(hn::LoadMaskBits(tag, reinterpret_cast<const uint8_t*>(&bits)),
                              hn::Set(tag, value));
}

/// Turns the bit planes into a byte a cell.
void write_channel(const Workspace& work, Layers layers, uint8_t blocked_flag, LightField::Channel& channel) {
    const hn::CappedTag<uint8_t, 64> tag;
    uint8_t* out = channel.data();
    for (int y = field_first; y <= field_last; ++y) {
        const bool lit = y >= layers.low && y <= layers.high;
        for (int z = field_first; z <= field_last; ++z, out += LightField::side) {
            for (int x = 0; x < LightField::side; x += hn::Lanes(tag)) {
                auto cells = where_set(tag, work.blocked.row(y, z), x, blocked_flag);
                if (lit)
                    for (int bit = 0; bit < 4; ++bit)
                        cells = hn::Or(cells, where_set(tag, work.level_bits[bit].row(y, z), x, 1 << bit));
                hn::StoreU(cells, tag, out + x);
            }
        }
    }
}

/// `add_sources(level, cells, layers)` adds the sources of exactly that level. Returns the layers lit.
template <class AddSources>
Layers flood(Workspace& work, int brightest, AddSources add_sources) {
    Layers layers;
    if (brightest == 0) return layers;
    for (Cells& cells : work.lit) cells.rows.fill(0);
    for (Cells& cells : work.level_bits)
        std::fill(cells.row(field_first, 0), cells.row(field_last + 1, 0), 0);
    for (int level = brightest; level >= 1; --level) {
        Cells& lit = work.lit[level % 2];
        if (!layers.empty()) {
            layers = {layers.low - 1, layers.high + 1};
            spread(work.lit[1 - level % 2], work.blocked, level - 1, layers, lit);
        }
        add_sources(level, lit, layers);
        count_level(lit, level, layers, work.level_bits);
    }
    return layers;
}

void fill_sky(const Neighbourhood& blocks, Workspace& work, LightField& field) {
    const int64_t top = int64_t{blocks.centre.y} * chunk_side + chunk_side + light_reach;
    const bool in_reach =
        std::ranges::any_of(blocks.skies, [&](const auto& sky) { return sky->lowest <= top; });
    const Layers lit = flood(work, in_reach ? max_light : 0, [&](int level, Cells& cells, Layers& layers) {
        if (level == max_light) gather_sky(blocks, cells, layers);
    });
    write_channel(work, lit, LightField::blocked, field.sky);
}

void fill_block_light(const Neighbourhood& blocks, Workspace& work, LightField& field) {
    std::array<uint32_t, 3> source_levels{};
    for (const ChunkRef& chunk : blocks.chunks)
        for (const Chunk::Kind& kind : chunk->kinds())
            for (int channel = 0; channel < 3; ++channel)
                source_levels[channel] |= (1u << kind.light[channel]) & ~1u;
    field.has_block_light = source_levels != std::array<uint32_t, 3>{};
    if (!field.has_block_light) return;

    for (int channel = 0; channel < 3; ++channel) {
        const int brightest = static_cast<int>(std::bit_width(source_levels[channel] >> 1));
        const Layers lit = flood(work, brightest, [&](int level, Cells& cells, Layers& layers) {
            if ((source_levels[channel] >> level & 1) == 0) return;
            gather(
                blocks, [&](const Chunk::Kind& kind) { return kind.light[channel] == level; }, work, cells,
                layers);
        });
        write_channel(work, lit, 0, field.block[channel]);
    }
}

void fill_field(const Neighbourhood& blocks, LightField& field) {
    static thread_local const auto work = std::make_unique<Workspace>();
    work->blocked.rows.fill(0);
    Layers unused;
    gather(
        blocks, [](const Chunk::Kind& kind) { return stops_light(kind.group); }, *work, work->blocked,
        unused);
    fill_sky(blocks, *work, field);
    fill_block_light(blocks, *work, field);
}

}  // namespace gloam::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gloam {

HWY_EXPORT(fill_field);

void compute_light(const Neighbourhood& blocks, LightField& field) {
    HWY_DYNAMIC_DISPATCH(fill_field)(blocks, field);
}

}  // namespace gloam
#endif
