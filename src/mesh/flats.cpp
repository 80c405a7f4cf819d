#include "mesh/flats.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <utility>

namespace gloam {
namespace {

/// Climates fade into each other by steps of this size, which do not show.
constexpr int unseen_tint_step = 2;

bool is_evenly_lit(const Quad& quad) {
    const auto is_even = [](uint32_t corners) { return corners == (corners & 0xff) * 0x01010101; };
    return is_even(quad.sky) && is_even(quad.red) && is_even(quad.green);
}

bool are_alike(const Quad& a, const Quad& b) {
    for (const int shift : {0, 8, 16})
        if (std::abs(static_cast<int>(a.tint >> shift & 255) - static_cast<int>(b.tint >> shift & 255)) >
            unseen_tint_step)
            return false;
    return a.face() == b.face() && a.sky == b.sky && a.red == b.red && a.green == b.green;
}

/// Merges the squares of one size among `tops`. Returns how many quads are
/// left.
size_t merge_squares(std::span<Quad> tops, int side, const BlockRegistry& blocks) {
    struct Square {
        Quad first;
        int alike = 0;
        bool written = false;
    };
    // By the cell of its lowest corner, one more than a square's index. It is all zeros between calls.
    static thread_local std::vector<uint16_t> numbers(chunk_volume);
    const int corner_bits = ~cell_of({side - 1, 0, side - 1});
    std::vector<Square> squares;
    for (const Quad& quad : tops) {
        if (!is_evenly_lit(quad)) continue;
        uint16_t& number = numbers[quad.cell() & corner_bits];
        if (number == 0) {
            squares.push_back({quad});
            number = squares.size();
        }
        squares[number - 1].alike += are_alike(quad, squares[number - 1].first) ? 1 : 0;
    }

    absl::flat_hash_map<FaceId, FaceId> widened;
    size_t kept = 0;
    for (Quad quad : tops) {
        const int corner = quad.cell() & corner_bits;
        Square* square = numbers[corner] == 0 ? nullptr : &squares[numbers[corner] - 1];
        if (square && square->alike == side * side && are_alike(quad, square->first)) {
            const auto [wide, is_new] = widened.try_emplace(quad.face());
            if (is_new) wide->second = blocks.wide_top(quad.face(), side);
            if (wide->second != quad.face()) {
                if (std::exchange(square->written, true)) continue;
                quad.place = corner | wide->second << Quad::cell_bits;
            }
        }
        tops[kept++] = quad;
    }
    for (const Square& square : squares) numbers[square.first.cell() & corner_bits] = 0;
    return kept;
}

void merge_bucket(Mesh& mesh, int bucket, const BlockRegistry& blocks) {
    const std::span<Quad> tops =
        std::span(mesh.quads).subspan(mesh.starts[bucket], mesh.bucket(bucket).size());
    size_t left = tops.size();
    for (const int side : {4, 2}) left = merge_squares(tops.first(left), side, blocks);
    const auto end = mesh.quads.begin() + mesh.starts[bucket + 1];
    const auto saved = static_cast<uint32_t>(tops.size() - left);
    mesh.quads.erase(end - saved, end);
    for (uint32_t& start : std::span(mesh.starts).subspan(bucket + 1)) start -= saved;
}

}  // namespace

void merge_flats(Mesh& mesh, const BlockRegistry& blocks) {
    merge_bucket(mesh, bucket_of(Draw::blend, up), blocks);
    merge_bucket(mesh, bucket_of(Draw::opaque, up), blocks);
}

}  // namespace gloam
