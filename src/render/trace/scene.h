#pragma once

#include "core/jobs.h"
#include "render/frame.h"
#include "render/trace/trace_node.h"

namespace gloam {

/// The meshes that are shown, and those of them that rays can meet, on the device.
class TraceScene {
public:
    /// What it puts on the device may take `budget` bytes.
    TraceScene(const BlockRegistry& blocks, JobPool& pool, size_t budget)
        : patches_(blocks), pool_(pool), budget_(budget) {}

    void take(const std::vector<MeshUpdate>& updates);
    /// Brings the device up to date with the nodes that touch `reach`. Throws BadInput if they do not fit.
    void fit(gpu::FrameGraph& graph, const Box& reach, dvec3 eye);

    /// Calls `visit(ChunkPos, const std::shared_ptr<const Mesh>&)` for each mesh of full detail.
    template <class Visit>
    void for_each_chunk(Visit visit) const {
        for (const auto& [key, node] : nodes_)
            if (node.position.tile.level == 0) visit(node.position.chunk(), node.mesh);
    }
    PatchTable& patches() { return patches_; }

    // These are as of the last fit().

    /// Rises with each change.
    uint64_t revision() const { return revision_; }
    /// Of all that rays can meet. It is the same in every run.
    uint64_t hash() const { return hash_; }
    /// What positions count from. It is near the eye, for their precision.
    dvec3 origin() const { return origin_; }
    const std::vector<Emitter>& emitters() const { return emitters_; }
    /// With the grid's part filled in.
    const TraceUniforms& uniforms() const { return uniforms_; }
    gpu::Bindings read(gpu::Pass& pass) const;

private:
    struct Node {
        NodePos position;
        std::shared_ptr<const Mesh> mesh;
        /// Once it is on the device: where, and all but its words.
        std::optional<size_t> first_word;
        size_t word_count = 0;
        std::unique_ptr<TraceNode> traced;

        Box blocks(const Box& cells) const;
    };

    void build(std::span<Node* const> nodes);
    void upload(gpu::FrameGraph& graph, const std::vector<Node*>& shown, const Box& bounds);
    void index(gpu::FrameGraph& graph, const std::vector<Node*>& shown, const Box& bounds);

    PatchTable patches_;
    JobPool& pool_;
    size_t budget_;
    /// In a fixed order, which the emitters keep.
    std::map<std::tuple<int, int, int, int>, Node> nodes_;
    bool has_changed_ = true;
    Box reach_;
    dvec3 eye_{0};
    uint64_t revision_ = 0;
    uint64_t hash_ = 0;
    dvec3 origin_{0};
    std::vector<Emitter> emitters_;
    TraceUniforms uniforms_{};
    gpu::Buffer* grid_ = nullptr;
    gpu::Buffer* cells_ = nullptr;
    size_t words_used_ = 0;
};

}  // namespace gloam
