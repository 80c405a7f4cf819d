#pragma once

#include "render/bake/baked_chunks.h"
#include "render/trace/pace.h"

namespace gloam {

/// Keeps baked light current round the camera, a slice of work at a time.
///
/// Whenever anything has changed that could light a zone, however far away, its witness is checked. So what
/// is baked again is what has really been affected, and light from a cache is safe whatever happened
/// meanwhile.
class Baker {
public:
    Baker(Tracer& tracer, ChunkMeshes& meshes, const TextureLibrary& textures)
        : tracer_(tracer), meshes_(meshes), textures_(textures) {}

    /// Works for about so many seconds on the packet's request. Returns the share that is done.
    double work(const FramePacket& packet, const RenderSettings& settings, double seconds);
    /// Leaves the meshes as they came, and forgets all light.
    void clear();
    /// Gives a frame its lightmaps and probes.
    void light(Frame& frame) const;

    /// How many zones it has baked, beside those that it only checked.
    size_t zones_baked() const { return zones_baked_; }
    bool has_met_faces() const { return has_met_faces_; }

private:
    struct Task {
        BakedChunks::Chunk* chunk;
        BakedChunks::Zone* zone;
        ChunkPos position;
        /// The least comes first.
        std::tuple<bool, bool, bool, uint64_t, double> rank;
    };

    /// As the tracer is to see the scene.
    FramePacket traced_packet(const FramePacket& packet, const RenderSettings& settings, const Box& reach);
    void note_changes(const FramePacket& traced, const RenderSettings& settings);
    /// Also counts the zones that are wanted, and those that must wait for meshes.
    std::vector<Task> list_tasks(const FramePacket& packet, const Box& area, size_t& wanted, size_t& waiting);
    void run(std::span<const Task> tasks, const Tracer::Setup& setup, bool is_hurried, double seconds);
    void finish(const Task& task, bool is_hurried);

    Tracer& tracer_;
    ChunkMeshes& meshes_;
    const TextureLibrary& textures_;
    BakedChunks chunks_;
    gpu::Buffer* lightmaps_ = nullptr;
    /// The sun that light is baked for, and the day then.
    dvec3 sun_{0};
    double days_ = 0;
    /// Of all that can change any light. The era rises when it does.
    uint64_t signature_ = 0;
    uint64_t era_ = 0;
    Pace pace_{256, max_bake_items};
    size_t zones_baked_ = 0;
    bool has_met_faces_ = false;
};

}  // namespace gloam
