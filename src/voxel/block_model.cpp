#include "voxel/block_model.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace gloam {
namespace {

/// Textures are projected on to the whole block, so that a slab shows half of one.
vec2 project_texture(vec3 corner, int side, int grain_axis) {
    const SideAxes axes = axes_of(side);
    const vec2 along(glm::dot(corner - 0.5f, vec3(axes.u)), glm::dot(corner - 0.5f, vec3(axes.v)));
    const bool turned = axes.u[grain_axis] != 0;
    return (turned ? vec2(along.y, along.x) : vec2(along.x, -along.y)) + 0.5f;
}

Face box_face(const ShapeBox& box, int side, int grain_axis) {
    const SideAxes axes = axes_of(side);
    const std::array<ivec3, 4> towards{-axes.u - axes.v, axes.u - axes.v, axes.u + axes.v, axes.v - axes.u};
    Face face{.side = side};
    for (int i = 0; i < 4; ++i) {
        face.corners[i] =
            glm::mix(box.low, box.high, glm::greaterThan(towards[i] + normal_of(side), ivec3(0)));
        face.uvs[i] = project_texture(face.corners[i], side, grain_axis);
    }
    return face;
}

/// The eighths of `side` that the box touches at all, or those that it fills.
uint64_t eighths(const ShapeBox& box, int side, bool filled_only) {
    const int axis = side / 2;
    if (side % 2 == 0 ? box.high[axis] < 1 : box.low[axis] > 0) return 0;
    const ivec3 from(filled_only ? glm::ceil(box.low * 8.0f) : glm::floor(box.low * 8.0f));
    const ivec3 to(filled_only ? glm::floor(box.high * 8.0f) : glm::ceil(box.high * 8.0f));
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    uint64_t bits = 0;
    for (int i = from[a]; i < to[a]; ++i)
        for (int j = from[b]; j < to[b]; ++j) bits |= uint64_t{1} << (i * 8 + j);
    return bits;
}

bool hidden_by_another(const std::vector<ShapeBox>& boxes, const Face& face) {
    const vec3 outward = vec3(normal_of(face.side)) / 1024.0f;
    return std::ranges::any_of(boxes, [&](const ShapeBox& box) {
        return std::ranges::all_of(face.corners, [&](vec3 corner) {
            return glm::clamp(corner + outward, box.low, box.high) == corner + outward;
        });
    });
}

std::array<FaceId, side_count> add_cube(const BlockDefinition& definition, float height,
                                        const FaceSink& add_face) {
    std::array<FaceId, side_count> faces{};
    for (int side = 0; side < side_count; ++side)
        faces[side] = add_face(box_face({.high = {1, height, 1}}, side, definition.grain_axis),
                               definition.textures[side]);
    return faces;
}

void add_boxes(Block& block, const FaceSink& add_face) {
    for (const ShapeBox& box : block.boxes) {
        for (int side = 0; side < side_count; ++side) {
            const Face face = box_face(box, side, block.definition.grain_axis);
            if (hidden_by_another(block.boxes, face)) continue;
            block.shape_faces.push_back({.id = add_face(face, block.definition.textures[side]),
                                         .side = side,
                                         .footprint = eighths(box, side, false)});
        }
    }
}

void add_cross(Block& block, const FaceSink& add_face) {
    constexpr float near = 0.125f;
    constexpr float far = 0.875f;
    for (const vec2 from : {vec2(near, near), vec2(far, far), vec2(near, far), vec2(far, near)}) {
        const vec2 to = 1.0f - from;
        const Face face{
            .corners = {{{from.x, 0, from.y}, {to.x, 0, to.y}, {to.x, 1, to.y}, {from.x, 1, from.y}}},
            .uvs = {{{0, 1}, {1, 1}, {1, 0}, {0, 0}}},
            .material = Face::Material::plant};
        block.shape_faces.push_back({.id = add_face(face, block.definition.textures[north]), .plant = true});
    }
}

Face with_surface(Face face, const Block& block) {
    const BlockDefinition& definition = block.definition;
    face.tint = definition.tint;
    face.opacity = definition.opacity;
    face.metal = definition.metal;
    face.glow =
        static_cast<float>(std::max({definition.light.x, definition.light.y, definition.light.z})) / 15;
    if (block.is_water()) face.material = Face::Material::water;
    if (definition.shades && definition.draw == Draw::cutout) face.material = Face::Material::foliage;
    return face;
}

}  // namespace

bool operator<(const Face& a, const Face& b) {
    const auto key = [](const Face& face) {
        return std::tuple(face.texture, face.tint, face.side, face.material, face.opacity, face.metal,
                          face.glow, std::bit_cast<std::array<float, 12>>(face.corners),
                          std::bit_cast<std::array<float, 8>>(face.uvs));
    };
    return key(a) < key(b);
}

void build_model(Block& block, const FaceSink& number_face) {
    const BlockDefinition& definition = block.definition;
    const FaceSink add_face = [&](const Face& face, const std::string& texture) {
        return number_face(with_surface(face, block), texture);
    };
    switch (definition.shape) {
        case Shape::none: return;
        case Shape::cube:
            block.boxes = {ShapeBox{}};
            block.cube_faces = add_cube(definition, 1, add_face);
            block.uncovered_faces =
                block.is_water() ? add_cube(definition, fluid_level, add_face) : block.cube_faces;
            break;
        case Shape::cross:
            block.boxes = {{{0.1875f, 0, 0.1875f}, {0.8125f, 0.8125f, 0.8125f}}};
            add_cross(block, add_face);
            return;
        case Shape::boxes:
            block.boxes = definition.boxes;
            add_boxes(block, add_face);
            break;
    }
    if (definition.draw != Draw::opaque) return;
    for (const ShapeBox& box : block.boxes)
        for (int side = 0; side < side_count; ++side) block.covers[side] |= eighths(box, side, true);
}

}  // namespace gloam
