#include "client/hud.h"

#include "assets/texture_library.h"

namespace gloam {
namespace {

OverlayShape centred_box(vec2 middle, vec2 size, vec4 colour) {
    return {middle - size / 2.0f, {size.x, 0}, {0, size.y}, colour};
}

/// The faces that show from above the south-east corner; or a plant's one picture, flat.
void draw_icon(const BlockRegistry& blocks, const Block& block, vec2 middle, float size,
               std::vector<OverlayShape>& shapes) {
    std::vector<FaceId> ids;
    if (block.definition.shape == Shape::cube)
        ids = {block.cube_faces[up], block.cube_faces[south], block.cube_faces[east]};
    for (const ShapeFace& face : block.shape_faces)
        if (face.side % 2 == 0) ids.push_back(face.id);

    const auto project = [&](vec3 corner) {
        const vec3 at = corner - 0.5f;
        return middle + size * vec2(0.45f * (at.x - at.z), 0.24f * (at.x + at.z) - 0.52f * at.y);
    };
    for (const FaceId id : ids) {
        const Face face = blocks.face(id);
        const vec3 tint = unpack_colour(face.tint);
        if (face.material == Face::Material::plant) {
            shapes.push_back(centred_box(middle, vec2(size), vec4(tint, 1)));
            shapes.back().texture = face.texture;
            return;
        }
        constexpr std::array shades{0.62f, 1.0f, 0.8f};
        const vec2 corner = project(face.corners[3]);
        shapes.push_back({corner, project(face.corners[2]) - corner, project(face.corners[0]) - corner,
                          vec4(tint * shades[face.side / 2], 1), face.texture});
    }
}

}  // namespace

std::vector<OverlayShape> draw_hud(const BlockRegistry& blocks, const Controls& controls, ivec2 size) {
    const auto unit = static_cast<float>(std::max(size.y / 360, 1));
    const vec2 middle(size / 2);
    std::vector<OverlayShape> shapes;
    for (const auto& [border, colour] : {std::pair(2.0f, vec4(0, 0, 0, 0.35f)), std::pair(0.0f, vec4(1))})
        for (const vec2 arm : {vec2(9, 1), vec2(1, 9)})
            shapes.push_back(centred_box(middle, arm * unit + border, colour));

    const float pitch = 26 * unit;
    const auto count = static_cast<float>(controls.hotbar().size());
    const float row = static_cast<float>(size.y) - 0.75f * pitch;
    shapes.push_back(
        centred_box({middle.x, row}, vec2(count, 1) * pitch + 2 * unit, {0.05f, 0.05f, 0.08f, 0.55f}));
    for (size_t slot = 0; slot < controls.hotbar().size(); ++slot) {
        const vec2 at(middle.x + (static_cast<float>(slot) + 0.5f - count / 2) * pitch, row);
        const bool chosen = slot == controls.slot();
        if (chosen) shapes.push_back(centred_box(at, vec2(pitch), {1, 0.86f, 0.55f, 1}));
        shapes.push_back(centred_box(at, vec2(pitch - 2 * unit),
                                     chosen ? vec4(0.24f, 0.22f, 0.24f, 1) : vec4(1, 1, 1, 0.1f)));
        draw_icon(blocks, blocks[controls.hotbar()[slot]], at, 20 * unit, shapes);
    }
    return shapes;
}

}  // namespace gloam
