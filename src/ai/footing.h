#pragma once

#include <deque>

#include "voxel/world.h"

namespace gloam {

/// What finds its way over the grid. Sizes count whole cells.
struct Agent {
    int width = 1;  ///< It reaches `width / 2` cells east and south of the one that it is in.
    int height = 2;
    int jump = 1;
    int drop = 3;
    bool swims = true;
    bool flies = false;
    bool diagonal = true;

    friend auto operator<=>(const Agent&, const Agent&) = default;
};

/// Costs are whole numbers, so that sums are exact. These two are in the ratio √2, to nine places.
inline constexpr uint32_t straight_cost = 33461;
inline constexpr uint32_t diagonal_cost = 47321;

/// Where an agent can be, and how it can move. It reads each cell of the world once, so it lasts for one
/// search, whose notes it also holds.
class Footing {
public:
    enum class Kind : uint8_t { unknown, blocked, air, ground, water };
    struct Cell {
        uint32_t cost = UINT32_MAX;
        Kind kind = Kind::unknown;
        /// The move that reached it.
        glm::vec<3, int8_t> step{0};
    };

    Footing(World& world, const Agent& agent) : world_(&world), agent_(agent) {}

    Cell& operator[](BlockPos at) {
        const ivec3 key(at.x >> page_shift, at.y, at.z >> page_shift);
        Recent& recent = recent_[(key.x & 3) | (key.z & 3) << 2 | (key.y & 3) << 4];
        if (!recent.page || recent.key != key) recent = {key, &page(key)};
        Cell& cell = (*recent.page)[(at.x & (page_side - 1)) | (at.z & (page_side - 1)) << page_shift];
        if (cell.kind == Kind::unknown) cell.kind = classify(at);
        return cell;
    }

    bool holds(const Cell& cell) const { return cell.kind >= (agent_.flies ? Kind::air : Kind::ground); }
    /// The cell that something with its feet at `point` is in, or will land in. Nothing if there is none
    /// near.
    std::optional<BlockPos> settle(dvec3 point);

    /// Calls `visit(step, cost, Cell&)` for each move from a cell that holds the agent.
    template <class Visit>
    void for_each_move(BlockPos from, const Cell& own, Visit visit) {
        constexpr std::array<ivec3, 4> ways{{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}};
        std::array<bool, 4> is_level{};
        for (size_t i = 0; i < ways.size(); ++i) {
            Cell& next = (*this)[from + ways[i]];
            is_level[i] = holds(next);
            if (is_level[i]) {
                visit(ways[i], straight_cost, next);
            } else if (const int rise =
                           next.kind == Kind::air ? drop_at(from + ways[i]) : jump_to(from, ways[i])) {
                const ivec3 step = ways[i] + ivec3(0, rise, 0);
                visit(step, straight_cost * (1 + std::abs(rise)), (*this)[from + step]);
            }
        }
        for (size_t i = 0; i < ways.size() && agent_.diagonal; ++i) {
            if (!is_level[i] || !is_level[(i + 1) % 4]) continue;
            const ivec3 step = ways[i] + ways[(i + 1) % 4];
            if (Cell& next = (*this)[from + step]; holds(next)) visit(step, diagonal_cost, next);
        }
        if (!agent_.flies && own.kind != Kind::water) return;
        for (const ivec3 step : {ivec3(0, 1, 0), ivec3(0, -1, 0)})
            if (Cell& next = (*this)[from + step]; holds(next)) visit(step, straight_cost, next);
    }

private:
    static constexpr int page_shift = 4;
    static constexpr int page_side = 1 << page_shift;
    using Page = std::array<Cell, size_t{page_side} * page_side>;
    struct Recent {
        ivec3 key{0};
        Page* page = nullptr;
    };
    enum class Filling : uint8_t { unknown, nothing, water, harm, solid };

    Page& page(ivec3 key);
    Filling filling_at(BlockPos at);
    Filling learn(BlockState state);
    Kind classify(BlockPos at);
    /// These two give the change in height, or zero if there is no such move.
    int drop_at(BlockPos edge);
    int jump_to(BlockPos from, ivec3 way);

    World* world_;
    Agent agent_;
    std::deque<Page> pages_;
    PositionMap<ivec3, Page*> by_key_;
    std::array<Recent, 64> recent_{};
    /// By block state.
    std::vector<Filling> fillings_;
};

}  // namespace gloam
