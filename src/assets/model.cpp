#include "assets/model.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "voxel/block_model.h"
#include "voxel/world.h"

namespace gloam {
namespace {

constexpr int max_voxels_across = 128;
constexpr int max_picture_side = 64;

void add_face(Model& model, Face face, vec3 shift, float scale = 1) {
    for (vec3& corner : face.corners) {
        corner = (corner + shift) * scale;
        model.reach = std::max(model.reach, glm::length(corner));
    }
    model.faces.push_back(face);
}

/// Without the sides of a cube that `hidden` names.
template <class Hidden>
void add_block(Model& model, const Block& block, const BlockRegistry& blocks, vec3 shift, float scale,
               Hidden hidden) {
    for (int side = 0; side < side_count && block.definition.shape == Shape::cube; ++side)
        if (!hidden(side)) add_face(model, blocks.face(block.cube_faces[side]), shift, scale);
    for (const ShapeFace& face : block.shape_faces)
        if (!face.when) add_face(model, blocks.face(face.id), shift, scale);
}

}  // namespace

Model block_model(BlockState state, const BlockRegistry& blocks) {
    const Block& block = blocks[state];
    Model model{.picture = block.definition.shape == Shape::cross ? block.definition.textures[up] : ""};
    add_block(model, block, blocks, {-0.5f, 0, -0.5f}, 1, [](int) { return false; });
    return model;
}

Model box_model(std::span<const BoxPart> boxes, BlockRegistry& blocks) {
    Model model;
    for (const BoxPart& part : boxes) {
        for (int side = 0; side < side_count; ++side) {
            Face face = box_face(part.box, side, 1);
            face.uvs = box_face({}, side, 1).uvs;
            face.texture = blocks.texture_number(part.texture);
            face.tint = part.tint.value_or(face.tint);
            add_face(model, face, part.shift);
        }
    }
    return model;
}

Model picture_model(const std::string& texture, const TextureLibrary& textures) {
    const Image& image = textures.find(texture).frames[0];
    const int across = std::min(image.size.x, max_picture_side);
    const auto texel = [&](ivec3 at) {
        const bool inside = Box{ivec3(0), {across - 1, across - 1, 0}}.contains(at);
        return inside ? image[(across - 1 - ivec2(at)) * image.size / across] : Rgba8(0);
    };
    Model model{.picture = texture};
    Box{ivec3(0), {across - 1, across - 1, 0}}.for_each([&](ivec3 at) {
        const Rgba8 colour = texel(at);
        for (int side = 0; side < side_count && colour.w >= cutout_threshold; ++side) {
            if (texel(at + normal_of(side)).w >= cutout_threshold) continue;
            Face face = box_face({}, side, 1);
            face.tint = pack_colour(vec3(colour) / 255.0f);
            add_face(model, face, vec3(at) - vec3(across, 0, 1) / 2.0f, 1.0f / static_cast<float>(across));
        }
    });
    return model;
}

Model voxel_model(const Structure& structure, float scale, const BlockRegistry& blocks) {
    if (glm::any(glm::greaterThan(structure.size, ivec3(max_voxels_across))))
        throw BadInput("a model is at most 128 voxels along a side",
                       "put a larger one in the world with structures.place");
    World world(blocks);
    world.apply(structure.blocks);
    Model model;
    const vec3 base = vec3(structure.size.x, 0, structure.size.z) / 2.0f;
    Box{ivec3(0), structure.size - 1}.for_each([&](BlockPos at) {
        add_block(model, world.block_at(at), blocks, vec3(at) - base, scale,
                  [&](int side) { return world.block_at(at + normal_of(side)).group == Group::cubes; });
    });
    return model;
}

void ModelLibrary::define(const std::string& name, Model model) {
    defined_[name] = std::move(model);
}

const Model& ModelLibrary::find(std::string_view name) {
    for (const auto* models : {&defined_, &of_blocks_})
        if (const auto known = models->find(name); known != models->end()) return known->second;
    if (blocks_.has(block_id(name))) {
        const std::optional<BlockState> state = blocks_.nearest_state(BlockName::parse(name));
        return of_blocks_[std::string(name)] =
                   block_model(state ? *state : blocks_.named(block_id(name)), blocks_);
    }
    if (name.find('.') != name.npos)
        throw BadInput(fmt::format("{} is a file", name),
                       "give it to models.define, and use the name that it has there");
    std::vector<std::string> known = names_in(defined_);
    for (const BlockState state : blocks_.default_states()) known.emplace_back(block_id(blocks_[state].name));
    reject_name("model, item or block", name, known);
}

}  // namespace gloam
