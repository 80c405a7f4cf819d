// Quads are not merged here: each corner has its own light, and a merged quad would meet its
// neighbours in T-junctions, which crack.
#include "mesh/mesher.h"

#include <algorithm>

#include "mesh/exposed_cells.h"
#include "mesh/quad_light.h"
#include "mesh/tint_maps.h"

namespace gloam {
namespace {

constexpr CellMask no_cells{};

/// Kept by each thread from one chunk to the next.
struct Workspace {
    LightField light;
    CellList cells;
    std::array<CellMask, 3> scratch;
    std::vector<std::pair<uint32_t, const TintMap*>> looks_by_palette;
    /// Each only grows; `counts` tells how much of it is in use.
    std::array<std::vector<Quad>, bucket_count> buckets;
};

uint32_t place_of(uint32_t cell, FaceId face) {
    return cell | face << Quad::cell_bits;
}

Rooms open_rooms(const CellMask& cubes) {
    constexpr int room_side = 4;
    std::array<uint32_t, 64> full;
    full.fill(UINT32_MAX);
    for (int y = 0; y < chunk_side; ++y)
        for (int z = 0; z < chunk_side; ++z)
            full[y / room_side * 8 + z / room_side] &= cubes[y * chunk_side + z];
    Rooms open{};
    for (size_t row = 0; row < full.size(); ++row)
        for (int x = 0; x < 8; ++x)
            open[row / 8] |= uint64_t{(~full[row] >> x * room_side & 15) != 0} << (row % 8 * 8 + x);
    return open;
}

class Mesher {
public:
    Mesher(const Neighbourhood& around, const BlockRegistry& blocks, const LightField* light, Workspace& work)
        : around_(around),
          chunk_(around.chunk(ivec3(0))),
          blocks_(blocks),
          light_(light),
          work_(work),
          tints_(around) {}

    Mesh build() {
        for (const BlockState state : chunk_.palette()) {
            add_group_of(blocks_[state]);
            if (const Block* water = blocks_[state].water) add_group_of(*water);
        }
        const CellMask& cubes = cells_in(chunk_, Group::cubes, Group::cubes, 0);
        mesh_.open = open_rooms(cubes);
        if (around_.level > 0)
            for (const Side side : {east, west, south, north}) add_seam(side, cubes);
        for (int bucket = 0; bucket < bucket_count; ++bucket)
            mesh_.starts[bucket + 1] = mesh_.starts[bucket] + counts_[bucket];
        mesh_.quads.reserve(mesh_.starts.back());
        for (int bucket = 0; bucket < bucket_count; ++bucket)
            mesh_.quads.insert(mesh_.quads.end(), work_.buckets[bucket].data(),
                               work_.buckets[bucket].data() + counts_[bucket]);
        return std::move(mesh_);
    }

private:
    void add_group_of(const Block& member) {
        if (std::ranges::find(groups_done_, member.group) != groups_done_.end()) return;
        groups_done_.push_back(member.group);
        if (member.definition.shape == Shape::cube)
            add_cubes(member);
        else
            add_shapes(member.group);
    }

    /// The block itself, or its water if that is what is being meshed.
    static const Block& part_in(Group group, const Block& block) {
        return block.water && block.group != group ? *block.water : block;
    }

    const LightField& light() {
        if (!light_) {
            compute_light(around_, work_.light);
            light_ = &work_.light;
        }
        return *light_;
    }

    const CellMask& cells_in(const Chunk& chunk, Group group, Group other, int scratch) {
        const auto wanted = [&](const Chunk::Kind& kind) {
            return kind.group == group || kind.water == group || kind.group == other;
        };
        const CellMask* cells = chunk.cells_where(wanted, work_.scratch[scratch]);
        return cells ? *cells : no_cells;
    }

    Quad* append(int bucket, size_t count) {
        std::vector<Quad>& quads = work_.buckets[bucket];
        counts_[bucket] += count;
        if (quads.size() < counts_[bucket]) quads.resize(size_t{2} * counts_[bucket]);
        return &quads[counts_[bucket] - count];
    }

    /// Meshes every cube in the group of `member`.
    void add_cubes(const Block& member) {
        const CellMask& cells = cells_in(chunk_, member.group, member.group, 0);
        const CellMask& hiders = cells_in(chunk_, member.group, Group::cubes, 1);
        for (int side = 0; side < side_count; ++side) {
            const CellMask& next = cells_in(around_.chunk(normal_of(side)), member.group, Group::cubes, 2);
            const size_t count = list_exposed_cells(cells, hiders, next, side, work_.cells, mesh_.cells);
            if (count == 0) continue;
            const std::span quads(append(bucket_of(member.definition.draw, side), count), count);
            write_cube_faces(member.group, side, quads);
            if (member.uncovered_faces != member.cube_faces) lower_fluid(member.group, side, quads);
        }
        const auto is_shallow = [&](BlockState state) { return !blocks_[state].step_faces.empty(); };
        if (member.is_water() && std::ranges::any_of(chunk_.palette(), is_shallow))
            add_steps(member.group, cells);
    }

