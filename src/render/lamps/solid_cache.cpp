#include "render/lamps/solid_cache.h"

#include "render/shader_interface.h"

namespace gloam {
namespace {

constexpr ivec3 box_size(solid_chunks, solid_chunks / 2, solid_chunks);

}  // namespace

bool SolidCache::require(const Box& blocks, const ChunkMeshes& meshes) {
    bool fits = true;
    chunks_of(blocks).for_each([&](ChunkPos chunk) {
        const ivec3 wrapped = chunk & (box_size - 1);
        const size_t index = (wrapped.y * box_size.z + wrapped.z) * box_size.x + wrapped.x;
        Place& place = places_[index];
        fits = fits && (place.turn != turn_ || place.chunk == chunk);
        if (place.turn == turn_) return;
        std::shared_ptr<const Solids> solids = meshes.solids_of(chunk);
        if (!place.chunk || solids != place.solids) stale_.insert(index);
        place = {chunk, std::move(solids), turn_};
    });
    return fits;
}

gpu::Buffer& SolidCache::flush(gpu::FrameGraph& graph) {
    gpu::Buffer& buffer = graph.buffer("solids", sizeof(CellBytes) * box_size.x * box_size.y * box_size.z);
    std::vector<gpu::FrameGraph::Part> parts;
    for (const size_t index : std::exchange(stale_, {})) {
        const std::shared_ptr<const Solids>& solids = places_[index].solids;
        const CellBytes cells = solids ? solids->eighths() : CellBytes{};
        parts.push_back({graph.upload(std::span<const uint8_t>(cells)), &buffer, index * sizeof cells});
    }
    graph.store(std::move(parts));
    return buffer;
}

}  // namespace gloam
