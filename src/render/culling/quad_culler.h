#pragma once

#include "render/blocks/materials.h"
#include "render/culling/clusters.h"
#include "render/culling/depth_pyramid.h"

namespace gloam {

/// Culls a list of clusters on the device, quad by quad, and draws those that are left with indirect draws.
class QuadCuller {
public:
    /// What the quads are to be drawn into.
    struct Target {
        mat4 to_clip;
        ivec2 size;
        /// Quads that lie wholly beyond this are left out, whether or not culling is on.
        float farthest = 1e18f;
        /// Whether they are added to the graph's counter.
        bool counted = false;
    };
    /// The quads that one test has passed.
    class Seen {
    public:
        /// Declares what it reads. The result draws the quads of one kind, with the pipeline that is in use.

        std::function<void(gpu::Commands&, Draw)> prepare(gpu::Pass& pass,
                                                          const gpu::Bindings& bindings) const;

    private:
        friend class QuadCuller;
        const QuadCuller* culler_ = nullptr;
        gpu::Buffer* quads_ = nullptr;
        gpu::Buffer* draws_ = nullptr;
    };

    /// `name` tells apart those whose results are needed at the same time, and names their passes. `indices`
    /// holds those of ClusterList::Segment::part_quads.
    QuadCuller(const Frame& frame, const ClusterList& list, const Target& target, std::string name,
               ChunkMeshes& meshes, BlockMaterials& materials, gpu::Buffer& indices);

    bool empty() const { return segments_.empty(); }

    /// With no pyramid, nothing is hidden.
    Seen test(const DepthPyramid* pyramid) { return add_pass(pyramid, Phase::only); }
    /// The first phase, against the last frame's depths. What they hide may be in sight by now.
    Seen guess(const DepthPyramid& old) { return add_pass(&old, Phase::first); }
    /// The second: those that guess() hid, and that the depths of what it passed do not.
    Seen correct(const DepthPyramid& pyramid) { return add_pass(&pyramid, Phase::second); }

private:
    enum class Phase : uint8_t { only, first, second };

    struct Segment {
        Draw draw;
        gpu::Buffer* page;
        gpu::BufferSlice clusters;
        /// Its parts of the buffers of verdicts and of quads that are seen. They have no handles.
        gpu::BufferSlice verdicts;
        gpu::BufferSlice seen;
    };

    Seen add_pass(const DepthPyramid* pyramid, Phase phase);

    const Frame& frame_;
    Target target_;
    std::string name_;
    BlockMaterials& materials_;
    gpu::Buffer& indices_;
    std::vector<Segment> segments_;
    size_t verdict_bytes_ = 0;
    size_t seen_bytes_ = 0;
};

}  // namespace gloam
