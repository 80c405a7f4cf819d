#pragma once

#include "render/blocks/materials.h"
#include "render/lamps/cookies.h"
#include "render/sky/sky.h"
#include "render/trace/scene.h"

namespace gloam {

/// What a shader that includes path.glsl is given: the scene, and the renderer's own materials, sky and
/// lamps.
class Tracer {
public:
    struct Shared {
        gpu::FrameGraph& graph;
        const Samplers& samplers;
        BlockMaterials& materials;
        Sky& sky;
        Cookies& cookies;
    };
    /// For one submission.
    struct Setup {
        Frame frame;
        std::vector<int32_t> constants;
        Reader reader;
    };

    Tracer(const Shared& parts, const BlockRegistry& blocks, JobPool& pool, size_t budget)
        : shared(parts), scene(blocks, pool, budget) {}
    Tracer(const Tracer&) = delete;
    Tracer& operator=(const Tracer&) = delete;
    ~Tracer() { shared.graph.forget("traced "); }

    /// Rays meet the packet's models, and the nodes that touch `reach`.
    Setup prepare(const FramePacket& packet, const RenderSettings& settings, const Box& reach);
    /// Of all that the last prepare() gave rays to meet.
    uint64_t hash() const { return scene.hash() + things_hash_; }

    const Shared shared;
    TraceScene scene;

private:
    void upload_things(const FramePacket& packet);

    uint64_t things_hash_ = 0;
    uint64_t uploaded_revision_ = 0;
    int model_nodes_ = 0;
    gpu::Buffer* patches_ = nullptr;
    gpu::Buffer* model_tree_ = nullptr;
    gpu::Buffer* light_tree_ = nullptr;
    gpu::Buffer* lamps_ = nullptr;
};

}  // namespace gloam
