#pragma once

#include "render/culling/visible_set.h"
#include "render/shader_interface.h"

namespace gloam {

/// Which nodes and facings a view can see. Positions count from the camera.
struct Culling {
    dvec3 eye{0};
    std::optional<Frustum> frustum;
    const VisibleSet* visible = nullptr;
    /// Towards a viewer that is infinitely far away, such as the sun. Without it, faces are seen from
    /// `viewpoint`.
    std::optional<vec3> parallel;
    vec3 viewpoint{0};
    float reach = INFINITY;
    bool both_sides = false;
    bool plants = true;
};

/// Quads in the order that they are to be drawn, as runs of up to 32 that are next to each other in a pool.
struct ClusterList {
    /// Clusters that are culled and drawn together.
    struct Segment {
        /// The shared index buffer covers one part.
        static constexpr uint32_t part_quads = 1 << 17;
        static constexpr uint32_t max_quads = draw_parts * part_quads;

        Draw draw = Draw::opaque;
        uint32_t page = 0;
        uint32_t quads = 0;
        /// As quad.glsl unpacks them.
        std::vector<uvec2> clusters;
    };

    std::vector<Segment> segments;
};

/// Where a piece of a see-through model lies. It is within one cell, and wholly above or below the level of
/// water there.
struct PiecePlace {
    BlockPos cell;
    bool above_water;
    float distance;
};

/// The opaque faces and then the cut-out ones, each nearest first.
ClusterList solid_clusters(const ChunkMeshes& meshes, const Culling& culling);
/// The blended faces of the nodes that have stained glass.
ClusterList stained_clusters(const ChunkMeshes& meshes, const Culling& culling);
/// Furthest first, down to the single face where that matters.
ClusterList blended_clusters(const ChunkMeshes& meshes, const Culling& culling,
                             std::span<const PiecePlace> pieces);

}  // namespace gloam
