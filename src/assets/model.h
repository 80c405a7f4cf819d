#pragma once

#include "assets/texture_library.h"
#include "voxel/structure.h"

namespace gloam {

/// Faces that move as one. They count in blocks from the middle of its base, and its front is north.
struct Model {
    std::vector<Face> faces;
    /// For one that is a picture made thick, the texture that it is.
    std::string picture;
    /// No corner is further from the origin.
    float reach = 0;
};

Model block_model(BlockState state, const BlockRegistry& blocks);
/// Each box has its own tint, and perhaps a texture. They may be of any size.
Model box_model(std::span<const BoxPart> boxes, BlockRegistry& blocks);
/// Upright, one block tall and one texel thick.
Model picture_model(const std::string& texture, const TextureLibrary& textures);
/// Each of its blocks is `scale` across. Throws BadInput if it is more than 128 of them along a side.
Model voxel_model(const Structure& structure, float scale, const BlockRegistry& blocks);

/// The model from above its front left corner, filling a square of `side` pixels.
Image paint_icon(const Model& model, int side, const BlockRegistry& blocks, const TextureLibrary& textures);

/// Models by name. Every block is one as well.
class ModelLibrary {
public:
    explicit ModelLibrary(const BlockRegistry& blocks) : blocks_(blocks) {}

    /// In place of any of that name.
    void define(const std::string& name, Model model);
    bool has(std::string_view name) const {
        return defined_.contains(name) || of_blocks_.contains(name) || blocks_.has(block_id(name));
    }
    /// Throws BadInput with the nearest name. It stays valid until forget_blocks().
    const Model& find(std::string_view name);
    void forget_blocks() { of_blocks_.clear(); }

private:
    const BlockRegistry& blocks_;
    std::map<std::string, Model, std::less<>> defined_;
    std::map<std::string, Model, std::less<>> of_blocks_;
};

}  // namespace gloam
