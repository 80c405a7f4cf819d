#include "render/shadow/distance_field.h"

#include <algorithm>

#include "voxel/neighbourhood.h"

namespace gloam {
namespace {

constexpr int chunks = field_side / chunk_side;
// These count samples.
constexpr int reach = 2 * field_reach;
constexpr int part_side = 2 * chunk_side;
constexpr int padded_side = part_side + 2 * reach + 1;
constexpr uint8_t furthest_squared = reach * reach;

size_t index_of(ivec3 sample) {
    return (static_cast<size_t>(sample.z) * padded_side + sample.y) * padded_side + sample.x;
}

/// Zeroes the samples that touch the solids of one of the chunks round a part.
void mark(const Solids& solids, ivec3 offset, std::vector<uint8_t>& squares) {
    const CellBytes cells = solids.eighths();
    const Box near = blocks_of(ChunkPos(0))
                         .grown(field_reach)
                         .moved(-offset * chunk_side)
                         .intersection(blocks_of(ChunkPos(0)));
    near.for_each([&](ivec3 cell) {
        const uint8_t eighths = cells[cell_of(cell)];
        const ivec3 low = 2 * (cell + offset * chunk_side) + reach;
        const auto clear = [&](ivec3 corner, int side) {
            for (int row = 0; row < side * side; ++row)
                std::fill_n(&squares[index_of(corner + ivec3(0, row % side, row / side))], side, 0);
        };
        if (eighths == 0xff) return clear(low, 3);
        for (int i = 0; eighths >> i != 0; ++i)
            if ((eighths >> i & 1) != 0) clear(low + ivec3(i & 1, i >> 1 & 1, i >> 2), 2);
    });
}

/// The squared distance is the least, along each axis in turn, of a neighbour's plus the square of the step
/// to it. Samples near the edges read across rows and come out wrong, but only the middle is kept.
void spread(std::vector<uint8_t>& squares) {
    std::vector<uint8_t> before;
    for (const size_t stride : {index_of({1, 0, 0}), index_of({0, 1, 0}), index_of({0, 0, 1})}) {
        before = squares;
        const size_t margin = (reach - 1) * stride;
        for (size_t step = 1; step < reach; ++step) {
            const uint8_t* __restrict lower = &before[margin - step * stride];
            const uint8_t* __restrict higher = &before[margin + step * stride];
            uint8_t* __restrict least = &squares[margin];
            for (size_t i = 0, count = squares.size() - 2 * margin; i < count; ++i)
                least[i] = std::min<uint8_t>(least[i], std::min(lower[i], higher[i]) + step * step);
        }
    }
}

std::vector<uint8_t> part_for(std::span<const std::shared_ptr<const Solids>> around) {
    std::vector<uint8_t> squares(index_of({0, 0, padded_side}), furthest_squared);
    neighbour_offsets.for_each([&](ivec3 offset) {
        if (const auto& solids = around[Neighbourhood::index_of(offset)]) mark(*solids, offset, squares);
    });
    spread(squares);
    std::array<uint8_t, furthest_squared + 1> roots{};
    for (size_t i = 0; i < roots.size(); ++i) roots[i] = std::lround(255 * std::sqrt(i) / reach);
    std::vector<uint8_t> part(size_t{part_side} * part_side * part_side);
    for (int row = 0; row < part_side * part_side; ++row)
        translate_bytes({&squares[index_of(ivec3(0, row % part_side, row / part_side) + reach)], part_side},
                        roots, std::span(part).subspan(size_t{part_side} * row, part_side));
    return part;
}

}  // namespace

void DistanceField::update(Frame& frame, const ChunkMeshes& meshes) {
    if (!volume_) {
        volume_ =
            &frame.image("distances", {VK_FORMAT_R8_UNORM, ivec2(2 * field_side), 0, 1, 2 * field_side});
        sampler_ = gpu::make_sampler(frame.graph.device(), VK_FILTER_LINEAR, VK_SAMPLER_MIPMAP_MODE_NEAREST,
                                     VK_SAMPLER_ADDRESS_MODE_REPEAT);
    }
    const Camera& camera = frame.packet.camera;
    // From outside a world, it lies over the nearest part.
    const double ahead = frame.packet.depth_range.x > 1
                             ? std::min(frame.packet.depth_range.x + field_side / 2.0,
                                        (frame.packet.depth_range.x + frame.packet.depth_range.y) / 2)
                             : 0;
    const ChunkPos low =
        chunk_of(block_of(camera.position + camera.forward * ahead) + chunk_side / 2) - chunks / 2;
    frame.uniforms.field_low = dvec3(origin_of(low)) - camera.position;

    std::vector<std::pair<gpu::BufferSlice, ivec3>> copies;
    Box{low, low + (chunks - 1)}.for_each([&](ChunkPos chunk) {
        Around around;
        neighbour_offsets.for_each([&](ivec3 offset) {
            around[Neighbourhood::index_of(offset)] = meshes.solids_of(chunk + offset);
        });
        const ivec3 place = chunk & (chunks - 1);
        const auto [source, is_new] = sources_.try_emplace(cell_of(place));
        if (std::exchange(source->second, around) != around || is_new)
            copies.emplace_back(frame.graph.upload(part_for(around)), place * part_side);
    });
    if (copies.empty()) return;
    gpu::Pass& pass = frame.graph.pass("upload", gpu::PassKind::copy);
    pass.write(*volume_);
    pass.keep();
    pass.record([copies, volume = volume_](gpu::Commands& commands) {
        for (const auto& [staged, corner] : copies) commands.copy_cube(staged, *volume, corner, part_side);
    });
}

gpu::Binding DistanceField::read(const Frame& frame, gpu::Pass& pass) const {
    return {slot_distances,
            volume_ ? pass.read(*volume_, sampler_.get()) : pass.read(frame.blank(0, 1), frame.exact)};
}

}  // namespace gloam
