#include "voxel/block_model.h"

#include <algorithm>
#include <bit>
#include <tuple>

namespace gloam {
namespace {

ShapeBox within_cell(const ShapeBox& box) {
    return {glm::clamp(box.low, 0.0f, 1.0f), glm::clamp(box.high, 0.0f, 1.0f)};
}

/// The eighths of its side of the block that a face touches at all, or those that it fills.
uint64_t eighths(const Face& face, bool filled_only) {
    const ShapeBox box = bounds_of(face.corners);
    const int axis = face.side / 2;
    const float plane = face.side % 2 == 0 ? 1 : 0;
    if (box.low[axis] != plane || box.high[axis] != plane || within_cell(box).low != box.low ||
        within_cell(box).high != box.high)
        return 0;
    const ivec3 from(filled_only ? glm::ceil(box.low * 8.0f) : glm::floor(box.low * 8.0f));
    const ivec3 to(filled_only ? glm::floor(box.high * 8.0f) : glm::ceil(box.high * 8.0f));
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    uint64_t bits = 0;
    for (int i = from[a]; i < to[a]; ++i)
        for (int j = from[b]; j < to[b]; ++j) bits |= uint64_t{1} << (i * 8 + j);
    return bits;
}

bool hidden_by_another(const std::vector<BoxPart>& parts, const Face& face) {
    const vec3 outward = vec3(normal_of(face.side)) / 1024.0f;
    return std::ranges::any_of(parts, [&](const BoxPart& part) {
        return !part.when && std::ranges::all_of(face.corners, [&](vec3 corner) {
            const vec3 beside = corner + outward - part.shift;
            return glm::clamp(beside, part.box.low, part.box.high) == beside;
        });
    });
}

class Modeller {
public:
    Modeller(Block& block, const FaceSink& number_face)
        : block_(block), definition_(block.definition), number_face_(number_face) {}

    void add_cube() {
        block_.boxes = {ShapeBox{}};
        for (int side = 0; side < side_count; ++side) {
            block_.cube_faces[side] = number(box_face({}, side, definition_.grain_axis), {});
            if (definition_.draw == Draw::opaque) block_.covers[side] = UINT64_MAX;
        }
        for (const QuadPart& quad : definition_.quads) {
            const Face face = quad_face(quad, false);
            block_.cube_faces[face.side] = number(face, quad);
        }
        block_.uncovered_faces = block_.cube_faces;
        if (block_.is_water()) add_water_line();
    }

    void add_cross() {
        constexpr float near = 0.125f;
        constexpr float far = 0.875f;
        block_.boxes = {{{0.1875f, 0, 0.1875f}, {0.8125f, 0.8125f, 0.8125f}}};
        for (const float z : {near, far})
            add_quad({.corners = {{{near, 0, z}, {far, 0, 1 - z}, {far, 1, 1 - z}, {near, 1, z}}}});
    }

    void add_parts() {
        for (const BoxPart& part : definition_.boxes) add_box(part);
        for (const QuadPart& quad : definition_.quads) {
            add_quad(quad);
            if (definition_.boxes.empty()) block_.boxes.push_back(within_cell(bounds_of(quad.corners)));
        }
    }

private:
    void add_water_line() {
        const float height = static_cast<float>(definition_.level) / 16;
        for (int side = 0; side < side_count; ++side)
            block_.uncovered_faces[side] = number(box_face({.high = {1, height, 1}}, side, 1), {});
        if (definition_.level >= full_level) return;
        block_.step_faces.resize(17);
        for (int level = definition_.level + 1; level <= 16; ++level) {
            for (const Side side : {east, west, south, north}) {
                Face step = box_face({{0, height, 0}, {1, static_cast<float>(level) / 16, 1}}, side ^ 1, 1);
                for (vec3& corner : step.corners) corner += vec3(normal_of(side));
                block_.step_faces[level][side] = number(step, {});
            }
        }
    }

