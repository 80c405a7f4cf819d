#include "voxel/reduce.h"

#include <algorithm>
#include <set>

#include "voxel/chunk_builder.h"

namespace gloam {
namespace {

constexpr int half_side = chunk_side / 2;
/// Of eight. With half, a wall or a roof one block thick would be lost wherever it bends.
constexpr int least_filled = 3;

/// What a block counts as, from afar.
struct Part {
    enum class Role : uint8_t { nothing, lamp, cover, water, solid };

    Role role = Role::nothing;
    BlockState state = BlockState::air;  ///< A far state; of a cover, the block itself.
    uint16_t index = 0;                  ///< Of what eight of it make, in the chunk that is being built.

    bool fills() const { return role >= Role::water; }
};

bool is_cover(const Block& block) {
    const auto is_low = [](const ShapeBox& box) { return box.high.y <= 0.3f; };
    return block.covers[down] == UINT64_MAX && std::ranges::all_of(block.boxes, is_low);
}

Part part_of(BlockState state, const BlockRegistry& blocks) {
    using Role = Part::Role;
    const Block& block = blocks[state];
    if (block.is_water())
        return {Role::water,
                block.far ? state : blocks.far_state({state, block.definition.level * FarLook::full / 16})};
    if (block.definition.shape == Shape::cube)
        return {Role::solid, block.definition.shades && block.definition.draw == Draw::cutout
                                 ? blocks.far_state({state})
                                 : state};
    if (is_cover(block) && !block.water) return {Role::cover, state};
    if (block.group == Group::sealing) return {Role::solid, blocks.far_state({state})};
    if (block.water) return part_of(blocks.named(block.water->name), blocks);
    if (block.definition.light == LightColour(0)) return {};
    return {Role::lamp, block.far ? state : blocks.far_state({state})};
}

/// Shrinks chunks into the eighths of one.
class Reducer {
public:
    Reducer(int level, const BlockRegistry& blocks) : level_(level), blocks_(blocks) {}

    void add(const Chunk& chunk, const Chunk& above, ivec3 eighth) {
        if (chunk.kinds().empty()) return;
        parts_.clear();
        bool any_cover = false;
        for (const Chunk* source : {&chunk, &above}) {
            for (const BlockState state : source->palette()) {
                Part& part = parts_.emplace_back(part_of(state, blocks_));
                any_cover = any_cover || part.role == Part::Role::cover;
                if (part.role == Part::Role::water) part.index = built_.index_of(water_line(part, 1));
                if (part.role == Part::Role::solid) part.index = built_.index_of(part.state);
            }
        }
        const Chunk::Indices next = above.indices();
        unpack(chunk);
        for (uint32_t cell = 0; cell < chunk_area; ++cell)
            cells_[chunk_volume + cell] = chunk.palette().size() + next[cell];

        for (int row = 0; row < half_side * half_side; ++row) {
            const ivec3 first(0, row / half_side, row % half_side);
            const uint32_t* from = &cells_[cell_of(first * 2)];
            uint16_t* to = &built_.cells[cell_of(first + eighth * half_side)];
            std::array<uint32_t, half_side> differences{};
            for (const int stack : stacks)
                for (int x = 0; x < half_side; ++x)
                    differences[x] |= (from[2 * x + stack] ^ from[2 * x]) |
                                      (from[2 * x + stack + chunk_area] ^ from[2 * x]);
            for (int x = 0; x < half_side; ++x, from += 2) {
                const Part& only = parts_[*from];
                const bool plain = differences[x] == 0 && (!any_cover || only.role != Part::Role::solid);
                to[x] = plain ? only.index : built_.index_of(choose(from));
            }
        }
    }

    ChunkRef finish() const { return built_.finish(blocks_); }

private:
    static constexpr std::array<int, 4> stacks{0, 1, chunk_side, chunk_side + 1};

    /// The highest filled cell in one of the four stacks.
    struct Top {
        const Part* part = nullptr;
        const Part* above = nullptr;
        int height = 0;

        bool is(Part::Role role) const { return part && part->role == role; }
    };

    void unpack(const Chunk& chunk) {
        const Chunk::Indices own = chunk.indices();
        uint32_t* __restrict cells = cells_.data();
        if (chunk.uniform()) {
            std::fill_n(cells, chunk_volume, 0);
        } else if (own.bits == 4) {
            for (size_t pair = 0; pair < chunk_volume / 2; ++pair) {
                cells[2 * pair] = own.bytes[pair] & 15;
                cells[2 * pair + 1] = own.bytes[pair] >> 4;
            }
        } else {
            for (uint32_t cell = 0; cell < chunk_volume; ++cell) cells[cell] = own[cell];
        }
    }

    BlockState water_line(const Part& water, int height) const {
        const FarLook look = blocks_[water.state].far.value_or(FarLook());
        return blocks_.far_state({look.block, (height * FarLook::full + look.fill) / 2});
    }

