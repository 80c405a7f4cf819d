#include "ai/footing.h"

#include <algorithm>

namespace gloam {
namespace {

/// Carpets and snow are walked through.
constexpr float lowest_obstacle = 0.3f;
constexpr int longest_fall = 8;

}  // namespace

Footing::Page& Footing::page(ivec3 key) {
    Page*& found = by_key_[key];
    if (!found) found = &pages_.emplace_back();
    return *found;
}

inline Footing::Filling Footing::filling_at(BlockPos at) {
    const BlockState state = world_->block(at);
    const auto index = static_cast<size_t>(state);
    return index < fillings_.size() && fillings_[index] != Filling::unknown ? fillings_[index] : learn(state);
}

Footing::Filling Footing::learn(BlockState state) {
    const auto index = static_cast<size_t>(state);
    if (index >= fillings_.size()) fillings_.resize(index + 1);
    const Block& block = world_->blocks()[state];
    const auto is_in_the_way = [](const ShapeBox& box) { return box.high.y > lowest_obstacle; };
    if (block.definition.solid && std::ranges::any_of(block.boxes, is_in_the_way))
        return fillings_[index] = Filling::solid;
    if (block.is_water() || block.water)
        return fillings_[index] = agent_.swims ? Filling::water : Filling::harm;
    return fillings_[index] = block.definition.fluid ? Filling::harm : Filling::nothing;
}

Footing::Kind Footing::classify(BlockPos at) {
    bool is_wet = false;
    bool is_held = false;
    for (int z = -(agent_.width - 1) / 2; z <= agent_.width / 2; ++z) {
        for (int x = -(agent_.width - 1) / 2; x <= agent_.width / 2; ++x) {
            for (int y = 0; y < agent_.height; ++y) {
                const Filling filling = filling_at(at + ivec3(x, y, z));
                if (filling >= Filling::harm) return Kind::blocked;
                is_wet = is_wet || (y == 0 && filling == Filling::water);
            }
            is_held = is_held || filling_at(at + ivec3(x, -1, z)) == Filling::solid;
        }
    }
    if (is_wet) return Kind::water;
    return is_held ? Kind::ground : Kind::air;
}

int Footing::drop_at(BlockPos edge) {
    for (int depth = 1; depth <= agent_.drop; ++depth) {
        const Kind kind = (*this)[edge - ivec3(0, depth, 0)].kind;
        if (kind != Kind::air) return kind == Kind::blocked ? 0 : -depth;
    }
    return 0;
}

int Footing::jump_to(BlockPos from, ivec3 way) {
    for (int height = 1; height <= agent_.jump && !agent_.flies; ++height) {
        const BlockPos over = from + ivec3(0, height, 0);
        if (holds((*this)[over + way])) return (*this)[over].kind == Kind::blocked ? 0 : height;
        if ((*this)[over].kind == Kind::blocked) break;
    }
    return 0;
}

std::optional<BlockPos> Footing::settle(dvec3 point) {
    // An even width is centred on a corner of its cell.
    const double shift = agent_.width % 2 == 0 ? 0.5 : 0;
    BlockPos at = block_of(point + dvec3(-shift, 1e-3, -shift));
    // On a slab or a stair, its feet are in that block's cell.
    if ((*this)[at].kind == Kind::blocked && point.y - at.y > lowest_obstacle) ++at.y;
    for (int fall = 0; fall < longest_fall && !agent_.flies && (*this)[at].kind == Kind::air; ++fall) --at.y;
    return holds((*this)[at]) ? std::optional(at) : std::nullopt;
}

}  // namespace gloam
