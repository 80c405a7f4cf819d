#pragma once

#include <map>
#include <mutex>
#include <string>

#include "assets/image.h"
#include "voxel/block_registry.h"

namespace gloam {

struct Texture {
    /// A frame, and the tick of a twentieth of a second at which it gives way to the next.
    struct Step {
        size_t frame;
        int64_t until;
    };

    /// All of one size. On a block they are stretched to a square.
    std::vector<Image> frames;
    /// Empty for a still texture.
    std::vector<Step> steps;
    /// Its normals, roughness and glow, as in finish.h. It may be empty.
    Image finish;

    size_t frame_at(double seconds) const;
};

/// Block textures by name. Any thread may use it, since imported blocks bring theirs as they are read.
class TextureLibrary {
public:
    /// A name keeps the first texture that it is given.
    const Texture& add(const std::string& name, Texture texture);
    /// In place of any of that name. Only the thread that draws may call it.
    void replace(const std::string& name, Texture texture);
    /// White for the empty name, and a magenta check for one that is missing.
    const Texture& find(const std::string& name) const;
    bool contains(const std::string& name) const;
    std::vector<std::string> names() const;
    /// Rises whenever replace() changes something.
    uint64_t revision() const { return revision_; }

private:
    mutable std::mutex mutex_;
    std::map<std::string, Texture> textures_;
    uint64_t revision_ = 0;
};

/// 0xRRGGBB as three shares of 255.
inline vec3 unpack_colour(uint32_t rgb) {
    return vec3(glm::uvec3(rgb >> 16, rgb >> 8, rgb) & 255u) / 255.0f;
}

inline uint32_t pack_colour(vec3 shares) {
    const glm::uvec3 rgb(glm::clamp(shares, 0.0f, 1.0f) * 255.0f + 0.5f);
    return rgb.x << 16 | rgb.y << 8 | rgb.z;
}

/// The colour of a block from afar, as 0xRRGGBB.
uint32_t average_colour(const Block& block, const BlockRegistry& blocks, const TextureLibrary& textures);

/// A cut-out texel shows where its alpha is at least this, out of 255.
inline constexpr int cutout_threshold = 128;

/// `image` resized to `side`, a power of two, and then halved down to one texel. If it is a
/// cut-out, each level shows about as much as the first, so that leaves do not thin with distance.
std::vector<Image> build_mipmaps(const Image& image, int side);

}  // namespace gloam
