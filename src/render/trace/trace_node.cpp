#include "render/trace/trace_node.h"

#include <algorithm>
#include <bit>

#include "core/error.h"
#include "mesh/quad_light.h"
#include "render/trace/empty_cubes.h"

namespace gloam {
namespace {

constexpr int brick_side = 4;
constexpr int bricks_along = chunk_side / brick_side;
constexpr int brick_count = bricks_along * bricks_along * bricks_along;
constexpr int brick_volume = brick_side * brick_side * brick_side;

struct Item {
    int cell;
    int whole_side;
    uint32_t entry;
    uint32_t look;
    const Face* face;
    ivec3 offset;

    bool shines() const { return face->light != LightColour(0); }
};

int brick_of(ivec3 cell) {
    const ivec3 brick = cell / brick_side;
    return (brick.y * bricks_along + brick.z) * bricks_along + brick.x;
}

int place_in_brick(ivec3 cell) {
    const ivec3 within = cell % brick_side;
    return (within.y * brick_side + within.z) * brick_side + within.x;
}

uint32_t flags_for(Draw draw, const Face& face) {
    if (draw == Draw::opaque) return entry_has_back;
    if (draw == Draw::cutout)
        return entry_is_cutout | (face.material == Face::Material::foliage ? entry_has_back : 0);
    return entry_is_blended | (face.material == Face::Material::water ? entry_is_water | entry_has_back : 0);
}

void add_items(std::span<const Quad> quads, Draw draw, const PatchTable& patches, std::vector<Item>& items) {
    for (size_t i = 0; i < quads.size(); ++i) {
        const Quad& quad = quads[i];
        const PatchTable::Known& known = patches[quad.face()];
        uint32_t flags = flags_for(draw, known.face);
        // The two sides of a blade are met as one.
        if (draw == Draw::cutout && i + 1 < quads.size() && quads[i + 1].cell() == quad.cell() &&
            patches[quads[i + 1].face()].hash == known.hash) {
            flags |= entry_has_back;
            ++i;
        }
        const uint32_t look = (quad.tint & 0xffffff) | flood_byte(quad) << 24;
        for (const PatchTable::Piece& piece : known.pieces) {
            const ivec3 cell = cell_position(quad.cell()) + piece.offset;
            if ((cell & (chunk_side - 1)) != cell) continue;
            items.push_back({cell_of(cell),
                             (flags & entry_is_water) != 0 ? PatchTable::no_side : piece.whole_side,
                             piece.entry | flags, look, &known.face, piece.offset});
        }
    }
}

/// In the order of their cells, and then of their sides.
std::vector<Item> items_of(const Mesh& mesh, int level, const PatchTable& patches) {
    std::vector<Item> items;
    // Of seams, only those near the ground can be seen from where a picture is taken.
    for (const Quad& quad : std::span(mesh.quads).first(level > 0 ? mesh.starts[seam_buckets] : 0))
        if (patches[quad.face()].pieces.size() == 1) add_items({&quad, 1}, Draw::opaque, patches, items);
    for (const Draw draw : {Draw::opaque, Draw::cutout, Draw::blend})
        for (int facing = 0; facing < facing_count; ++facing)
            add_items(mesh.bucket(bucket_of(draw, facing)), draw, patches, items);
    std::ranges::stable_sort(items, {}, [](const Item& item) { return item.cell * 8 + item.whole_side; });
    return items;
}

/// The flags and sides of a cell's word.
uint32_t kind_of(std::span<const Item> items) {
    uint32_t sides = 0;
    bool is_solid = true;
    for (const Item& item : items) {
        if (item.whole_side == PatchTable::no_side || (sides >> item.whole_side & 1) != 0) return 0;
        sides |= 1u << item.whole_side;
        is_solid = is_solid && (item.entry & (entry_is_cutout | entry_is_blended)) == 0;
    }
    return cell_is_cube | (is_solid ? cell_is_solid : 0) | sides << cell_sides_shift;
}

/// In quarters of a stop, by how many shine within two cells.
uint32_t crowding_at(ivec3 cell, const CellMask& shining) {
    const Box near = Box{cell, cell}.grown(2).intersection(blocks_of(ChunkPos(0)));
    const uint32_t columns = ((1u << near.size().x) - 1) << near.low.x;
    int count = 0;
    for (int y = near.low.y; y <= near.high.y; ++y)
        for (int z = near.low.z; z <= near.high.z; ++z)
            count += std::popcount(shining[y * chunk_side + z] & columns);
    return std::min<uint32_t>(std::lround(2.6 * std::log2(count)), 15);
}

/// Marks the entries of what shines in one cell.
Emitter emitter_of(std::span<Item> items, uint32_t kind, const CellMask& shining) {
    const ivec3 cell = cell_position(items[0].cell);
    const uint32_t crowding = crowding_at(cell, shining);
    LightColour light(0);
    vec4 middle(0);
    for (Item& item : items) {
        if (!item.shines()) continue;
        item.entry |= entry_is_sampled | crowding << entry_crowding_shift;
        light = item.face->light;
        for (const vec3 corner : item.face->corners) middle += vec4(corner - vec3(item.offset), 1);
    }
    const bool is_cube = (kind & cell_is_solid) != 0;
    const vec3 level = vec3(light) / float{max_light};
    return {
        .position = vec3(cell) + (kind != 0 ? vec3(0.5f) : glm::clamp(vec3(middle) / middle.w, 0.1f, 0.9f)),
        .radius = is_cube ? 0.87f : 0.5f,
        .power = glm::dot(level * level * level, vec3(1.0f / 3)) *
                 std::exp2(-0.25f * static_cast<float>(crowding)),
        .record = (kind >> cell_sides_shift & 63) | pack_shine(light) << 6 | crowding << 18 |
                  (is_cube ? emitter_cube : emitter_point) << emitter_kind_shift};
}

}  // namespace

uint32_t flood_byte(const Quad& quad) {
    const Light light = QuadLight::brightest(quad);
    return light.sky | std::max({light.block.x, light.block.y, light.block.z}) << 4;
}

TraceNode::TraceNode(const Mesh& mesh, int level, const PatchTable& patches) {
    std::vector<Item> items = items_of(mesh, level, patches);
    if (items.empty()) return;
    for (const Quad& quad : mesh.quads)
        hash += scramble(patches[quad.face()].hash + quad.cell() + (uint64_t{quad.tint} << 20));
    std::vector<uint8_t> filled(chunk_volume);
    std::vector<uint8_t> filled_bricks(brick_count);
    CellMask shining{};
    for (const Item& item : items) {
        filled[item.cell] = filled_bricks[brick_of(cell_position(item.cell))] = 1;
        cells.include(cell_position(item.cell));
        if (level == 0 && item.shines()) shining[item.cell / chunk_side] |= 1u << item.cell % chunk_side;
    }

    static thread_local std::vector<uint32_t> of_cells;
    find_empty_cubes(filled, ivec3(chunk_side), of_cells);
    find_empty_cubes(filled_bricks, ivec3(bricks_along), words);
    words.reserve(brick_count + std::ranges::count(filled_bricks, 1) * brick_volume + 2 * items.size() + 16);
    Box{ivec3(0), ivec3(bricks_along - 1)}.for_each([&](ivec3 brick) {
        const ivec3 low = brick * brick_side;
        if (filled_bricks[brick_of(low)] == 0) return;
        words[brick_of(low)] = filled_word | words.size();
        Box{low, low + (brick_side - 1)}.for_each(
            [&](ivec3 cell) { words.push_back(of_cells[cell_of(cell)]); });
    });

    for (auto first = items.begin(); first != items.end();) {
        const std::span own(first, std::find_if(first, items.end(),
                                                [&](const Item& item) { return item.cell != first->cell; }));
        const ivec3 cell = cell_position(first->cell);
        const uint32_t kind = kind_of(own);
        if ((shining[first->cell / chunk_side] >> cell.x & 1) != 0)
            emitters.push_back(emitter_of(own, kind, shining));
        words[(words[brick_of(cell)] & index_mask) + place_in_brick(cell)] =
            filled_word | kind | words.size();
        for (const Item& item : own)
            words.insert(words.end(), {item.entry | (kind != 0 || &item == &own.back() ? entry_is_last : 0) |
                                           ((kind & cell_is_solid) != 0 ? entry_is_of_cube : 0),
                                       item.look});
        first += std::ssize(own);
    }
    if (words.size() > index_mask)
        throw BadInput("a chunk has more than half a million faces", "leave it out with --box");
    words.resize((words.size() + 15) / 16 * 16);
}

}  // namespace gloam
