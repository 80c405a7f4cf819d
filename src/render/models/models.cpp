#include "render/models/models.h"

#include <glm/gtc/packing.hpp>

#include <algorithm>

#include "core/compression.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

/// A small model that is this close to a lamp is taken to be that lamp, or to hold it, and does not shade it.
constexpr float holding_gap = 0.2f;
constexpr float largest_holder = 2.5f;

// As model.glsl reads them.
struct PackedFace {
    std::array<vec4, 4> corners;
    uvec4 look;
};
struct PackedInstance {
    glm::mat3x4 rows;
    uvec4 light_tint_glow;
    BakedLight probe;
};

bool is_opaque(const Face& face) {
    return !face.blend;
}

PackedFace pack(const Face& face) {
    PackedFace packed{.look = {pack_look(face), glm::packSnorm4x8(vec4(normal_of(face), 0)),
                               glm::packSnorm4x8(tangent_of(face))}};
    for (size_t i = 0; i < 4; ++i)
        packed.corners[i] = {
            face.corners[i],
            glm::dot(glm::round(glm::clamp(face.uvs[i], 0.0f, 1.0f) * 1024.0f), vec2(1, 2048))};
    return packed;
}

PackedInstance pack(const ModelInstance& instance, const Frame& frame) {
    const std::optional<BakedLight> probe =
        frame.probes.empty() ? std::nullopt : frame.probes[&instance - frame.packet.models.data()];
    return {glm::transpose(glm::mat4x3(instance.axes[0], instance.axes[1], instance.axes[2],
                                       instance.position - frame.packet.camera.position)),
            {pack_light(instance.light), pack_tint(instance.tint) | (probe ? 1 << lightmap_side_shift : 0),
             instance.glow * 255, 0},
            probe.value_or(BakedLight())};
}

}  // namespace

uint32_t pack_light(Light light) {
    return light.block.x | light.block.y << 8 | light.block.z << 16 | light.sky << 24;
}

uint32_t pack_tint(uint32_t tint) {
    // It has 128 as one.
    return pack_colour(unpack_colour(tint) * (128.0f / 255));
}

vec3 normal_of(const Face& face) {
    const vec3 area = area_vector(face);
    return face.material == Face::Material::plant || area == vec3(0) ? vec3(0, 1, 0) : glm::normalize(area);
}

float reach_of(const ModelInstance& instance) {
    return instance.model->reach * glm::length(instance.axes[0]);
}

ModelDraws::ModelDraws(const Frame& frame, BlockMaterials& materials)
    : frame_(frame), materials_(materials) {}

std::vector<const ModelInstance*> ModelDraws::within(const mat4& to_clip) const {
    const Frustum frustum(to_clip);
    std::vector<const ModelInstance*> found;
    for (const ModelInstance& instance : frame_.packet.models) {
        const vec3 at(instance.position - frame_.packet.camera.position);
        const float reach = reach_of(instance);
        if (reach > 0 && !instance.is_see_through() && frustum.touches(at - reach, at + reach) &&
            std::ranges::any_of(instance.model->faces, is_opaque))
            found.push_back(&instance);
    }
    std::ranges::stable_sort(found, {}, &ModelInstance::model);
    return found;
}

std::vector<const ModelInstance*> ModelDraws::casting(const ShadowView& view) const {
    if (!view.models) return {};
    std::vector<const ModelInstance*> found = within(view.to_clip);
    std::erase_if(found, [&](const ModelInstance* instance) {
        const float gap = glm::distance(vec3(instance->position - frame_.packet.camera.position), view.lamp) -
                          reach_of(*instance);
        return !instance->casts_shadow || gap > view.reach ||
               (!view.towards_sun && gap < holding_gap && reach_of(*instance) < largest_holder);
    });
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
            const size_t first = faces.size();
            for (const Face& face : model.faces)
                if (is_opaque(face)) faces.push_back(pack(face));
            draws.push_back({static_cast<uint32_t>(6 * (faces.size() - first)), 0,
                             static_cast<uint32_t>(6 * first), static_cast<uint32_t>(i)});
        }
        ++draws.back().instanceCount;
        packed.push_back(pack(*instances[i], frame_));
    }
    const gpu::Bindings bindings = gather(pass,
                                          {frame_.uniform_binding(),
                                           {slot_faces, frame_.graph.upload(faces)},
                                           {slot_instances, frame_.graph.upload(packed)}},
                                          {materials_.textures()});
    return [bindings, draws](gpu::Commands& commands) {
        commands.bind(bindings);
        for (const VkDrawIndirectCommand& draw : draws)
            commands.draw(draw.vertexCount, draw.instanceCount, draw.firstVertex, draw.firstInstance);
    };
}

void ModelDraws::add_surfaces(const GBuffer& gbuffer) const {
    const std::vector<const ModelInstance*> seen = within(frame_.uniforms.to_clip);
    if (seen.empty()) return;
    gpu::Pass& pass = frame_.graph.pass("models", gpu::PassKind::draw);
    pass.colour(gbuffer.surfaces, false);
    pass.depth(gbuffer.depth, false);
    pass.record([draw = prepare(pass, seen), constants = frame_.constants({})](gpu::Commands& commands) {
        commands.use({.shaders = {"models/model.vert", "models/model.frag"},
                      .constants = constants,
                      .depth = gpu::DepthTest::write,
                      .cull_back = true});
        draw(commands);
    });
}

uint64_t ModelDraws::hash_of_casters(const ShadowView& view) const {
    uint64_t hash = 0;
    for (const ModelInstance* instance : casting(view)) {
        hash = hash_with(hash_with(hash + instance->model->faces.size(), instance->position), instance->axes);
    }
    return hash;
}

std::function<void(gpu::Commands&)> ModelDraws::casters(gpu::Pass& pass, const ShadowView& view) const {
    const std::vector<const ModelInstance*> found = casting(view);
    if (found.empty()) return nullptr;
    return [draw = prepare(pass, found), to_clip = view.to_clip](gpu::Commands& commands) {
        commands.use({.shaders = {"models/model_caster.vert", "blocks/caster.frag"},
                      .depth = gpu::DepthTest::write,
                      .clamp_depth = true,
                      .cull_back = true});
        commands.push(to_clip);
        draw(commands);
    };
}

}  // namespace gloam
