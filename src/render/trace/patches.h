#pragma once

#include "mesh/mesh.h"
#include "render/trace/interface.h"
#include "voxel/block_registry.h"

namespace gloam {

/// Adds a face to a list of patches, as one or as two triangles, and returns the start of an entry for each.
/// `extra` takes the place of the climate in its look.
std::vector<uint32_t> add_patches(const Face& face, uint32_t extra, std::vector<uvec4>& texels);

/// Four bits each of red, green and blue.
inline uint32_t pack_shine(LightColour light) {
    return light.x | light.y << 4 | light.z << 8;
}

/// The registry's faces as rays meet them: cut up by the cells that they reach into.
class PatchTable {
public:
    static constexpr int no_side = side_count;

    struct Piece {
        ivec3 offset;  ///< From the face's own cell.
        uint32_t entry;
        int whole_side;  ///< If it is one of the sides of that cell.
    };
    struct Known {
        Face face;
        /// The same in every run, which its id is not; and the same for its reverse.
        uint64_t hash = 0;
        std::vector<Piece> pieces;
    };

    explicit PatchTable(const BlockRegistry& blocks) : blocks_(blocks) {}

    void learn(const Mesh& mesh);
    /// Of a mesh that it has learnt.
    const Known& operator[](FaceId face) const { return known_[face]; }
    const std::vector<uvec4>& texels() const { return texels_; }

private:
    Known describe(FaceId id);

    const BlockRegistry& blocks_;
    std::vector<std::string> texture_names_;
    std::vector<Known> known_;
    /// The first patch is met by no ray.
    std::vector<uvec4> texels_ = std::vector<uvec4>(patch_texels, uvec4(0));
};

}  // namespace gloam
