#include "formats/vox/scene.h"

#include <algorithm>

#include <fmt/format.h>

#include "core/bytes.h"
#include "core/text.h"
#include "formats/vox/file.h"
#include "voxel/chunk_builder.h"

namespace gloam {
namespace {

constexpr int max_depth = 256;
constexpr size_t max_visits = size_t{1} << 20;
constexpr size_t max_placed_voxels = size_t{1} << 29;
constexpr double max_offset = 1 << 20;

/// A model where the scene graph puts it.
struct Instance {
    const VoxFile::Model* model = nullptr;
    glm::dmat3 rotation{1};
    dvec3 translation{0};

    /// A model turns about the corner of its middle voxel. The result is in Gloam's axes.
    BlockPos place(ivec3 voxel) const {
        const ivec3 at = block_of(rotation * (dvec3(voxel - model->size / 2) + 0.5) + translation);
        return {at.x, at.z, -at.y};
    }
};

class SceneWalk {
public:
    explicit SceneWalk(const VoxFile& file) : file_(file) {
        if (!file.nodes.empty()) {
            visit(0, {}, 0);
            return;
        }
        // Without a scene graph, several models are the frames of an animation.
        instances.push_back({file.models.data()});
    }

    std::vector<Instance> instances;

private:
    void visit(int id, Instance placed, int depth) {
        if (depth > max_depth || ++visits_ > max_visits)
            throw Damaged(
                fmt::format("its scene loops, nests deeper than {} or has over a million nodes", max_depth));
        const auto found = file_.nodes.find(id);
        if (found == file_.nodes.end()) throw Damaged("its scene refers to a node that is missing");
        const VoxFile::Node& node = found->second;
        if (node.hidden || std::ranges::binary_search(file_.hidden_layers, node.layer)) return;

        placed.translation += placed.rotation * dvec3(node.translation);
        placed.rotation *= node.rotation;
        if (glm::length(placed.translation) > max_offset)
            throw Damaged("a model lies over a million voxels away");
        for (const int child : node.children) visit(child, placed, depth + 1);
        if (node.model < 0) return;
        if (node.model >= std::ssize(file_.models))
            throw Damaged("its scene refers to a model that is missing");
        placed.model = &file_.models[node.model];
        voxels_ += placed.model->voxels.size() / 4;
        if (voxels_ > max_placed_voxels) throw Damaged("it places more than the limit of 536 million voxels");
        instances.push_back(placed);
    }

    const VoxFile& file_;
    size_t visits_ = 0;
    size_t voxels_ = 0;
};

BlockName colour_name(uint32_t colour, VoxFile::Attributes material) {
    BlockName name{.id = fmt::format("#{:06x}", colour)};
    // Files from before MagicaVoxel 0.99.5 have one `_weight` for every type of material.
    const auto fifteenths = [&](std::string_view key) {
        const float share =
            parse_number<float>(material[material.contains(key) ? key : "_weight"]).value_or(0);
        return std::to_string(std::lround(15 * std::clamp(share, 0.0f, 1.0f)));
    };
    const std::string_view type = material["_type"];
    if (type == "_emit") name.properties["glow"] = fifteenths("_emit");
    if (type == "_glass" || type == "_blend")
        name.properties["clear"] = fifteenths(material.contains("_trans") ? "_trans" : "_alpha");
    if (type == "_metal" || type == "_blend") name.properties["metal"] = fifteenths("_metal");
    std::erase_if(name.properties, [](const auto& property) { return property.second == "0"; });
    return name;
}

}  // namespace

Input read_vox(ByteView bytes, BlockRegistry& blocks) {
    const VoxFile file(bytes);
    const SceneWalk scene(file);
    Box box;
    for (const Instance& instance : scene.instances) {
        if (glm::any(glm::equal(instance.model->size, ivec3(0)))) continue;
        box.include(instance.place(ivec3(0)));
        box.include(instance.place(instance.model->size - 1));
    }

    std::array<BlockState, 256> states{};
    VolumeBuilder volume;
    for (const Instance& instance : scene.instances) {
        const ByteView voxels = instance.model->voxels;
        for (size_t i = 0; i < voxels.size(); i += 4) {
            const ivec3 voxel(voxels[i], voxels[i + 1], voxels[i + 2]);
            const uint8_t colour = voxels[i + 3];
            if (colour == 0 || glm::any(glm::greaterThanEqual(voxel, instance.model->size))) continue;
            if (states[colour] == BlockState::air)
                states[colour] = blocks.import(colour_name(file.palette[colour], file.materials[colour]));
            volume.set(instance.place(voxel) - box.low, states[colour]);
        }
    }
    return {.format = "vox", .source = volume.finish(blocks), .declared_box = Box{ivec3(0), box.size() - 1}};
}

}  // namespace gloam
