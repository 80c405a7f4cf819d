#include "sim/building.h"

namespace gloam {
namespace {

constexpr double reach = 6;

/// The state of the held block that suits how it is being placed: logs lie along the aimed side's
/// axis, stairs rise away from the player, and slabs take the half that was aimed at.
BlockState oriented(const BlockRegistry& blocks, BlockState held, const Player& player, const RayHit& hit) {
    const dvec3 look = player.look;
    const double height = (player.eye() + look * hit.distance).y - hit.block.y;
    const char* half = hit.side == down || (hit.side != up && height > 0.5) ? "top" : "bottom";
    const char* along_x = look.x > 0 ? "east" : "west";
    const char* along_z = look.z > 0 ? "south" : "north";

    BlockName name = BlockName::parse(blocks[held].name);
    name.properties["axis"] = std::string(1, "xyz"[hit.side / 2]);
    name.properties["facing"] = std::abs(look.x) > std::abs(look.z) ? along_x : along_z;
    name.properties["half"] = name.properties["type"] = half;
    return blocks.nearest_state(name).value_or(held);
}

bool gives_way(const Block& block) {
    return block.group == Group::none || block.definition.fluid || block.definition.shape == Shape::cross;
}

}  // namespace

std::optional<RayHit> aimed_block(World& world, dvec3 eye, dvec3 look) {
    return raycast(world, eye, look, reach);
}

Edit building_edit(World& world, const Player& player, const Command& command) {
    if (!command.dig && !command.build) return {};
    const std::optional<RayHit> hit = aimed_block(world, player.eye(), player.look);
    if (!hit) return {};
    const BlockRegistry& blocks = world.blocks();
    if (command.dig) {
        Edit edit = Edit::single(hit->block, BlockState::air);
        const BlockPos above = hit->block + normal_of(up);
        if (blocks[world.block(above)].definition.shape == Shape::cross)
            edit.fills.push_back({{above, above}});
        return edit;
    }
    const BlockPos at = gives_way(blocks[hit->state]) ? hit->block : hit->block + normal_of(hit->side);
    const BlockState state = oriented(blocks, command.held, player, *hit);
    if (!gives_way(blocks[world.block(at)]) || overlaps(player.body, blocks[state], at)) return {};
    return Edit::single(at, state);
}

}  // namespace gloam
