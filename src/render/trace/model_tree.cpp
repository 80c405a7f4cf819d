#include "render/trace/model_tree.h"

#include "render/models/models.h"
#include "render/trace/halving.h"
#include "render/trace/patches.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

struct Leaf {
    vec3 position;
    ShapeBox box;
    uint32_t entry;

    ShapeBox bounds() const { return box; }
};

Face placed(Face face, const ModelInstance& instance, dvec3 origin) {
    for (vec3& corner : face.corners) corner = instance.axes * corner + vec3(instance.position - origin);
    face.glow = std::max(face.glow, instance.glow);
    face.opacity *= instance.opacity;
    if (instance.is_see_through() && (!face.blend || instance.blend != Blend::alpha))
        face.blend = instance.blend;
    if (face.material == Face::Material::water) face.material = Face::Material::matte;
    return face;
}

}  // namespace

std::vector<uvec4> model_tree(std::span<const ModelInstance> models, dvec3 origin,
                              std::vector<uvec4>& patches) {
    std::vector<Leaf> leaves;
    for (const ModelInstance& instance : models) {
        const LightColour block = instance.light.block;
        const uint32_t look = pack_tint(instance.tint) | instance.light.sky << 24 |
                              static_cast<uint32_t>(std::max({block.x, block.y, block.z})) << 28;
        for (const Face& own : instance.model->faces) {
            const Face face = placed(own, instance, origin);
            const ShapeBox box = bounds_of(face.corners);
            for (const uint32_t entry : add_patches(face, look, patches))
                leaves.push_back({(box.low + box.high) / 2.0f,
                                  {box.low - 1e-3f, box.high + 1e-3f},
                                  entry | (face.blend ? entry_is_blended : entry_is_cutout)});
        }
    }
    std::vector<uvec4> texels;
    if (leaves.empty()) return texels;
    halve(std::span(leaves), [&](std::span<const Leaf> within, const ShapeBox& bounds) {
        texels.emplace_back(glm::floatBitsToUint(bounds.low), texels.size() / 2 + 2 * within.size() - 1);
        texels.emplace_back(glm::floatBitsToUint(bounds.high), within.size() == 1 ? within[0].entry : 0);
    });
    return texels;
}

}  // namespace gloam
