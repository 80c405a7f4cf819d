#include "render/blocks/materials.h"

#include <glm/gtc/packing.hpp>

#include <bit>
#include <utility>

#include "assets/finish.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

using PackedFace = std::array<uvec2, face_pairs>;

/// Layers of an array share one size, so one large texture would otherwise enlarge them all without end.
constexpr size_t max_texture_bytes = size_t{512} << 20;

uint32_t quantise(float share, float steps) {
    return static_cast<uint32_t>(std::lround(share * steps));
}

uvec2 pack_corner(vec3 position, vec2 texel) {
    const glm::uvec3 at(ivec3(glm::round(position * face_position_scale)) & 0xffff);
    const uvec2 uv(glm::round(glm::clamp(texel, 0.0f, 1.0f) * face_uv_scale));
    return {at.x | at.y << 16, at.z | uv.x << 16 | uv.y << 24};
}

/// As quad.glsl and block_surface.glsl unpack it.
PackedFace pack(const Face& face) {
    PackedFace packed{};
    for (int i = 0; i < 4; ++i) packed[i] = pack_corner(face.corners[i], face.uvs[i]);
    packed[4] = pack_look(face);
    packed[5].x = glm::packSnorm4x8(tangent_of(face));
    vec3 low = face.corners[0];
    vec3 high = low;
    for (const vec3 corner : face.corners) {
        low = glm::min(low, corner);
        high = glm::max(high, corner);
    }
    packed[6] = pack_corner(low, {});
    packed[7] = pack_corner(high, {});
    return packed;
}

}  // namespace

vec4 tangent_of(const Face& face) {
    const glm::mat2x3 edges(face.corners[1] - face.corners[0], face.corners[3] - face.corners[0]);
    const glm::mat2 steps(face.uvs[1] - face.uvs[0], face.uvs[3] - face.uvs[0]);
    if (glm::determinant(steps) == 0 || area_vector(face) == vec3(0)) return {1, 0, 0, 1};
    const glm::mat2x3 right_and_down = edges * glm::inverse(steps);
    const bool is_mirrored =
        glm::dot(glm::cross(right_and_down[0], right_and_down[1]), area_vector(face)) > 0;
    return {glm::normalize(right_and_down[0] + 1e-9f), is_mirrored ? -1 : 1};
}

uvec2 pack_look(const Face& face) {
    return {face.texture | face.side << 12 | static_cast<uint32_t>(face.material) << 15 |
                (face.repeats - 1) << 18 | static_cast<uint32_t>(face.blend.value_or(Blend::alpha)) << 21 |
                quantise(face.glow, 15) << 24 | quantise(face.metal, 15) << 28,
            (face.tint & 0xffffff) | quantise(face.opacity, 255) << 24};
}

void upload_layers(gpu::FrameGraph& graph, gpu::Image& image,
                   const std::map<uint32_t, std::vector<Image>>& layers) {
    if (layers.empty()) return;
    std::vector<std::tuple<gpu::BufferSlice, uint32_t, uint32_t>> copies;
    for (const auto& [layer, mipmaps] : layers)
        for (uint32_t level = 0; level < mipmaps.size(); ++level)
            copies.emplace_back(graph.upload(mipmaps[level].pixels), layer, level);
    gpu::Pass& pass = graph.pass("upload", gpu::PassKind::copy);
    pass.write(image);
    pass.keep();
    pass.record([copies, &image](gpu::Commands& commands) {
        for (const auto& [staged, layer, level] : copies) commands.copy(staged, image, layer, level);
    });
}

BlockMaterials::BlockMaterials(const gpu::Device& device, const BlockRegistry& blocks,
                               const TextureLibrary& library)
    : blocks_(blocks),
      library_(library),
      faces_(device, BlockRegistry::max_faces * sizeof(PackedFace), gpu::Memory::device),
      sampler_(gpu::make_sampler(
          device, VK_FILTER_NEAREST,
          device.is_software() ? VK_SAMPLER_MIPMAP_MODE_NEAREST : VK_SAMPLER_MIPMAP_MODE_LINEAR,
          VK_SAMPLER_ADDRESS_MODE_REPEAT)) {}

