#include "render/trace/tracer.h"

#include <algorithm>
#include <utility>

#include "core/compression.h"
#include "render/lamps/lamp_record.h"
#include "render/trace/model_tree.h"

namespace gloam {
namespace {

/// How bright the brightest block makes white at one block. It is about what the flood fill gives at four.
constexpr double usual_block_brightness = 5;
/// In the tree of lights, a directional lamp is a ball so large that all the scene is near its middle.
constexpr float directional_radius = 1e5f;

uint64_t hash_of_things(const FramePacket& packet) {
    uint64_t hash = 0;
    for (const Lamp& lamp : packet.lamps) hash = hash_with(hash, lamp.hash());
    for (const ModelInstance& model : packet.models)
        hash = hash_with(
            hash_with(hash_with(hash + model.tint + model.model->faces.size(), model.position), model.axes),
            vec3(model.glow, model.opacity, model.blend));
    return hash;
}

Emitter emitter_of(const Lamp& lamp, uint32_t number, dvec3 origin) {
    const uint32_t record = number | (lamp.mode == Lamp::Mode::mixed ? emitter_mixed_lamp : emitter_lamp)
                                         << emitter_kind_shift;
    const auto power = static_cast<float>(lamp.strength() / usual_block_brightness);
    if (lamp.is_directional())
        return {vec3(0), directional_radius, 0.15f * power * directional_radius * directional_radius, record};
    return {vec3(sphere_of(lamp, origin)), 0.5f + 0.3f * static_cast<float>(lamp.radius), power, record};
}

}  // namespace

Tracer::Setup Tracer::prepare(const FramePacket& packet, const RenderSettings& settings, const Box& reach) {
    gpu::FrameGraph& graph = shared.graph;
    scene.fit(graph, reach, packet.camera.position);
    const uint64_t things = hash_of_things(packet);
    if (uploaded_revision_ != scene.revision() || things_hash_ != things) upload_things(packet);
    uploaded_revision_ = scene.revision();
    things_hash_ = things;

    Frame frame(graph, packet, settings, shared.samplers, 0);
    shared.materials.update(frame);
    shared.cookies.flush(frame);
    const Reader heavens = shared.sky.prepare(frame);
    frame.uniform_buffer = graph.upload(std::span<const FrameUniforms>(&frame.uniforms, 1));

    TraceUniforms uniforms = scene.uniforms();
    const glm::dmat3 axes = packet.camera.axes();
    uniforms.right = vec4(axes[0], packet.camera.height ? 0 : settings.photo.aperture / 2);
    uniforms.up = vec4(axes[1], settings.photo.focus.value_or(packet.focus));
    uniforms.backward = vec4(axes[2], 0);
    uniforms.eye = packet.camera.position - scene.origin();
    uniforms.shining_blocks = static_cast<int>(scene.emitters().size());
    uniforms.model_nodes = model_nodes_;
    uniforms.bounces = settings.photo.bounces;
    uniforms.block_brightness = static_cast<float>(usual_block_brightness * settings.block_brightness);
    uniforms.lamp_count = static_cast<int>(packet.lamps.size());

    const bool any_cookie =
        std::ranges::any_of(packet.lamps, [](const Lamp& lamp) { return !lamp.cookie.empty(); });
    const gpu::Bindings constant{frame.uniform_binding(),
                                 {slot_trace, graph.upload(std::span<const TraceUniforms>(&uniforms, 1))}};
    return {frame,
            frame.constants({static_cast<int32_t>(settings.view), frame.uniforms.stars > 0,
                             !settings.sky_box.empty(), model_nodes_ > 0, any_cookie,
                             uniforms.shining_blocks + uniforms.lamp_count > 0, !packet.lamps.empty()}),
            [this, constant, heavens](gpu::Pass& pass) {
                constexpr VkFormat words = VK_FORMAT_R32G32B32A32_UINT;
                gpu::Bindings bindings = scene.read(pass);
                bindings.insert(bindings.end(), constant.begin(), constant.end());
                bindings.insert(bindings.end(),
                                {{slot_patches, pass.read(*patches_, words)},
                                 {slot_model_tree, pass.read(*model_tree_, words)},
                                 {slot_light_tree, pass.read(*light_tree_, words)},
                                 {slot_lamps, pass.read(*lamps_, VK_FORMAT_R32G32B32A32_SFLOAT)},
                                 {slot_cookies, shared.cookies.read(pass)}});
                return gather(pass, bindings, {heavens, shared.materials.textures()});
            }};
}

void Tracer::upload_things(const FramePacket& packet) {
    gpu::FrameGraph& graph = shared.graph;
    std::vector<uvec4> patches = scene.patches().texels();
    const std::vector<uvec4> models = model_tree(packet.models, scene.origin(), patches);
    model_nodes_ = static_cast<int>(models.size() / 2);
    patches_ = &graph.filled("traced patches", patches);
    model_tree_ = &graph.filled("traced models", models);

    std::vector<Emitter> emitters;
    std::vector<std::array<vec4, lamp_texels>> records;
    for (const Lamp& lamp : packet.lamps) {
        emitters.push_back(emitter_of(lamp, records.size(), scene.origin()));
        records.push_back(record_of(lamp, scene.origin(), 1, shared.cookies));
    }
    lamps_ = &graph.filled("traced lamps", records);
    std::vector<uvec4> trees;
    add_light_tree(scene.emitters(), trees);
    add_light_tree(std::move(emitters), trees);
    light_tree_ = &graph.filled("traced lights", trees);
}

}  // namespace gloam
