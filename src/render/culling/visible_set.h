#pragma once

#include "render/blocks/chunk_meshes.h"

namespace gloam {

/// The nodes that a straight line from some source might reach. Such a line never turns back along any axis,
/// so this floods open rooms (see Rooms) without turning back. Winding caves soon stop it.
///
/// All space that is not a node of the same level counts as one open place, the outside.
class VisibleSet {
public:
    /// Each does nothing unless the meshes or the source have changed enough to matter.
    void look_from(const ChunkMeshes& meshes, dvec3 eye);
    void shine_from(const ChunkMeshes& meshes, dvec3 towards_light);

    bool has(ChunkMeshes::NodeId id) const { return touched_[id]; }

private:
    struct Source {
        uint64_t revision;
        bool is_light;
        ivec3 where;  ///< The eye's room, or the signs of the way to the light.
        friend bool operator==(const Source&, const Source&) = default;
    };

    void flood(const ChunkMeshes& meshes, const Source& source);

    std::optional<Source> source_;
    std::vector<bool> touched_;
};

}  // namespace gloam