    BlockState choose(const uint32_t* corner) {
        std::array<Top, 4> tops;
        int filled = 0;
        bool pillar = false;
        BlockState lamp = BlockState::air;
        for (size_t i = 0; i < stacks.size(); ++i) {
            for (int height = 0; height < 2; ++height) {
                const uint32_t* cell = corner + stacks[i] + height * chunk_area;
                const Part& part = parts_[*cell];
                if (part.role == Part::Role::lamp) lamp = part.state;
                if (!part.fills()) continue;
                ++filled;
                // Trunks and towers are still two pixels wide where the first level starts.
                pillar = pillar || (level_ == 1 && tops[i].part == &part && !blocks_[part.state].far);
                tops[i] = {&part, &parts_[cell[chunk_area]], height};
            }
        }
        if (filled < least_filled && !pillar) return lamp;
        const auto count = [&](Part::Role role) {
            return std::ranges::count_if(tops, [&](const Top& top) { return top.is(role); });
        };
        return count(Part::Role::water) > count(Part::Role::solid) ? highest_water(tops) : most_seen(tops);
    }

    BlockState highest_water(const std::array<Top, 4>& tops) {
        const Top top = std::ranges::max(tops, {}, [&](const Top& each) {
            return each.is(Part::Role::water)
                       ? each.height * FarLook::full + blocks_[each.part->state].far->fill
                       : -1;
        });
        return remembered(top.part->state, top.height, [&] { return water_line(*top.part, top.height); });
    }

    BlockState most_seen(const std::array<Top, 4>& tops) {
        const Top top = std::ranges::max(tops, {}, [&](const Top& each) {
            int votes = 0;
            for (const Top& other : tops)
                if (each.is(Part::Role::solid) && other.part && other.part->state == each.part->state)
                    votes += other.above->role == Part::Role::solid ? 2 : 8;
            return votes > 0 && each.above->role == Part::Role::cover ? votes + 1 : votes;
        });
        const Block& block = blocks_[top.part->state];
        if (top.above->role != Part::Role::cover || block.group != Group::cubes) return top.part->state;
        return remembered(top.part->state, static_cast<int>(top.above->state), [&] {
            return blocks_.far_state(
                {.block = block.far ? block.far->block : top.part->state, .cover = top.above->state});
        });
    }

    /// The registry takes a lock, so it is asked only once about each.
    template <class Find>
    BlockState remembered(BlockState state, int variant, Find find) {
        const auto [entry, is_new] = variants_.try_emplace(std::pair(state, variant));
        if (is_new) entry->second = find();
        return entry->second;
    }

    int level_;
    const BlockRegistry& blocks_;
    ChunkBuilder built_;
    /// For the palette of the chunk, and then that of the one above.
    std::vector<Part> parts_;
    /// Indices into parts_, with the first layer of the chunk above.
    std::vector<uint32_t> cells_ = std::vector<uint32_t>(chunk_volume + chunk_area);
    absl::flat_hash_map<std::pair<BlockState, int>, BlockState> variants_;
};

std::shared_ptr<const Tints> reduce_tints(const std::array<TileRef, 4>& children) {
    if (std::ranges::none_of(children, [](const TileRef& child) { return child->tints != nullptr; }))
        return nullptr;
    const auto tints = std::make_shared<Tints>();
    for (int i = 0; i < Tints::side * Tints::side; ++i) {
        const ivec2 at = ivec2(i % Tints::side, i / Tints::side) * 2;
        if (const auto& child = children[at.y / Tints::side * 2 + at.x / Tints::side]->tints)
            tints->samples[i] = child->samples[at.y % Tints::side * Tints::side + at.x % Tints::side];
    }
    return tints;
}

}  // namespace

ChunkRef rock_chunk(const BlockRegistry& blocks) {
    return std::make_shared<Chunk>(blocks.far_state({}), blocks);
}

Tile reduce(const std::array<TileRef, 4>& children, int level, const BlockRegistry& blocks) {
    Tile tile{.solid = {INT_MIN, INT_MAX}, .tints = reduce_tints(children)};
    std::set<int> heights;
    std::set<int> edited;
    for (const TileRef& child : children) {
        const ChunkSpan solid = child->solid;
        tile.solid =
            solid.empty() ? solid : tile.solid.intersection({(solid.low + 1) >> 1, (solid.high - 1) >> 1});
        for (const auto& [y, chunk] : child->chunks) heights.insert(y >> 1);
        for (const int y : child->edited) edited.insert(y >> 1);
    }
    // Rock that only some of the children have must be listed.
    for (const TileRef& child : children) {
        for (int y = child->solid.low >> 1; !child->solid.empty() && y <= child->solid.high >> 1; ++y) {
            if (tile.solid.contains(y))
                y = tile.solid.high;
            else
                heights.insert(y);
        }
    }
    tile.edited.assign(edited.begin(), edited.end());

    const ChunkRef rock = rock_chunk(blocks);
    for (const int y : heights) {
        const auto reducer = std::make_unique<Reducer>(level, blocks);
        Box{ivec3(0), ivec3(1)}.for_each([&](ivec3 eighth) {
            const Tile& child = *children[eighth.z * 2 + eighth.x];
            reducer->add(*child.chunk(2 * y + eighth.y, rock), *child.chunk(2 * y + eighth.y + 1, rock),
                         eighth);
        });
        if (const ChunkRef chunk = reducer->finish(); !chunk->kinds().empty() || tile.solid.contains(y))
            tile.chunks[y] = chunk;
    }
    return tile;
}

}  // namespace gloam
