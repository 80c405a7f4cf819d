#include "terrain_sample.h"

#include "mesh/mesher.h"
#include "rules_api/rules_api.h"
#include "terrain/generator.h"

namespace gloam::bench {

const BlockRegistry& base_blocks() {
    static BlockRegistry blocks;
    static std::once_flag once;
    std::call_once(once, [] { define_base_blocks(blocks); });
    return blocks;
}

const std::vector<Neighbourhood>& chunks_with_faces() {
    static const std::vector<Neighbourhood> sample = [] {
        World world(base_blocks(), generated_terrain(1, base_blocks()));
        std::vector<Neighbourhood> chunks;
        for (int patch = 0; patch < 16; ++patch) {
            const ChunkPos corner(patch % 4 * 40, -4, patch / 4 * 40);
            Box{corner, corner + ivec3(1, 11, 1)}.for_each([&](ChunkPos position) {
                Neighbourhood around = world.snapshot(position);
                if (!build_mesh(around, base_blocks()).quads.empty()) chunks.push_back(std::move(around));
            });
        }
        return chunks;
    }();
    return sample;
}

}  // namespace gloam::bench
