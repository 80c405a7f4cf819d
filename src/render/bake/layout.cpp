#include "render/bake/layout.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "core/compression.h"
#include "render/trace/trace_node.h"
#include "voxel/block_model.h"

namespace gloam {
namespace {

/// A point keeps this far from its face, and from the edges at which its plane ends.
constexpr float lift = 0.004f;
constexpr float inset = 0.02f;
/// Points in one plane that round to the same part of a block are one.
constexpr float steps_per_block = 96;
constexpr int probe_spacing = 4;

class Planner {
public:
    Planner(ChunkPos chunk, int resolution) : origin_(origin_of(chunk)), resolution_(resolution) {}

    void add(uint32_t index, const Quad& quad, const PatchTable::Known& known) {
        const Face& face = known.face;
        layout_.hash =
            hash_with(layout_.hash + known.hash, uvec4(quad.cell(), quad.sky, quad.red, quad.green));
        const vec3 cell(cell_position(quad.cell()));
        const ShapeBox bounds = bounds_of(face.corners);
        const bool is_plant = face.material == Face::Material::plant;
        const bool is_wide = glm::distance(bounds.low, bounds.high) > 1.1f;
        const int steps = is_plant ? 0 : (is_wide ? resolution_ * face.repeats : 1);
        layout_.lightmaps.push_back({index, steps + 1, static_cast<uint32_t>(layout_.texels.size())});
        // Blades face every way, and are lit as the ground is.
        if (is_plant) return add_texel(cell + vec3(0.5f, 0.9f, 0.5f), up, vec3(0), 0, quad);

        const vec3 middle = (bounds.low + bounds.high) / 2.0f;
        for (int i = 0; i < (steps + 1) * (steps + 1); ++i) {
            const vec2 along = vec2(i % (steps + 1), i / (steps + 1)) / static_cast<float>(steps);
            const vec3 at = glm::mix(glm::mix(face.corners[0], face.corners[1], along.x),
                                     glm::mix(face.corners[3], face.corners[2], along.x), along.y);
            const glm::bvec3 is_on_edge =
                glm::equal(glm::abs(at - middle), (bounds.high - bounds.low) / 2.0f);
            add_texel(cell + at, face.side, glm::sign(middle - at) * vec3(is_on_edge),
                      is_shut(quad, along) ? index + 1 : 0, quad);
        }
        if (face.side != down && is_wide)
            offer_probe(ivec3(glm::floor(cell + middle + 0.5f * vec3(normal_of(face.side)))), quad);
    }

    ZoneLayout finish() {
        for (size_t i = 0; i < layout_.points.size(); ++i)
            layout_.points[i].position += inset * glm::sign(inwards_[i]);
        for (const auto& [room, probe] : probes_) {
            const vec3 position = vec3(probe.cell) + vec3(0.5f, 0.7f, 0.5f);
            layout_.probes.push_back(position);
            for (int side = 0; side < side_count; ++side)
                layout_.points.push_back({position, normal_of(side), seed_at(position, side), probe.flood});
        }
        return std::move(layout_);
    }

private:
    struct Probe {
        ivec3 cell;
        uint32_t flood;
    };

    /// It is a corner that walls cut off from the face diagonally beyond, with which it must not share light.
    static bool is_shut(const Quad& quad, vec2 along) {
        if (glm::fract(along) != vec2(0)) return false;
        const int corner = along.y == 0 ? static_cast<int>(along.x) : 3 - static_cast<int>(along.x);
        return (quad.sky >> (8 * corner + 6) & 3) == 3;
    }

    uint32_t seed_at(vec3 position, int side) const {
        const lvec3 place =
            lvec3(origin_) * int64_t(steps_per_block) + lvec3(glm::round(position * steps_per_block));
        return scramble(hash_with(side, place));
    }

    void add_texel(vec3 position, int side, vec3 inwards, uint32_t owner, const Quad& quad) {
        const ivec3 place(glm::round(position * steps_per_block));
        const auto [entry, is_new] =
            shared_.try_emplace(std::tuple(place.x, place.y, place.z, side, owner), layout_.points.size());
        if (is_new) {
            const vec3 normal(normal_of(side));
            layout_.points.push_back(
                {position + lift * normal, normal, seed_at(position, side), flood_byte(quad)});
            inwards_.emplace_back(0);
        }
        inwards_[entry->second] += inwards;
        layout_.texels.push_back(entry->second);
    }

    /// Each room has one, in the cell before a face that is nearest to its middle.
    void offer_probe(ivec3 cell, const Quad& quad) {
        const ivec3 room = block_of(dvec3(cell) / double{probe_spacing});
        const auto gap = [&](ivec3 at) { return glm::distance(vec3(at), vec3(room * probe_spacing) + 1.4f); };
        const Probe offered{cell, flood_byte(quad)};
        Probe& kept = probes_.try_emplace({room.x, room.y, room.z}, offered).first->second;
        if (gap(cell) < gap(kept.cell)) kept = offered;
    }

    BlockPos origin_;
    int resolution_;
    ZoneLayout layout_;
    absl::flat_hash_map<std::tuple<int, int, int, int, uint32_t>, uint32_t> shared_;
    /// For each point, the sum of the ways to the middles of its faces.
    std::vector<vec3> inwards_;
    std::map<std::array<int, 3>, Probe> probes_;
};

}  // namespace

std::map<int, ZoneLayout> lay_out(const Mesh& mesh, ChunkPos chunk, const PatchTable& patches,
                                  int resolution) {
    // The order of a mesh's quads may differ from run to run, and this one does not.
    std::vector<std::tuple<int, int, uint64_t, uint32_t>> order;
    for (uint32_t i = mesh.starts[seam_buckets]; i < mesh.starts[bucket_of(Draw::blend, 0)]; ++i) {
        const Quad& quad = mesh.quads[i];
        order.emplace_back(zone_number(cell_position(quad.cell()) / zone_side), quad.cell(),
                           patches[quad.face()].hash + patches[quad.face()].face.side, i);
    }
    std::ranges::sort(order);
    std::map<int, ZoneLayout> zones;
    for (auto next = order.begin(); next != order.end();) {
        const int zone = std::get<0>(*next);
        Planner planner(chunk, resolution);
        for (; next != order.end() && std::get<0>(*next) == zone; ++next) {
            const uint32_t index = std::get<3>(*next);
            planner.add(index, mesh.quads[index], patches[mesh.quads[index].face()]);
        }
        zones[zone] = planner.finish();
    }
    return zones;
}

}  // namespace gloam
