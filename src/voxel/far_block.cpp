#include "voxel/far_block.h"

#include <utility>

#include "voxel/block_model.h"

namespace gloam {
namespace {

constexpr uint32_t rock_colour = 0x707070;

/// The face that gives a side of a block its look, grown to a side of `box`.
Face look_of_side(const Block& block, int side, const ShapeBox& box, const BlockRegistry& blocks) {
    Face look = block.definition.shape == Shape::cube ? blocks.face(block.cube_faces[side]) : rock_face(side);
    float best = 0;
    for (const ShapeFace& part : block.shape_faces) {
        const Face face = blocks.face(part.id);
        const float size = glm::length(area_vector(face)) * (part.side == side ? 100.0f : 1.0f);
        if (size > std::exchange(best, std::max(best, size))) look = face;
    }
    const Face whole = box_face(box, side, 1);
    look.side = side;
    look.corners = whole.corners;
    look.uvs = whole.uvs;
    return look;
}

}  // namespace

Face rock_face(int side, const ShapeBox& box) {
    Face face = box_face(box, side, 1);
    face.tint = rock_colour;
    return face;
}

Block far_block(const FarLook& look, const BlockRegistry& blocks,
                const std::function<FaceId(const Face&)>& number_face) {
    const Block& near = blocks[look.block];
    Block block{.group = Group::cubes,
                .definition = {.climate = near.definition.climate, .light = near.definition.light},
                .name = near.name,
                .far = look};
    if (near.group == Group::loose) {
        block.group = Group::none;
        block.definition.shape = Shape::none;
        return block;
    }
    for (int side = 0; side < side_count; ++side) {
        const Block& shown = side == up && look.cover != BlockState::air ? blocks[look.cover] : near;
        block.cube_faces[side] = number_face(look_of_side(shown, side, {}, blocks));
    }
    block.uncovered_faces = block.cube_faces;
    if (!near.is_water()) {
        block.covers.fill(UINT64_MAX);
        return block;
    }
    block.group = near.group;
    block.definition = near.definition;
    const ShapeBox filled{.high = {1, static_cast<float>(look.fill) / FarLook::full, 1}};
    for (int side = 0; side < side_count; ++side)
        block.uncovered_faces[side] = number_face(look_of_side(near, side, filled, blocks));
    return block;
}

}  // namespace gloam
