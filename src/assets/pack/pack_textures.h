#pragma once

#include "assets/pack/pack_files.h"
#include "assets/texture_library.h"

namespace gloam {

/// Brings a pack's textures into the library as they are needed. Each function returns a name in it.
class PackTextures {
public:
    PackTextures(const PackFiles& files, TextureLibrary& library) : files_(files), library_(library) {}

    /// Nothing if no pack has `name`, such as `minecraft:block/stone`. Throws Damaged.
    std::optional<std::string> load(const std::string& name);
    /// Multiplied by 0xRRGGBB.
    std::string tinted(const std::string& texture, uint32_t tint);
    std::string layered(const std::string& under, const std::string& over);

    /// The cheapest way to draw it that loses nothing.
    Draw draw_of(const std::string& texture) const;
    /// Whether it was drawn in grey, to be tinted.
    bool is_grey(const std::string& texture) const;

private:
    const PackFiles& files_;
    TextureLibrary& library_;
};

}  // namespace gloam
