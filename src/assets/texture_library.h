#pragma once

#include <map>
#include <string>

#include "assets/image.h"

namespace gloam {

/// Block textures by name.
class TextureLibrary {
public:
    void add(const std::string& name, Image image);
    /// White for the empty name, and a magenta check for one that is missing.
    const Image& find(const std::string& name) const;
    bool contains(const std::string& name) const { return name.empty() || images_.contains(name); }

private:
    std::map<std::string, Image> images_;
};

/// A cut-out texel shows where its alpha is at least this, out of 255.
inline constexpr int cutout_threshold = 128;

/// `image` resized to `side`, a power of two, and then halved down to one texel. If it is a
/// cut-out, each level shows about as much as the first, so that leaves do not thin with distance.
std::vector<Image> build_mipmaps(const Image& image, int side);

}  // namespace gloam
