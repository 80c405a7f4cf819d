#include "render/blocks/materials.h"

#include <bit>

#include "render/shader_interface.h"

namespace gloam {
namespace {

using PackedFace = std::array<uvec2, face_pairs>;

/// Layers of an array share one size, so one large texture would otherwise enlarge them all without end.
constexpr size_t max_texture_bytes = size_t{512} << 20;

uint32_t quantise(float share, float steps) {
    return static_cast<uint32_t>(std::lround(share * steps));
}

/// As quad.glsl and block_surface.glsl unpack it.
PackedFace pack(const Face& face) {
    PackedFace packed{};
    for (int i = 0; i < 4; ++i) {
        const glm::uvec3 at(ivec3(glm::round(face.corners[i] * face_position_scale)) & 0xffff);
        const uvec2 uv(glm::round(glm::clamp(face.uvs[i], 0.0f, 1.0f) * face_uv_scale));
        packed[i] = {at.x | at.y << 16, at.z | uv.x << 16 | uv.y << 24};
    }
    packed[4] = {face.texture | face.side << 12 | static_cast<uint32_t>(face.material) << 15 |
                     quantise(face.glow, 15) << 24 | quantise(face.metal, 15) << 28,
                 (face.tint & 0xffffff) | quantise(face.opacity, 255) << 24};
    return packed;
}

}  // namespace

void upload_levels(gpu::FrameGraph& graph, gpu::Image& image, const std::vector<std::vector<Rgba8>>& levels) {
    std::vector<gpu::BufferSlice> staged;
    staged.reserve(levels.size());
    for (const std::vector<Rgba8>& level : levels) staged.push_back(graph.upload(level));
    gpu::Pass& pass = graph.pass("upload", gpu::PassKind::copy);
    pass.write(image);
    pass.keep();
    pass.record([staged, &image](gpu::Commands& commands) {
        for (uint32_t level = 0; level < staged.size(); ++level) commands.copy(staged[level], image, level);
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
          VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE)) {}

void BlockMaterials::update(gpu::FrameGraph& graph) {
    std::vector<PackedFace> packed;
    for (const Face& face : blocks_.faces_from(face_count_)) {
        packed.push_back(pack(face));
        any_metal_ = any_metal_ || face.metal > 0;
    }
    if (textures_ && packed.empty()) return;
    const std::vector<std::string> names = blocks_.texture_names();
    if (!textures_ || textures_->shape().layers != names.size()) upload_textures(graph, names);
    if (packed.empty()) return;

    gpu::Pass& pass = graph.pass("upload", gpu::PassKind::copy);
    pass.write(faces_);
    pass.keep();
    pass.record([this, staged = graph.upload(packed), first = face_count_](gpu::Commands& commands) {
        commands.copy(staged, faces_, first * sizeof(PackedFace));
    });
    face_count_ += packed.size();
}

gpu::Binding BlockMaterials::read_faces(gpu::Pass& pass) {
    return {slot_faces, pass.read(faces_)};
}

gpu::Binding BlockMaterials::read_textures(gpu::Pass& pass) {
    return {slot_textures, pass.read(*textures_, sampler_.get())};
}

void BlockMaterials::upload_textures(gpu::FrameGraph& graph, const std::vector<std::string>& names) {
    uint32_t side = 1;
    for (const std::string& name : names)
        side = std::max(side, std::bit_ceil<uint32_t>(library_.find(name).size.x));
    while (names.size() * side * side * sizeof(Rgba8) > max_texture_bytes) side /= 2;

    std::vector<std::vector<Rgba8>> levels(std::bit_width(side));
    for (const std::string& name : names) {
        const std::vector<Image> mipmaps = build_mipmaps(library_.find(name), static_cast<int>(side));
        for (size_t level = 0; level < levels.size(); ++level)
            levels[level].insert(levels[level].end(), mipmaps[level].pixels.begin(),
                                 mipmaps[level].pixels.end());
    }
    // Texels are not filtered within a level, so they can be decoded after they are tinted.
    textures_ = &graph.image("block textures",
                             {VK_FORMAT_R8G8B8A8_UNORM, ivec2(static_cast<int>(side)),
                              static_cast<uint32_t>(names.size()), static_cast<uint32_t>(levels.size())});
    upload_levels(graph, *textures_, levels);
}

}  // namespace gloam
