#include "render/models/models.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>

#include "core/compression.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

// As model.glsl reads them.
struct PackedFace {
    std::array<vec4, 4> corners;
    uvec4 finish;
};
struct PackedInstance {
    glm::mat3x4 rows;
    uvec4 light_tint_glow;
};

PackedFace pack(const Face& face) {
    const vec3 area = area_vector(face);
    const bool lit_from_above = face.material == Face::Material::plant || area == vec3(0);
    PackedFace packed{
        .finish = {pack_finish(face),
                   glm::packSnorm4x8(vec4(lit_from_above ? vec3(0, 1, 0) : glm::normalize(area), 0)), 0}};
    for (size_t i = 0; i < 4; ++i)
        packed.corners[i] = {
            face.corners[i],
            glm::dot(glm::round(glm::clamp(face.uvs[i], 0.0f, 1.0f) * 1024.0f), vec2(1, 2048))};
    return packed;
}

PackedInstance pack(const ModelInstance& instance, dvec3 eye) {
    const Light light = instance.light;
    // A tint has 128 as one.
    const glm::uvec3 tint(unpack_colour(instance.tint) * 128.0f + 0.5f);
    return {glm::transpose(
                glm::mat4x3(instance.axes[0], instance.axes[1], instance.axes[2], instance.position - eye)),
            {light.block.x | light.block.y << 8 | light.block.z << 16 | light.sky << 24,
             tint.x << 16 | tint.y << 8 | tint.z, instance.glow * 255, 0}};
}

}  // namespace

ModelDraws::ModelDraws(const Frame& frame, BlockMaterials& materials)
    : frame_(frame), materials_(materials) {}

std::vector<const ModelInstance*> ModelDraws::within(const mat4& to_clip, bool casters_only) const {
    const Frustum frustum(to_clip);
    std::vector<const ModelInstance*> found;
    for (const ModelInstance& instance : frame_.packet.models) {
        const vec3 at(instance.position - frame_.packet.camera.position);
        const float reach = instance.model->reach * glm::length(instance.axes[0]);
        if (reach > 0 && (instance.casts_shadow || !casters_only) && frustum.touches(at - reach, at + reach))
            found.push_back(&instance);
    }
    std::ranges::stable_sort(found, {}, &ModelInstance::model);
    return found;
}

std::function<void(gpu::Commands&)> ModelDraws::prepare(
    gpu::Pass& pass, std::span<const ModelInstance* const> instances) const {
    std::vector<PackedFace> faces;
    std::vector<PackedInstance> packed;
    std::vector<VkDrawIndirectCommand> draws;
    for (size_t i = 0; i < instances.size(); ++i) {
        const Model& model = *instances[i]->model;
        if (i == 0 || &model != instances[i - 1]->model) {
            draws.push_back({static_cast<uint32_t>(6 * model.faces.size()), 0,
                             static_cast<uint32_t>(6 * faces.size()), static_cast<uint32_t>(i)});
            for (const Face& face : model.faces) faces.push_back(pack(face));
        }
        ++draws.back().instanceCount;
        packed.push_back(pack(*instances[i], frame_.packet.camera.position));
    }
    const gpu::Bindings bindings{frame_.uniform_binding(),
                                 materials_.read_textures(pass),
                                 {slot_faces, frame_.graph.upload(faces)},
                                 {slot_instances, frame_.graph.upload(packed)}};
    return [bindings, draws](gpu::Commands& commands) {
        commands.bind(bindings);
        for (const VkDrawIndirectCommand& draw : draws)
            commands.draw(draw.vertexCount, draw.instanceCount, draw.firstVertex, draw.firstInstance);
    };
}

void ModelDraws::add_surfaces(const GBuffer& gbuffer) const {
    const std::vector<const ModelInstance*> seen = within(frame_.uniforms.to_clip, false);
    if (seen.empty()) return;
    gpu::Pass& pass = frame_.graph.pass("models", gpu::PassKind::draw);
    pass.colour(gbuffer.surfaces, false);
    pass.depth(gbuffer.depth, false);
    pass.record([draw = prepare(pass, seen)](gpu::Commands& commands) {
        commands.use({.shaders = {"models/model.vert", "models/model.frag"},
                      .depth = gpu::DepthTest::write,
                      .cull_back = true});
        draw(commands);
    });
}

uint64_t ModelDraws::hash_of_casters(const mat4& to_clip) const {
    uint64_t hash = 0;
    for (const ModelInstance* instance : within(to_clip, true)) {
        const auto bytes_of = [](const auto& value) {
            return ByteView(reinterpret_cast<const uint8_t*>(&value), sizeof value);
        };
        hash = scramble(hash + instance->model->faces.size() + checksum(bytes_of(instance->position))) +
               checksum(bytes_of(instance->axes));
    }
    return hash;
}

std::function<void(gpu::Commands&)> ModelDraws::casters(gpu::Pass& pass, const mat4& to_clip) const {
    const std::vector<const ModelInstance*> found = within(to_clip, true);
    if (found.empty()) return nullptr;
    return [draw = prepare(pass, found), to_clip](gpu::Commands& commands) {
        commands.use({.shaders = {"models/model_caster.vert", "blocks/caster.frag"},
                      .depth = gpu::DepthTest::write,
                      .clamp_depth = true,
                      .cull_back = true});
        commands.push(to_clip);
        draw(commands);
    };
}

}  // namespace gloam