void BlockMaterials::update(const Frame& frame) {
    gpu::FrameGraph& graph = frame.graph;
    gpu::Sampler& smooth = smooth_samplers_[frame.anisotropy];
    if (!smooth.get())
        smooth = gpu::make_sampler(graph.device(), VK_FILTER_LINEAR, VK_SAMPLER_MIPMAP_MODE_LINEAR,
                                   VK_SAMPLER_ADDRESS_MODE_REPEAT, frame.anisotropy);
    smooth_ = smooth.get();
    upload_faces(graph);
    if (std::exchange(library_revision_, library_.revision()) != library_.revision()) {
        layers_.clear();
        finished_ = 0;
    }
    if (layers_.size() < blocks_.texture_count()) fit_textures(graph);

    std::map<uint32_t, std::vector<Image>> changed;
    for (uint32_t index = 0; index < layers_.size(); ++index) {
        Layer& layer = layers_[index];
        const size_t shown = layer.texture->frame_at(frame.packet.seconds);
        if (std::exchange(layer.shown_frame, shown) != shown)
            changed[index] = build_mipmaps(layer.texture->frames[shown], textures_->size().x);
    }
    upload_layers(graph, *textures_, changed);
    if (frame.preset.gloss) upload_finishes(graph);
}

void BlockMaterials::upload_finishes(gpu::FrameGraph& graph) {
    finishes_ = &graph.image("block finishes", textures_->shape());
    const Image plain(ivec2(1), plain_finish);
    std::map<uint32_t, std::vector<Image>> changed;
    for (; finished_ < layers_.size(); ++finished_) {
        const Image& finish = layers_[finished_].texture->finish;
        changed[finished_] = finish_mipmaps(finish.pixels.empty() ? plain : finish, finishes_->size().x);
    }
    upload_layers(graph, *finishes_, changed);
}

void BlockMaterials::upload_faces(gpu::FrameGraph& graph) {
    std::vector<PackedFace> packed;
    for (const Face& face : blocks_.faces_from(face_count_)) packed.push_back(pack(face));
    if (packed.empty()) return;

    graph.store({{graph.upload(packed), &faces_, face_count_ * sizeof(PackedFace)}});
    face_count_ += packed.size();
}

gpu::Binding BlockMaterials::read_faces(gpu::Pass& pass) {
    return {slot_faces, pass.read(faces_, VK_FORMAT_R32G32_UINT)};
}

gpu::Binding BlockMaterials::read_face_bounds(gpu::Pass& pass) {
    return {slot_face_bounds, pass.read(faces_, VK_FORMAT_R32G32B32A32_UINT)};
}

Reader BlockMaterials::textures() {
    return [this](gpu::Pass& pass) -> gpu::Bindings {
        return {{slot_textures, pass.read(*textures_, sampler_.get())},
                {slot_smooth_textures, pass.read(*textures_, smooth_)},
                {slot_finishes, pass.read(finishes_ ? *finishes_ : *textures_, sampler_.get())}};
    };
}

void BlockMaterials::fit_textures(gpu::FrameGraph& graph) {
    const std::vector<std::string> names = blocks_.texture_names();
    for (size_t index = layers_.size(); index < names.size(); ++index)
        layers_.push_back({&library_.find(names[index])});
    // With room to spare, so that a new texture seldom means uploading them all again.
    const uint32_t count = std::bit_ceil(layers_.size());
    uint32_t side = 1;
    for (const Layer& layer : layers_)
        side = std::max(side, std::bit_ceil<uint32_t>(layer.texture->frames[0].size.x));
    while (size_t{count} * side * side * sizeof(Rgba8) > max_texture_bytes) side /= 2;

    // Texels are not filtered within a level, so they can be decoded after they are tinted.
    const gpu::ImageShape shape{VK_FORMAT_R8G8B8A8_UNORM, ivec2(static_cast<int>(side)), count,
                                static_cast<uint32_t>(std::bit_width(side))};
    if (textures_ && textures_->shape() == shape) return;
    textures_ = &graph.image("block textures", shape);
    finished_ = 0;
    for (Layer& layer : layers_) layer.shown_frame.reset();
}

}  // namespace gloam
