#include "mesh/open_water.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

namespace gloam {
namespace {

constexpr int side = BlockRegistry::wide_side;
constexpr int squares_along = chunk_side / side;
constexpr int tops_bucket = bucket_of(Draw::blend, up);

int square_of(const Quad& quad) {
    const ivec3 at = cell_position(quad.cell());
    return (at.y * squares_along + at.z / side) * squares_along + at.x / side;
}

bool is_evenly_lit(const Quad& quad) {
    const auto is_even = [](uint32_t corners) { return corners == (corners & 0xff) * 0x01010101; };
    return is_even(quad.sky) && is_even(quad.red) && is_even(quad.green);
}

}  // namespace

void merge_open_water(Mesh& mesh, const BlockRegistry& blocks) {
    const std::span<const Quad> tops = mesh.bucket(tops_bucket);
    if (tops.size() < size_t{side} * side) return;

    // For each square, its first quad and how many are like it.
    std::vector<std::pair<const Quad*, int>> squares(size_t{chunk_side} * squares_along * squares_along);
    for (const Quad& quad : tops) {
        auto& [first, count] = squares[square_of(quad)];
        if (!first) first = &quad;
        count += quad.face() == first->face() && is_evenly_lit(quad) && quad.sky == first->sky && quad.red == first->red && quad.green == first->green;
    }
    // Blended quads are sorted by their cells, which puts a wide one out of order with any that are close to it.
    Box crowded;
    for (const Quad& quad : std::span(mesh.quads).subspan(mesh.starts[bucket_of(Draw::blend, 0)]))
        if (&quad < tops.data() || &quad >= tops.data() + tops.size()) crowded.include(cell_position(quad.cell()));
    if (!crowded.empty()) crowded = crowded.grown(side);

    absl::flat_hash_map<FaceId, std::optional<FaceId>> widened;
    std::vector<Quad> kept;
    for (const Quad& quad : tops) {
        const auto [first, count] = squares[square_of(quad)];
        std::optional<FaceId> wide;
        if (count == side * side && !crowded.contains(cell_position(first->cell()))) {
            const auto [entry, is_new] = widened.try_emplace(quad.face());
            if (is_new) entry->second = blocks.wide_water(quad.face());
            wide = entry->second;
        }
        if (!wide) kept.push_back(quad);
        if (wide && &quad == first) kept.emplace_back(quad).place = quad.cell() | *wide << Quad::cell_bits;
    }

    const auto saved = static_cast<uint32_t>(tops.size() - kept.size());
    const auto end = std::ranges::copy(kept, mesh.quads.begin() + mesh.starts[tops_bucket]).out;
    mesh.quads.erase(end, end + saved);
    for (uint32_t& start : std::span(mesh.starts).subspan(tops_bucket + 1)) start -= saved;
}

}  // namespace gloam
