#pragma once

#include "gpu/frame_graph.h"
#include "render/blocks/quad_pool.h"
#include "render/frame_packet.h"
#include "voxel/position_map.h"

namespace gloam {

/// Draws to be made in order. Each batch is one indirect call, from one page of the pool.
struct DrawList {
    /// The shared index buffer covers this many quads, so no draw has more.
    static constexpr uint32_t max_quads = 1 << 14;

    struct Batch {
        uint32_t page = 0;
        std::vector<VkDrawIndexedIndirectCommand> draws;
        /// Empty if the draws use the shared index buffer.
        std::vector<uint32_t> indices;
    };

    std::vector<Batch> batches;
    size_t quads = 0;
};

/// The two triangles of a quad.
void append_quad_indices(uint32_t quad, std::vector<uint32_t>& indices);

/// Which faces a view can see. Positions count from the camera.
struct Culling {
    dvec3 eye{0};
    std::optional<Frustum> frustum;
    /// Towards a viewer that is infinitely far away, such as the sun. Without it, faces are seen from the
    /// eye.
    std::optional<vec3> parallel;
    bool both_sides = false;
    bool plants = true;
};

/// Every chunk's quads on the device, and the choice of which to draw.
class ChunkMeshes {
public:
    explicit ChunkMeshes(const gpu::Device& device) : pool_(device) {}

    /// Returns the blocks that were or now are in the meshes that changed.
    std::vector<Box> update(gpu::FrameGraph& graph, const std::vector<MeshUpdate>& updates);

    /// The opaque and the cut-out faces, each nearest first.
    std::array<DrawList, 2> solid_draws(const Culling& culling) const;
    /// Furthest first, down to the single face where that matters.
    DrawList blended_draws(const Culling& culling) const;

    QuadPool& pool() { return pool_; }

private:
    struct Entry {
        ChunkPos position{0};
        Box cells;
        QuadPool::Range range;
        std::array<uint32_t, bucket_count + 1> starts{};
        /// The cell of each blended quad, unless they all lie in one plane and so cannot overlap.
        std::vector<uint16_t> blended_cells;
    };
    struct Visible {
        const Entry* entry;
        int order;
        uint32_t instance;
        uint32_t facings;  ///< A bit for each that may be seen.
    };

    void remove(ChunkPos position, std::vector<Box>& changed);
    std::vector<Visible> visible(const Culling& culling, int first_bucket, int end_bucket) const;
    static void add_buckets(const Visible& chunk, Draw draw, DrawList::Batch& batch, size_t& quads);
    static void add_sorted(const Visible& chunk, const Culling& culling, DrawList::Batch& batch,
                           size_t& quads);

    QuadPool pool_;
    std::vector<Entry> entries_;
    PositionMap<ChunkPos, size_t> indices_;
};

}  // namespace gloam
