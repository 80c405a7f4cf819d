#include "render/trace/patches.h"

#include <glm/gtc/packing.hpp>

#include "core/compression.h"
#include "render/blocks/materials.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

constexpr float tolerance = 1e-4f;

bool is_parallelogram(const Face& face) {
    return glm::length(face.corners[0] + face.corners[2] - face.corners[1] - face.corners[3]) < tolerance &&
           glm::length(face.uvs[0] + face.uvs[2] - face.uvs[1] - face.uvs[3]) < tolerance;
}

/// The side of the cell at the origin that the face covers, facing out.
int whole_side_of(const Face& face, const ShapeBox& bounds) {
    const int axis = face.side / 2;
    const vec3 across(1 - glm::abs(normal_of(face.side)));
    const vec3 size = bounds.high - bounds.low;
    const bool is_rectangle = std::abs(glm::dot(area_vector(face), vec3(normal_of(face.side))) -
                                       2 * size[(axis + 1) % 3] * size[(axis + 2) % 3]) < tolerance;
    const bool covers = glm::all(glm::lessThanEqual(bounds.low * across, vec3(0))) &&
                        glm::all(glm::greaterThanEqual(bounds.high * across, across));
    const bool is_on_it = size[axis] == 0 && bounds.low[axis] == (face.side % 2 == 0 ? 1.0f : 0.0f);
    return is_rectangle && covers && is_on_it && is_parallelogram(face) ? face.side : PatchTable::no_side;
}

}  // namespace

std::vector<uint32_t> add_patches(const Face& face, uint32_t extra, std::vector<uvec4>& texels) {
    std::vector<uint32_t> entries;
    const auto add = [&](int corner, uint32_t flags) {
        const int next = (corner + 1) % 4;
        const int last = (corner + 3) % 4;
        const vec3 origin = face.corners[corner];
        const vec3 first_edge = face.corners[next] - origin;
        const vec3 second_edge = face.corners[last] - origin;
        const vec3 area = glm::cross(first_edge, second_edge);
        if (!(glm::dot(area, area) > 1e-20f)) return;
        const auto plane = [&](vec3 normal) {
            return glm::floatBitsToUint(vec4(normal, -glm::dot(normal, origin)));
        };
        const auto uv = [&](int index) { return glm::clamp(face.uvs[index], 0.0f, 1.0f); };
        entries.push_back(texels.size() / patch_texels | flags);
        texels.insert(
            texels.end(),
            {plane(glm::normalize(area)), plane(glm::cross(second_edge, area) / glm::dot(area, area)),
             plane(glm::cross(area, first_edge) / glm::dot(area, area)),
             uvec4(glm::packUnorm2x16(uv(corner)), glm::packSnorm2x16(uv(next) - uv(corner)),
                   glm::packSnorm2x16(uv(last) - uv(corner)), face.texture | face.repeats << 12),
             uvec4(pack_look(face), extra, glm::packSnorm4x8(tangent_of(face)))});
    };
    if (is_parallelogram(face)) {
        add(0, 0);
    } else {
        add(1, entry_is_triangle);
        add(3, entry_is_triangle);
    }
    if (texels.size() / patch_texels > index_mask)
        throw BadInput("the scene has more than a million different faces",
                       "crop it with --box, or lower --distance");
    return entries;
}

void PatchTable::learn(const Mesh& mesh) {
    for (const Quad& quad : mesh.quads) {
        if (quad.face() >= known_.size()) known_.resize(quad.face() + 1);
        if (known_[quad.face()].hash == 0) known_[quad.face()] = describe(quad.face());
    }
}

PatchTable::Known PatchTable::describe(FaceId id) {
    Known known{blocks_.face(id)};
    const Face& face = known.face;
    if (face.texture >= texture_names_.size()) texture_names_ = blocks_.texture_names();
    known.hash = hash_with(checksum(as_bytes(texture_names_[face.texture])),
                           uvec4(pack_look(face).x >> 18, pack_look(face).y, pack_shine(face.light), 0));
    for (size_t i = 0; i < face.corners.size(); ++i)
        known.hash += hash_with(hash_with(0, face.corners[i]), face.uvs[i]);
    known.hash |= 1;

    const ShapeBox bounds = bounds_of(face.corners);
    const ivec3 from(glm::floor(bounds.low + tolerance));
    const ivec3 to(glm::floor(bounds.high - tolerance));
    // What lies on the border between two cells goes to the one that is nearer to its own.
    const ivec3 nearer = glm::clamp(ivec3(0), glm::min(from, to), glm::max(from, to));
    const glm::bvec3 is_on_border = glm::lessThan(to, from);
    Box{glm::mix(from, nearer, is_on_border), glm::mix(to, nearer, is_on_border)}.for_each([&](ivec3 offset) {
        Face moved = face;
        for (vec3& corner : moved.corners) corner -= offset;
        for (const uint32_t entry : add_patches(moved, pack_shine(face.light), texels_))
            known.pieces.push_back({offset, entry, whole_side_of(moved, bounds_of(moved.corners))});
    });
    return known;
}

}  // namespace gloam
