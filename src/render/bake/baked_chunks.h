#pragma once

#include "render/bake/zone_job.h"
#include "render/blocks/chunk_meshes.h"
#include "voxel/position_map.h"

namespace gloam {

/// The zones of the chunks whose light is baked, and their lightmaps on the device. A zone whose faces, flood
/// light or lamps have changed has no light at once, and shows the flood fill's until it is given some.
class BakedChunks {
public:
    struct Zone {
        ZoneLayout layout;
        uint64_t key = 0;
        std::optional<ZoneLight> light;
        /// It is beside one that has changed. It goes on showing its light until that is baked again.
        bool is_due = false;
        /// When its light was last known to be right, as the baker counts.
        uint64_t checked = 0;
        std::unique_ptr<ZoneJob> job;
    };
    struct Chunk {
        std::shared_ptr<const Mesh> mesh;
        uint64_t conditions = 0;
        std::map<int, Zone> zones;
        /// Of the device's buffer.
        std::optional<size_t> first_texel;
        bool needs_upload = false;
        bool needs_keeping = false;
    };

    /// Lays out the meshes that touch `area`, at most `limit` that are new to it, and forgets the rest.
    /// Returns how many are left.
    size_t follow(TraceScene& scene, const Box& area, const FramePacket& packet, const BakeSettings& settings,
                  size_t limit);
    /// Gives the cache what is new, and the device's meshes their lightmaps. Null if no chunk has any.
    gpu::Buffer* flush(gpu::FrameGraph& graph, ChunkMeshes& meshes, const ChunkSource* cache);

    /// From the probes that are near and in sight.
    std::optional<BakedLight> light_at(dvec3 point, const ChunkMeshes& meshes) const;

    PositionMap<ChunkPos, Chunk> all;

private:
    /// Returns the zones that have changed, counting from the world's origin.
    std::vector<ivec3> lay_out_again(ChunkPos position, Chunk& chunk, const PatchTable& patches,
                                     const FramePacket& packet, const BakeSettings& settings);
    const Zone* find(ivec3 zone) const;

    /// Those that have left the area, and whose meshes must be as they were.
    std::vector<std::pair<ChunkPos, std::shared_ptr<const Mesh>>> dropped_;
    gpu::Buffer* texels_ = nullptr;
    size_t texels_used_ = 0;
};

/// The blocks of a zone of a chunk.
inline Box blocks_of_zone(ChunkPos chunk, int number) {
    const BlockPos low = origin_of(chunk) + zone_numbered(number) * zone_side;
    return {low, low + (zone_side - 1)};
}

}  // namespace gloam
