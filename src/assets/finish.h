#pragma once

#include <optional>

#include "assets/image.h"

namespace gloam {

/// What a texture's finish is made from. The maps may be of any size.
struct FinishMaps {
    /// Red is to the right and green is up.
    const Image* normal = nullptr;
    /// Brighter is higher, by `depth` blocks from black to white.
    const Image* height = nullptr;
    float depth = 0.1f;
    /// Its brightness is multiplied by `roughness`.
    const Image* roughness_map = nullptr;
    std::optional<float> roughness;
    /// It glows by as much as it is brighter than `glow_from`.
    const Image* emissive = nullptr;
    float glow_from = 0;
};

/// A finish has the normal's x and y in red and green, and the roughness in blue. In alpha it has the glow,
/// from 1 to 255, or 0 to leave that to the block.
inline const Rgba8 plain_finish(128, 128, 255, 0);

Image compose_finish(const FinishMaps& maps);
/// From the `_n` and `_s` pictures of a resource pack in the LabPBR layout. Either may be empty.
Image finish_from_lab_pbr(const Image& normal, const Image& specular);
/// Resized to `side`, a power of two, and then halved down to one texel.
std::vector<Image> finish_mipmaps(const Image& finish, int side);

}  // namespace gloam
