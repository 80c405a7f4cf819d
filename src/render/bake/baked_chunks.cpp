#include "render/bake/baked_chunks.h"

#include <algorithm>
#include <utility>

#include "core/compression.h"

namespace gloam {
namespace {

constexpr int zone_shift = 3;
static_assert(1 << zone_shift == zone_side);
constexpr double probe_reach = 5;
constexpr size_t blended_probes = 4;

/// Of all that a box's light depends on, but for blocks and the sky.
uint64_t conditions_in(const Box& box, const FramePacket& packet, const BakeSettings& settings) {
    uint64_t hash = hash_with(0, ivec2(settings.resolution.value_or(1), settings.directional.value_or(true)));
    for (const Lamp& lamp : packet.lamps) {
        if (lamp.reaches(glm::clamp(lamp.position, dvec3(box.low), dvec3(box.high) + 1.0)))
            hash += lamp.hash();
    }
    return hash;
}

size_t texel_count(const BakedChunks::Chunk& chunk) {
    size_t count = 0;
    for (const auto& [number, zone] : chunk.zones) count += zone.layout.texels.size();
    return count;
}

/// Leads the quads of each zone that has light to their texels, which it returns.
std::vector<BakedLight> map_quads(const BakedChunks::Chunk& chunk, size_t first, std::vector<Quad>& quads) {
    std::vector<BakedLight> texels;
    for (const auto& [number, zone] : chunk.zones) {
        if (!zone.light) continue;
        for (const ZoneLayout::Lightmap& map : zone.layout.lightmaps) {
            quads[map.quad].red = first + texels.size() + map.first_texel;
            quads[map.quad].tint |= map.side << lightmap_side_shift;
        }
        for (const uint32_t point : zone.layout.texels) texels.push_back(zone.light->values[point]);
    }
    return texels;
}

void keep(ChunkPos position, BakedChunks::Chunk& chunk, const ChunkSource& cache) {
    std::map<int, const ZoneLight*> lights;
    for (const auto& [number, zone] : chunk.zones) {
        if (zone.job) return;
        if (zone.light && !zone.is_due) lights[number] = &*zone.light;
    }
    cache.keep_light(position, encode_light(lights));
    chunk.needs_keeping = false;
}

void recall(ChunkPos position, BakedChunks::Chunk& chunk, const ChunkSource& cache) {
    for (auto& [number, light] : decode_light(cache.kept_light(position))) {
        chunk.zones[number].key = light.key;
        chunk.zones[number].light = std::move(light);
    }
}

bool is_in_sight(dvec3 from, dvec3 to, const ChunkMeshes& meshes) {
    const int steps = static_cast<int>(4 * glm::distance(from, to)) + 1;
    for (int step = 1; step < steps; ++step)
        if (meshes.is_solid(glm::mix(from, to, static_cast<double>(step) / steps))) return false;
    return true;
}

}  // namespace

size_t BakedChunks::follow(TraceScene& scene, const Box& area, const FramePacket& packet,
                           const BakeSettings& settings, size_t limit) {
    PositionMap<ChunkPos, Chunk> before = std::exchange(all, {});
    std::vector<ivec3> changed;
    size_t new_chunks = 0;
    scene.for_each_chunk([&](ChunkPos position, const std::shared_ptr<const Mesh>& mesh) {
        auto old = before.extract(position);
        if (blocks_of(position).intersection(area).empty()) {
            if (old) dropped_.emplace_back(position, mesh);
            return;
        }
        if (!old && ++new_chunks > limit) return;
        Chunk& chunk = all[position] = old ? std::move(old.mapped()) : Chunk();
        const uint64_t conditions = conditions_in(blocks_of(position), packet, settings);
        if (chunk.mesh == mesh && chunk.conditions == conditions) return;
        chunk.mesh = mesh;
        chunk.conditions = conditions;
        scene.patches().learn(*mesh);
        if (!old && packet.bake && packet.bake->cache) recall(position, chunk, *packet.bake->cache);
        const bool was_known = old || !chunk.zones.empty();
        for (const ivec3 zone : lay_out_again(position, chunk, scene.patches(), packet, settings)) {
            if (!was_known ||
                blocks_of_zone(position, zone_number(zone & (zones_along - 1))).intersection(area).empty())
                continue;
            changed.push_back(zone);
            chunk.needs_keeping = true;
        }
    });
    for (const ivec3 zone : changed) {
        Box{zone, zone}.grown(1).for_each([&](ivec3 beside) {
            const auto chunk = all.find(chunk_of(beside * zone_side));
            const int number = zone_number(beside & (zones_along - 1));
            if (chunk == all.end() || !chunk->second.zones.contains(number)) return;
            chunk->second.zones[number].is_due = true;
            chunk->second.zones[number].job.reset();
        });
    }
    return new_chunks - std::min(new_chunks, limit);
}

std::vector<ivec3> BakedChunks::lay_out_again(ChunkPos position, Chunk& chunk, const PatchTable& patches,
                                              const FramePacket& packet, const BakeSettings& settings) {
    std::map<int, Zone> before = std::exchange(chunk.zones, {});
    std::vector<ivec3> changed;
    const auto note = [&](int number) { changed.push_back(position * zones_along + zone_numbered(number)); };
    for (auto& [number, layout] : lay_out(*chunk.mesh, position, patches, settings.resolution.value_or(1))) {
        Zone& zone = chunk.zones[number];
        const uint64_t key = layout.hash + conditions_in(blocks_of_zone(position, number), packet, settings);
        auto old = before.extract(number);
        if (old && old.mapped().key == key)
            zone = std::move(old.mapped());
        else
            note(number);
        if (zone.light && zone.light->values.size() != layout.value_count()) zone.light.reset();
        zone.job.reset();
        zone.key = key;
        zone.layout = std::move(layout);
    }
    for (const auto& [number, gone] : before) note(number);
    chunk.first_texel.reset();
    chunk.needs_upload = true;
    return changed;
}

gpu::Buffer* BakedChunks::flush(gpu::FrameGraph& graph, ChunkMeshes& meshes, const ChunkSource* cache) {
    const auto node_at = [](ChunkPos position) { return NodePos{{0, column_of(position)}, position.y}; };
    for (const auto& [position, mesh] : std::exchange(dropped_, {}))
        meshes.rewrite(graph, node_at(position), mesh->quads);
    if (all.empty()) return nullptr;

    // New chunks go at the end, until there is no room there and all are packed again.
    size_t needed = 0;
    size_t fresh = 0;
    for (const auto& [position, chunk] : all) {
        needed += texel_count(chunk);
        fresh += chunk.first_texel ? 0 : texel_count(chunk);
    }
    if (!texels_ || (texels_used_ + fresh) * sizeof(BakedLight) > texels_->size()) {
        texels_ = &graph.buffer("traced lightmaps", needed * 3 / 2 * sizeof(BakedLight));
        texels_used_ = 0;
        for (auto& [position, chunk] : all) chunk.first_texel.reset();
    }
    std::vector<gpu::FrameGraph::Part> parts;
    for (auto& [position, chunk] : all) {
        if (cache && chunk.needs_keeping) keep(position, chunk, *cache);
        if (chunk.first_texel && !chunk.needs_upload) continue;
        const size_t first = chunk.first_texel.value_or(texels_used_);
        if (!chunk.first_texel) texels_used_ += texel_count(chunk);
        chunk.first_texel = first;
        chunk.needs_upload = false;
        std::vector<Quad> quads = chunk.mesh->quads;
        const std::vector<BakedLight> texels = map_quads(chunk, first, quads);
        if (!texels.empty()) parts.push_back({graph.upload(texels), texels_, first * sizeof(BakedLight)});
        meshes.rewrite(graph, node_at(position), quads);
    }
    graph.store(std::move(parts));
    return texels_;
}

const BakedChunks::Zone* BakedChunks::find(ivec3 zone) const {
    const auto chunk = all.find(chunk_of(zone * zone_side));
    if (chunk == all.end()) return nullptr;
    const auto found = chunk->second.zones.find(zone_number(zone & (zones_along - 1)));
    return found == chunk->second.zones.end() ? nullptr : &found->second;
}

std::optional<BakedLight> BakedChunks::light_at(dvec3 point, const ChunkMeshes& meshes) const {
    struct Near {
        double distance;
        dvec3 position;
        BakedLight light;
    };
    std::vector<Near> near;
    // A probe may lie a block outside its zone.
    const Box around{block_of(point - (probe_reach + 1)) >> zone_shift,
                     block_of(point + (probe_reach + 1)) >> zone_shift};
    around.for_each([&](ivec3 at) {
        const Zone* zone = find(at);
        if (!zone || !zone->light) return;
        for (size_t i = 0; i < zone->layout.probes.size(); ++i) {
            const dvec3 position = dvec3(origin_of(chunk_of(at * zone_side))) + dvec3(zone->layout.probes[i]);
            const BakedLight& light = zone->light->values[zone->layout.surface_points() + i];
            if (glm::distance(position, point) < probe_reach && light != BakedLight::buried())
                near.push_back({glm::distance(position, point), position, light});
        }
    });
    std::ranges::sort(near, {}, &Near::distance);
    std::vector<Near> seen;
    for (size_t i = 0; i < near.size() && seen.size() <= blended_probes; ++i)
        if (is_in_sight(point, near[i].position, meshes)) seen.push_back(near[i]);
    if (seen.empty()) return std::nullopt;

    // Each fades to nothing where the next would take its place, so that nothing jumps as a model moves.
    const double edge = (seen.size() > blended_probes ? seen.back().distance : probe_reach) + 1e-3;
    const auto weight = [&](const Near& each) {
        return (edge - each.distance) / (each.distance * each.distance + 0.3);
    };
    double total = 0;
    for (const Near& each : seen) total += weight(each);
    TracedLight light;
    for (const Near& each : seen) light.add(each.light.unpacked(), static_cast<float>(weight(each) / total));
    return BakedLight(light);
}

}  // namespace gloam