    /// Deep in the ground a seam only ends a tunnel, so there one face serves for a whole patch.
    void add_seam(Side side, const CellMask& cubes) {
        constexpr int patch = BlockRegistry::patch_side;
        const CellMask& next = cells_in(around_.chunk(normal_of(side)), Group::cubes, Group::cubes, 1);
        const ivec3 along = glm::abs(axes_of(side).u);
        const ivec3 first = glm::max(normal_of(side), 0) * (chunk_side - 1);
        const auto has = [](const CellMask& cells, ivec3 at) {
            return (cells[cell_of(at) / chunk_side] >> (at.x & 31) & 1) != 0;
        };
        const auto is_hidden = [&](ivec3 at) { return has(cubes, at) && has(next, at + normal_of(side)); };
        const auto is_covered = [&](ivec3 at) {
            return block_at(at + normal_of(up)).group == Group::cubes &&
                   block_at(at + normal_of(up) + normal_of(side)).group == Group::cubes;
        };
        for (int i = 0; i < chunk_area / (patch * patch); ++i) {
            const ivec3 low = first + (along * (i % 4) + normal_of(up) * (i / 4)) * patch;
            const Box square{low, low + (along + normal_of(up)) * (patch - 1)};
            bool buried = true;
            square.for_each([&](ivec3 at) {
                buried = buried && is_hidden(at) && (at.y < square.high.y || is_covered(at));
            });
            if (buried) {
                *append(side, 1) = QuadLight::flat(
                    place_of(cell_of((square.low + square.high + 1) / 2), blocks_.patch_face(side)), {});
                mesh_.cells.include(square);
                continue;
            }
            square.for_each([&](ivec3 at) {
                if (!is_hidden(at)) return;
                const Block& block = block_at(at);
                Quad quad =
                    QuadLight::flat(place_of(cell_of(at), block.cube_faces[side]), brightest_round(at));
                quad.tint = tints_.map(block.definition.climate)[layer_cell_of(at)];
                *append(side, 1) = quad;
                mesh_.cells.include(at);
            });
        }
    }

    Light brightest_round(ivec3 at) {
        const LightField& field = light();
        Light brightest;
        Box{at, at}.grown(1).for_each([&](ivec3 beside) {
            brightest.sky =
                std::max<uint8_t>(brightest.sky, field.sky[LightField::index_of(beside)] & max_light);
        });
        return brightest;
    }

    /// Water has no faces towards water, so where it is shallow it closes the gap up to its neighbours.
    void add_steps(Group fluid, const CellMask& cells) {
        const auto level_at = [&](ivec3 at) {
            const Block& block = part_in(fluid, block_at(at));
            if (block.group != fluid) return 0;
            const Group above = part_in(fluid, block_at(at + normal_of(up))).group;
            return above == fluid || above == Group::cubes ? 16 : block.definition.level;
        };
        const size_t count = list_exposed_cells(cells, no_cells, no_cells, up, work_.cells, mesh_.cells);
        for (const uint32_t cell : std::span(work_.cells).first(count)) {
            const ivec3 at = cell_position(static_cast<int>(cell));
            const Block& block = block_at(at);
            if (block.step_faces.empty()) continue;
            for (const Side side : {east, west, south, north}) {
                const int level = level_at(at + normal_of(side));
                if (level <= level_at(at)) continue;
                Quad quad = QuadLight::flat(place_of(cell, block.step_faces[level][side]), light().at(at));
                quad.tint = tints_.map(block.definition.climate)[cell % chunk_area];
                *append(bucket_of(Draw::blend, side ^ 1), 1) = quad;
            }
        }
    }

    void write_cube_faces(Group group, int side, std::span<Quad> quads) {
        work_.looks_by_palette.clear();
        for (const BlockState state : chunk_.palette()) {
            const Block& block = part_in(group, blocks_[state]);
            work_.looks_by_palette.emplace_back(
                place_of(0, block.cube_faces[side]),
                &tints_.map(block.group == group ? block.definition.climate : Climate::none));
        }

        constexpr std::array writers{&Mesher::write_quads<east>,  &Mesher::write_quads<west>,
                                     &Mesher::write_quads<up>,    &Mesher::write_quads<down>,
                                     &Mesher::write_quads<south>, &Mesher::write_quads<north>};
        (this->*writers[side])(quads);
    }

