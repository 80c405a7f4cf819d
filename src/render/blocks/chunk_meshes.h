#pragma once

#include <absl/container/flat_hash_map.h>

#include "gpu/frame_graph.h"
#include "mesh/solids.h"
#include "render/blocks/quad_pool.h"
#include "render/frame_packet.h"

namespace gloam {

/// The quads of every node that is shown, on the device.
class ChunkMeshes {
public:
    using NodeId = uint32_t;
    static constexpr NodeId no_node = UINT32_MAX;

    struct Node {
        NodePos position;
        Box cells;
        Rooms open{};
        /// Those of the same level, by side.
        std::array<NodeId, side_count> next{};
        std::array<uint32_t, bucket_count + 1> starts{};
        /// Blended quads have a pool to themselves, since they must be drawn in one order whatever page they
        /// are on.
        QuadPool::Range solid;
        QuadPool::Range blended;
        /// The cell of each blended quad, unless they all lie in one plane and so cannot overlap.
        std::vector<uint16_t> blended_cells;
        /// If so, the cell of one of them.
        uint16_t level_cell = 0;
        std::shared_ptr<const Solids> solids;

        bool has_stained() const { return solids && solids->has_stained; }
    };
    /// A tile's nodes, by height.
    using Stack = std::map<int, NodeId>;

    explicit ChunkMeshes(const gpu::Device& device) : solid_pool_(device), blended_pool_(device) {}

    /// Returns the blocks that were or now are in the meshes that changed.
    std::vector<Box> update(gpu::FrameGraph& graph, const std::vector<MeshUpdate>& updates);

    /// Changes the light of a node's quads, but for the blended ones. They must be where they were.
    void rewrite(gpu::FrameGraph& graph, NodePos position, std::span<const Quad> quads);

    const absl::flat_hash_map<TilePos, Stack>& stacks() const { return stacks_; }
    const Node& operator[](NodeId id) const { return nodes_[id]; }
    NodeId find(NodePos position) const;
    /// Null where no face is, or where there is not full detail.
    std::shared_ptr<const Solids> solids_of(ChunkPos chunk) const;
    /// By those.
    bool is_solid(dvec3 point) const;
    /// Every id is below this.
    size_t id_limit() const { return nodes_.size(); }
    bool any_stained() const { return stained_nodes_ > 0; }
    /// Rises with each change.
    uint64_t revision() const { return revision_; }
    QuadPool& pool(bool blended) { return blended ? blended_pool_ : solid_pool_; }

private:
    Node& add(NodePos position, const Mesh& mesh);
    void remove(NodeId id);

    QuadPool solid_pool_;
    QuadPool blended_pool_;
    std::vector<Node> nodes_;
    std::vector<NodeId> unused_;
    absl::flat_hash_map<TilePos, Stack> stacks_;
    uint64_t revision_ = 0;
    int stained_nodes_ = 0;
};

inline constexpr int first_blended_bucket = bucket_of(Draw::blend, 0);

}  // namespace gloam