    void add_box(const BoxPart& part) {
        if (!part.when)
            block_.boxes.push_back(within_cell({part.box.low + part.shift, part.box.high + part.shift}));
        for (int side = 0; side < side_count; ++side) {
            Face face = box_face(part.box, side, definition_.grain_axis);
            for (vec3& corner : face.corners) corner += part.shift;
            if (!hidden_by_another(definition_.boxes, face)) add_face(face, part, part.when);
        }
    }

    void add_quad(const QuadPart& quad) {
        add_face(quad_face(quad, false), quad, std::nullopt);
        if (quad.two_sided) add_face(quad_face(quad, true), quad, std::nullopt);
    }

    void add_face(const Face& face, const PartLook& look, std::optional<Side> when) {
        if (area_vector(face) == vec3(0)) return;
        block_.shape_faces.push_back({number(face, look), face.side, face.material == Face::Material::plant,
                                      eighths(face, false), when});
        if (definition_.draw == Draw::opaque && !when) block_.covers[face.side] |= eighths(face, true);
    }

    FaceId number(Face face, const PartLook& look) const {
        face.tint = look.tint.value_or(definition_.tint);
        face.opacity = definition_.opacity;
        face.metal = definition_.metal;
        if (definition_.draw == Draw::blend) face.blend = definition_.blend;
        face.light = definition_.light;
        face.glow =
            static_cast<float>(std::max({definition_.light.x, definition_.light.y, definition_.light.z})) /
            15;
        if (block_.is_water()) face.material = Face::Material::water;
        if (definition_.shades && definition_.draw == Draw::cutout) face.material = Face::Material::foliage;
        return number_face_(face, look.texture.empty() ? definition_.textures[face.side] : look.texture);
    }

    Block& block_;
    const BlockDefinition& definition_;
    const FaceSink& number_face_;
};

}  // namespace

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

ShapeBox bounds_of(const std::array<vec3, 4>& corners) {
    ShapeBox box{corners[0], corners[0]};
    for (const vec3 corner : corners) box = {glm::min(box.low, corner), glm::max(box.high, corner)};
    return box;
}

vec3 area_vector(const Face& face) {
    return glm::cross(face.corners[2] - face.corners[0], face.corners[3] - face.corners[1]);
}

Face quad_face(const QuadPart& quad, bool reversed) {
    Face face{.corners = quad.corners, .uvs = quad.uvs, .material = Face::Material::plant};
    if (reversed) {
        std::ranges::reverse(face.corners);
        std::ranges::reverse(face.uvs);
    }
    for (int side = 0; side < side_count; ++side) {
        if (!(glm::dot(glm::normalize(area_vector(face)), vec3(normal_of(side))) > 0.9999f)) continue;
        const vec3 diagonal(axes_of(side).u + axes_of(side).v);
        const auto first = std::ranges::min_element(face.corners, {},
                                                    [&](vec3 corner) { return glm::dot(corner, diagonal); });
        std::ranges::rotate(face.uvs, face.uvs.begin() + (first - face.corners.begin()));
        std::ranges::rotate(face.corners, first);
        face.side = side;
        face.material = Face::Material::matte;
    }
    return face;
}

bool operator<(const Face& a, const Face& b) {
    const auto key = [](const Face& face) {
        return std::tuple(face.texture, face.tint, face.side, face.material, face.opacity, face.metal,
                          face.glow, face.light.x, face.light.y, face.light.z, face.repeats, face.blend,
                          std::bit_cast<std::array<float, 12>>(face.corners),
                          std::bit_cast<std::array<float, 8>>(face.uvs));
    };
    return key(a) < key(b);
}

void build_model(Block& block, const FaceSink& number_face) {
    Modeller modeller(block, number_face);
    switch (block.definition.shape) {
        case Shape::none: return;
        case Shape::cube: return modeller.add_cube();
        case Shape::cross: return modeller.add_cross();
        case Shape::parts: return modeller.add_parts();
    }
}

}  // namespace gloam
