#include "render/culling/visible_set.h"

#include <deque>
#include <utility>

namespace gloam {
namespace {

using NodeId = ChunkMeshes::NodeId;

constexpr int room_shift = 2;
constexpr int rooms_along = chunk_side >> room_shift;
constexpr uint64_t west_rooms = 0x0101010101010101;
constexpr uint64_t east_rooms = west_rooms << 7;
constexpr Rooms all_rooms{~0ull, ~0ull, ~0ull, ~0ull, ~0ull, ~0ull, ~0ull, ~0ull};

/// The rooms of the next node on `side` that lie against `rooms`.
Rooms across(const Rooms& rooms, int side) {
    if (side == up) return {rooms.back()};
    if (side == down) return {0, 0, 0, 0, 0, 0, 0, rooms.front()};
    Rooms next{};
    for (size_t y = 0; y < rooms.size(); ++y) {
        if (side == east) next[y] = (rooms[y] & east_rooms) >> 7;
        if (side == west) next[y] = (rooms[y] & west_rooms) << 7;
        if (side == south) next[y] = rooms[y] >> 56;
        if (side == north) next[y] = rooms[y] << 56;
    }
    return next;
}

/// `ways` has a bit for each side that it may spread towards.
void spread(Rooms& reached, const Rooms& open, uint32_t ways) {
    const auto if_going = [ways](Side side, uint64_t bits) { return (ways >> side & 1) != 0 ? bits : 0; };
    for (Rooms before{}; before != reached;) {
        before = reached;
        for (size_t y = 0; y < reached.size(); ++y) {
            const uint64_t layer = before[y];
            reached[y] |= open[y] & (if_going(east, layer << 1 & ~west_rooms) |
                                     if_going(west, layer >> 1 & ~east_rooms) | if_going(south, layer << 8) |
                                     if_going(north, layer >> 8) | if_going(up, y > 0 ? before[y - 1] : 0) |
                                     if_going(down, y < 7 ? before[y + 1] : 0));
        }
    }
}

class Flood {
public:
    Flood(const ChunkMeshes& meshes, bool is_light, ivec3 where, std::vector<bool>& touched)
        : meshes_(meshes),
          is_light_(is_light),
          where_(where),
          touched_(touched),
          reached_(meshes.id_limit()),
          queued_(meshes.id_limit()) {}

    void run() {
        const ChunkPos home = where_ >> (chunk_shift - room_shift);
        const NodeId first = is_light_ ? ChunkMeshes::no_node : meshes_.find({{0, column_of(home)}, home.y});
        if (first == ChunkMeshes::no_node) {
            escape();
        } else {
            const ivec3 room = where_ & (rooms_along - 1);
            Rooms start{};
            start[room.y] = uint64_t{1} << (room.z * rooms_along + room.x);
            enter(first, start);
        }
        for (; !queue_.empty(); queue_.pop_front()) pass_through(queue_.front());
    }

private:
    /// The sides that a line may be heading for while it is in a chunk of some level.
    uint32_t ways_in(ChunkPos chunk, int level) const {
        const ivec3 heading = is_light_ ? -where_ : chunk - (where_ >> (chunk_shift - room_shift + level));
        uint32_t ways = 0;
        for (int axis = 0; axis < 3; ++axis)
            ways |= ((heading[axis] >= 0 ? 1u : 0u) | (heading[axis] <= 0 ? 2u : 0u)) << 2 * axis;
        return ways;
    }

    void enter(NodeId id, const Rooms& rooms) {
        touched_[id] = true;
        const Rooms before = reached_[id];
        for (size_t y = 0; y < rooms.size(); ++y) reached_[id][y] |= rooms[y] & meshes_[id].open[y];
        if (reached_[id] == before || queued_[id]) return;
        queued_[id] = true;
        queue_.push_back(id);
    }

    void pass_through(NodeId id) {
        const ChunkMeshes::Node& node = meshes_[id];
        const uint32_t ways = ways_in(node.position.chunk(), node.position.tile.level);
        queued_[id] = false;
        spread(reached_[id], node.open, ways);
        for (int side = 0; side < side_count; ++side) {
            const Rooms beyond = (ways >> side & 1) != 0 ? across(reached_[id], side) : Rooms{};
            if (beyond == Rooms{}) continue;
            node.next[side] == ChunkMeshes::no_node ? escape() : enter(node.next[side], beyond);
        }
    }

    void escape() {
        if (std::exchange(escaped_, true)) return;
        for (const auto& [tile, stack] : meshes_.stacks()) {
            for (const auto& [y, id] : stack) {
                for (int side = 0; side < side_count; ++side) {
                    if (meshes_[id].next[side ^ 1] != ChunkMeshes::no_node) continue;
                    if ((ways_in(chunk_in(tile.column, y) - normal_of(side), tile.level) >> side & 1) != 0)
                        enter(id, across(all_rooms, side));
                }
            }
        }
    }

    const ChunkMeshes& meshes_;
    bool is_light_;
    ivec3 where_;
    std::vector<bool>& touched_;
    std::vector<Rooms> reached_;
    std::vector<bool> queued_;
    std::deque<NodeId> queue_;
    bool escaped_ = false;
};

}  // namespace

void VisibleSet::look_from(const ChunkMeshes& meshes, dvec3 eye) {
    flood(meshes, {meshes.revision(), false, block_of(eye) >> room_shift});
}

void VisibleSet::shine_from(const ChunkMeshes& meshes, dvec3 towards_light) {
    flood(meshes, {meshes.revision(), true, ivec3(glm::sign(towards_light))});
}

void VisibleSet::flood(const ChunkMeshes& meshes, const Source& source) {
    if (std::exchange(source_, source) == source) return;
    touched_.assign(meshes.id_limit(), false);
    Flood(meshes, source.is_light, source.where, touched_).run();
}

}  // namespace gloam
