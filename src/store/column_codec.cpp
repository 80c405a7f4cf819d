#include "store/column_codec.h"

#include <algorithm>

#include "core/compression.h"
#include "core/intern.h"

namespace gloam::codec {
namespace {

constexpr auto little = std::endian::little;
constexpr uint8_t chunk_version = 1;
constexpr size_t max_blob_bytes = size_t{1} << 20;

ByteReader unpack(ByteView blob) {
    static thread_local Bytes buffer;
    return ByteReader(decompress(blob, Compression::zstd, max_blob_bytes, buffer));
}

}  // namespace

Bytes encode_chunk(const Chunk& chunk, const std::function<uint32_t(BlockState)>& number_of) {
    Bytes plain{chunk_version, static_cast<uint8_t>(chunk.index_bits())};
    append<little>(plain, static_cast<uint32_t>(chunk.palette().size()));
    for (const BlockState state : chunk.palette()) append<little>(plain, number_of(state));
    append(plain, chunk.packed_indices());
    return compress_zstd(plain);
}

ChunkRef decode_chunk(ByteView blob, const std::function<BlockState(uint32_t)>& state_of,
                      const BlockRegistry& blocks) {
    ByteReader reader = unpack(blob);
    if (reader.byte() != chunk_version) throw Damaged("its version is unknown");
    const unsigned bits = reader.byte();
    const auto count = reader.little<uint32_t>();
    if ((bits != 0 && bits != 4 && bits != 8 && bits != 16) || count == 0 || count > 1u << bits)
        throw Damaged("its palette is malformed");
    std::vector<BlockState> palette(count);
    for (BlockState& state : palette) state = state_of(reader.little<uint32_t>());
    if (bits == 0)
        return palette[0] == BlockState::air ? empty_chunk() : std::make_shared<Chunk>(palette[0], blocks);

    const uint8_t* packed = reader.take(size_t{chunk_volume} / 8 * bits).data();
    const auto check = [&](unsigned largest) {
        if (largest >= count) throw Damaged("a block is not in its palette");
    };
    if (bits == 16) {
        std::array<uint16_t, chunk_volume> wide;
        for (size_t cell = 0; cell < chunk_volume; ++cell)
            wide[cell] = load<uint16_t, little>(packed + 2 * cell);
        check(std::ranges::max(wide));
        return std::make_shared<Chunk>(wide, std::move(palette), blocks);
    }
    CellBytes indices;
    if (bits == 8) std::copy_n(packed, chunk_volume, indices.begin());
    for (size_t i = 0; bits == 4 && i < chunk_volume / 2; ++i) {
        indices[2 * i] = packed[i] & 15;
        indices[2 * i + 1] = packed[i] >> 4;
    }
    uint8_t largest = 0;
    for (const uint8_t index : indices) largest = std::max(largest, index);
    check(largest);
    return std::make_shared<Chunk>(indices, palette, blocks);
}

Bytes encode_tile(const Tile& tile, const std::function<uint32_t(BlockState)>& number_of,
                  const BlockRegistry& blocks) {
    Bytes blob;
    const auto add_number = [&](auto number) { append<little>(blob, static_cast<uint32_t>(number)); };
    const auto add_part = [&](const Bytes& part) {
        add_number(part.size());
        append(blob, part);
    };
    std::vector<BlockState> states;
    for (const auto& [y, chunk] : tile.chunks)
        for (const BlockState state : chunk->palette()) intern(states, state);
    add_number(states.size());
    for (const BlockState state : states) {
        const FarLook look = blocks[state].far.value_or(FarLook{state});
        for (const uint32_t number :
             {number_of(look.block), number_of(look.cover), blocks[state].far ? look.fill + 1u : 0})
            add_number(number);
    }
    add_number(tile.solid.low);
    add_number(tile.solid.high);
    add_part(tile.tints ? encode_tints(*tile.tints) : Bytes());
    add_number(tile.edited.size());
    for (const int y : tile.edited) add_number(y);
    for (const auto& [y, chunk] : tile.chunks) {
        add_number(y);
        add_part(encode_chunk(*chunk, [&](BlockState state) { return intern(states, state); }));
    }
    append<little>(blob, checksum(blob));
    return blob;
}

Tile decode_tile(ByteView blob, const std::function<BlockState(uint32_t)>& state_of,
                 const BlockRegistry& blocks) {
    ByteReader whole(blob);
    const ByteView body = whole.take(std::max(blob.size(), sizeof(uint32_t)) - sizeof(uint32_t));
    if (whole.little<uint32_t>() != checksum(body)) throw Damaged("its checksum is wrong");
    ByteReader reader(body);
    const auto number = [&] { return reader.little<uint32_t>(); };
    const auto height = [&] {
        return std::clamp(static_cast<int>(number()), INT_MIN >> chunk_shift, INT_MAX >> chunk_shift);
    };
    std::vector<BlockState> states;
    for (uint32_t left = number(); left > 0; --left) {
        FarLook look{.block = state_of(number())};
        look.cover = state_of(number());
        look.fill = static_cast<int>(std::min<uint32_t>(number(), FarLook::full + 1)) - 1;
        states.push_back(look.fill < 0 ? look.block : blocks.far_state(look));
    }
    Tile tile{.solid = {height(), height()}};
    if (const ByteView tints = reader.take(number()); !tints.empty()) tile.tints = decode_tints(tints);
    for (uint32_t left = number(); left > 0; --left) tile.edited.push_back(height());
    const auto listed = [&](uint32_t index) {
        if (index >= states.size()) throw Damaged("a block is not in its list");
        return states[index];
    };
    while (!reader.done()) {
        const int y = height();
        tile.chunks[y] = decode_chunk(reader.take(number()), listed, blocks);
    }
    return tile;
}

Bytes encode_sky(const SkyFloor& sky) {
    // Neighbouring heights are alike, and their differences' high bytes all but constant.
    Bytes planes(sizeof sky.heights);
    uint32_t before = 0;
    for (size_t i = 0; i < chunk_area; ++i) {
        const uint32_t step = static_cast<uint32_t>(sky.heights[i]) - before + 128;
        for (size_t plane = 0; plane < 4; ++plane) planes[plane * chunk_area + i] = step >> 8 * plane;
        before = sky.heights[i];
    }
    return compress_zstd(planes);
}

std::shared_ptr<const SkyFloor> decode_sky(ByteView blob) {
    const auto sky = std::make_shared<SkyFloor>();
    const ByteView planes = unpack(blob).take(sizeof sky->heights);
    uint32_t height = 0;
    for (size_t i = 0; i < chunk_area; ++i) {
        for (size_t plane = 0; plane < 4; ++plane)
            height += uint32_t{planes[plane * chunk_area + i]} << 8 * plane;
        sky->heights[i] = static_cast<int32_t>(height -= 128);
    }
    sky->lowest = std::ranges::min(sky->heights);
    return sky;
}

Bytes encode_tints(const Tints& tints) {
    Bytes plain;
    for (const auto& sample : tints.samples)
        for (const uint32_t tint : sample) append<little>(plain, tint);
    return compress_zstd(plain);
}

std::shared_ptr<const Tints> decode_tints(ByteView blob) {
    ByteReader reader = unpack(blob);
    const auto tints = std::make_shared<Tints>();
    for (auto& sample : tints->samples)
        for (uint32_t& tint : sample) tint = reader.little<uint32_t>();
    return tints;
}

}  // namespace gloam::codec
