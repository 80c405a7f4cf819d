#include "render/lamps/cookies.h"

#include "core/intern.h"
#include "render/blocks/materials.h"

namespace gloam {
namespace {

constexpr int side = 256;

}  // namespace

Cookies::Cookies(const gpu::Device& device, const TextureLibrary& library)
    : library_(library),
      sampler_(gpu::make_sampler(device, VK_FILTER_LINEAR, VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                 VK_SAMPLER_ADDRESS_MODE_REPEAT)) {}

int Cookies::layer_of(const std::string& texture) {
    return static_cast<int>(intern(names_, texture));
}

void Cookies::flush(const Frame& frame) {
    if (names_.empty()) image_ = &frame.blank(1);
    const std::pair wanted(names_.size(), library_.revision());
    if (names_.empty() || std::exchange(uploaded_, wanted) == wanted) return;
    std::map<uint32_t, std::vector<Image>> layers;
    for (uint32_t layer = 0; layer < names_.size(); ++layer) {
        const Image& picture = library_.find(names_[layer]).frames[0];
        Image& cookie = layers[layer].emplace_back(ivec2(side));
        for (int i = 0; i < side * side; ++i) {
            const ivec4 texel(picture[ivec2(i % side, i / side) * picture.size / side]);
            cookie.pixels[i] = texel * texel.w / 255;
        }
    }
    image_ = &frame.graph.image("cookies",
                                {VK_FORMAT_R8G8B8A8_SRGB, ivec2(side), static_cast<uint32_t>(names_.size())});
    upload_layers(frame.graph, *image_, layers);
}

}  // namespace gloam