    /// A copy for each side makes the offsets of the cells round a face constants.
    template <Side side>
    void write_quads(std::span<Quad> quads) {
        const LightField& field = light();
        const QuadLight shading(field, side);
        const int first_front = LightField::index_of(normal_of(side));
        const Chunk::Indices indices = chunk_.indices();
        const auto* looks = work_.looks_by_palette.data();
        const uint32_t* next_cell = work_.cells.data();
        for (Quad& quad : quads) {
            const uint32_t cell = *next_cell++;
            const auto [face, tints] = looks[indices[cell]];
            const ivec3 at = cell_position(static_cast<int>(cell));
            const int front = first_front + LightField::stride(at);
            if ((field.sky[front] & LightField::blocked) == 0) [[likely]]
                quad = shading.smooth(cell | face, front);
            else
                quad = QuadLight::flat(cell | face, light_within(at + normal_of(side)));
            quad.tint = (*tints)[cell % chunk_area];
        }
    }

    void lower_fluid(Group fluid, int side, std::span<Quad> quads) {
        for (Quad& quad : quads) {
            if (side != up) {
                const Group above =
                    part_in(fluid, block_at(cell_position(quad.cell()) + normal_of(up))).group;
                if (above == fluid || above == Group::cubes) continue;
            }
            quad.place =
                place_of(quad.cell(), part_in(fluid, blocks_[chunk_.get(quad.cell())]).uncovered_faces[side]);
        }
    }

    void add_shapes(Group group) {
        const size_t count = list_exposed_cells(cells_in(chunk_, group, group, 0), no_cells, no_cells, up,
                                                work_.cells, mesh_.cells);
        // Parts may reach out of their cells.
        if (count > 0) mesh_.cells = mesh_.cells.grown(1);
        for (const uint32_t cell : std::span(work_.cells).first(count)) {
            const ivec3 at = cell_position(static_cast<int>(cell));
            const Block& block = block_at(at);
            for (const ShapeFace& face : block.shape_faces) {
                if (!shows(block, at, face)) continue;
                Quad quad = shade_shape(place_of(cell, face.id), at, face);
                quad.tint = tints_.map(block.definition.climate)[cell % chunk_area];
                *append(bucket_of(block.definition.draw, face.plant ? plant_facing : face.side), 1) = quad;
            }
        }
    }

    bool shows(const Block& block, ivec3 at, const ShapeFace& face) const {
        const auto joins = [&](const Block& other) {
            return !block.definition.joins.empty() && block.definition.joins == other.definition.joins;
        };
        if (face.when) {
            const Block& other = block_at(at + normal_of(*face.when));
            const bool whole = other.covers[*face.when ^ 1] == UINT64_MAX ||
                               (other.group >= Group::joined && !other.stops_sky());
            if (!joins(other) && !(whole && block.definition.solid)) return false;
        }
        if (face.footprint == 0) return true;
        const Block& next = block_at(at + normal_of(face.side));
        if (block.definition.draw == Draw::blend && joins(next)) return false;
        return (face.footprint & ~next.covers[face.side ^ 1]) != 0;
    }

    Quad shade_shape(uint32_t place, ivec3 at, const ShapeFace& face) {
        if (face.plant) return QuadLight::flat(place, light().at(at));
        const ivec3 next = at + normal_of(face.side);
        const ivec3 front = face.footprint != 0 || is_blocked(at) ? next : at;
        if (is_blocked(front)) return QuadLight::flat(place, light_within(face.footprint != 0 ? next : at));
        return QuadLight(light(), face.side).smooth(place, LightField::index_of(front));
    }

    /// The flood fill skips slabs and stairs, so their hollow takes the brightest light beside it.
    Light light_within(ivec3 at) {
        const Block& block = block_at(at);
        const Box known = blocks_of(ChunkPos(0)).grown(1);
        Light brightest = light().at(at);
        for (int side = 0; side < side_count; ++side) {
            if (block.covers[side] == UINT64_MAX || !known.contains(at + normal_of(side))) continue;
            const Light beside = light().at(at + normal_of(side));
            brightest = {std::max(brightest.sky, beside.sky), glm::max(brightest.block, beside.block)};
        }
        return brightest;
    }

    bool is_blocked(ivec3 at) { return (light().sky[LightField::index_of(at)] & LightField::blocked) != 0; }
    const Block& block_at(ivec3 at) const { return blocks_[around_.block(at)]; }

    const Neighbourhood& around_;
    const Chunk& chunk_;
    const BlockRegistry& blocks_;
    const LightField* light_;
    Workspace& work_;
    TintMaps tints_;
    std::array<uint32_t, bucket_count> counts_{};
    std::vector<Group> groups_done_{Group::none};
    Mesh mesh_;
};

}  // namespace

Mesh build_mesh(const Neighbourhood& around, const BlockRegistry& blocks, const LightField* light) {
    static thread_local const auto work = std::make_unique<Workspace>();
    return Mesher(around, blocks, light, *work).build();
}

}  // namespace gloam
