#pragma once

#include <map>

#include "render/trace/patches.h"

namespace gloam {

/// Light is baked, checked and stored by zones: cubes of this many blocks a side.
inline constexpr int zone_side = 8;
inline constexpr int zones_along = chunk_side / zone_side;

/// Where light is measured. Its position counts from the origin of its chunk.
struct BakePoint {
    vec3 position;
    vec3 normal;
    /// From its place in the world, so that zones which meet there agree.
    uint32_t seed;
    uint32_t flood;  ///< As flood_byte() gives it.
};

/// The lightmaps and probes of the faces in one zone.
struct ZoneLayout {
    struct Lightmap {
        uint32_t quad;
        int side;  ///< In texels, which lie on the quad's edges and evenly between.
        uint32_t first_texel;
    };

    /// Those of lightmaps, and then six for each probe, facing each side.
    std::vector<BakePoint> points;
    std::vector<Lightmap> lightmaps;
    /// For each texel, its point. Faces in one plane share those on their edges.
    std::vector<uint32_t> texels;
    std::vector<vec3> probes;
    /// Of its faces and the flood fill's light on them. It is the same in every run.
    uint64_t hash = 0;

    size_t surface_points() const { return points.size() - side_count * probes.size(); }
    /// One is kept for each of those, and then one for each probe.
    size_t value_count() const { return surface_points() + probes.size(); }
};

/// A zone's number within its chunk, and back.
inline int zone_number(ivec3 zone) {
    return (zone.y * zones_along + zone.z) * zones_along + zone.x;
}
inline ivec3 zone_numbered(int number) {
    return ivec3(number, number / (zones_along * zones_along), number / zones_along) % zones_along;
}

/// By their numbers. Blended faces have no lightmaps.
std::map<int, ZoneLayout> lay_out(const Mesh& mesh, ChunkPos chunk, const PatchTable& patches,
                                  int resolution);

}  // namespace gloam
