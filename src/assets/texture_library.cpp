#include "assets/texture_library.h"

#include <algorithm>
#include <numeric>

#include "core/text.h"

namespace gloam {
namespace {

/// Linear and premultiplied, so that texels which do not show have no say in a blend.
FloatImage decode(const Image& image, int side) {
    FloatImage linear{ivec2(side)};
    for (int i = 0; i < side * side; ++i) {
        const ivec2 at(i % side, i / side);
        const vec4 texel = vec4(image[at * image.size / side]) / 255.0f;
        linear[at] = vec4(srgb_to_linear(vec3(texel)), 1) * texel.w;
    }
    return linear;
}

FloatImage halve(const FloatImage& image) {
    FloatImage half(image.size / 2);
    for (int i = 0; i < image.size.x * image.size.y; ++i)
        half[ivec2(i % image.size.x, i / image.size.x) / 2] += image.pixels[i] / 4.0f;
    return half;
}

/// Holes take the average colour, which is what filtering between levels then blends towards.
Image encode(const FloatImage& linear, vec4 average) {
    Image image(linear.size);
    std::ranges::transform(linear.pixels, image.pixels.begin(), [&](vec4 texel) {
        const vec4 colour = texel.w > 0 ? texel / texel.w : average / std::max(average.w, 1e-6f);
        return Rgba8(
            vec4(linear_to_srgb(colour.x), linear_to_srgb(colour.y), linear_to_srgb(colour.z), texel.w) *
                255.0f +
            0.5f);
    });
    return image;
}

/// Shows the most opaque texels, as many of them as make up `coverage`, and hides the rest.
void keep_coverage(Image& level, float coverage) {
    std::vector<uint32_t> order(level.pixels.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](uint32_t i) { return level.pixels[i].w; });
    const auto shown = static_cast<size_t>(std::ceil(coverage * static_cast<float>(order.size())));
    for (size_t rank = 0; rank < order.size(); ++rank) level.pixels[order[rank]].w = rank < shown ? 255 : 0;
}

}  // namespace

size_t Texture::frame_at(double seconds) const {
    if (steps.empty()) return 0;
    const int64_t tick = static_cast<int64_t>(seconds * 20) % steps.back().until;
    return std::ranges::upper_bound(steps, tick, {}, &Step::until)->frame;
}

const Texture& TextureLibrary::add(const std::string& name, Texture texture) {
    const std::lock_guard lock(mutex_);
    return textures_.emplace(name, std::move(texture)).first->second;
}

void TextureLibrary::replace(const std::string& name, Texture texture) {
    const std::lock_guard lock(mutex_);
    Texture& kept = textures_[name];
    if (kept.frames == texture.frames && kept.finish == texture.finish) return;
    kept = std::move(texture);
    ++revision_;
}

std::vector<std::string> TextureLibrary::names() const {
    const std::lock_guard lock(mutex_);
    return names_in(textures_);
}

const Texture& TextureLibrary::find(const std::string& name) const {
    static const Texture white{{Image({1, 1}, Rgba8(255))}};
    static const Texture missing = [] {
        Image check({2, 2}, Rgba8(255, 0, 255, 255));
        check[{0, 1}] = check[{1, 0}] = Rgba8(20, 0, 20, 255);
        return Texture{{check}};
    }();
    const std::lock_guard lock(mutex_);
    const auto found = textures_.find(name);
    if (found != textures_.end()) return found->second;
    return name.empty() ? white : missing;
}

bool TextureLibrary::contains(const std::string& name) const {
    const std::lock_guard lock(mutex_);
    return name.empty() || textures_.contains(name);
}

uint32_t average_colour(const Block& block, const BlockRegistry& blocks, const TextureLibrary& textures) {
    const Face face = blocks.face(block.shape_faces.empty() ? block.cube_faces[up] : block.shape_faces[0].id);
    const Image mean =
        build_mipmaps(textures.find(blocks.texture_names()[face.texture]).frames[0], 16).back();
    return pack_colour(vec3(mean.pixels[0]) / 255.0f * unpack_colour(face.tint));
}

std::vector<Image> build_mipmaps(const Image& image, int side) {
    std::vector<FloatImage> levels{decode(image, side)};
    while (levels.back().size.x > 1) levels.push_back(halve(levels.back()));
    const vec4 average = levels.back().pixels[0];
    const bool cutout =
        std::ranges::all_of(image.pixels, [](Rgba8 texel) { return texel.w == 0 || texel.w == 255; });

    std::vector<Image> mipmaps;
    for (const FloatImage& level : levels) {
        mipmaps.push_back(encode(level, average));
        if (cutout && average.w < 1 && mipmaps.size() > 1) keep_coverage(mipmaps.back(), average.w);
    }
    return mipmaps;
}

}  // namespace gloam
