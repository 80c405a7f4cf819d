#include "formats/luanti/map_block.h"

#include <fmt/format.h>

#include "core/compression.h"
#include "core/intern.h"
#include "formats/luanti/node_names.h"

namespace gloam {
namespace {

constexpr size_t max_block_bytes = size_t{64} << 20;
constexpr uint8_t not_generated = 0x08;

using Names = std::map<uint32_t, std::string_view>;

Names read_names(ByteReader& reader) {
    reader.take(4 + 1);  // A timestamp, and the table's version.
    Names names;
    for (auto left = reader.big<uint16_t>(); left > 0; --left) {
        const auto id = reader.big<uint16_t>();
        names[id] = reader.text(reader.big<uint16_t>());
    }
    return names;
}

void check_widths(ByteReader& reader) {
    if (reader.big<uint16_t>() != 0x0202) throw Damaged("its nodes have an unknown width");
}

void skip_objects(ByteReader& reader) {
    reader.take(1);
    for (auto left = reader.big<uint16_t>(); left > 0; --left) {
        reader.take(1 + 3 * 4);
        reader.take(reader.big<uint16_t>());
    }
}

}  // namespace

bool read_map_block(ByteView blob, BlockRegistry& blocks, Section& section) {
    static thread_local Bytes buffer;
    static thread_local Bytes metadata;
    ByteReader reader(blob);
    const uint8_t version = reader.byte();
    if (version < 25 || version > 29)
        throw Damaged(fmt::format("its format is {}, and Gloam reads 25 to 29", version));
    if (version == 29)
        reader = ByteReader(decompress(reader.rest(), Compression::zstd, max_block_bytes, buffer));
    if ((reader.byte() & not_generated) != 0) return false;
    if (version >= 27) reader.take(2);

    Names names = version == 29 ? read_names(reader) : Names();
    check_widths(reader);
    const ByteView nodes =
        ByteReader(version == 29 ? reader.rest() : take_zlib(reader, max_block_bytes, buffer))
            .take(4 * Section::volume);
    if (version < 29) {
        take_zlib(reader, max_block_bytes, metadata);
        skip_objects(reader);
        names = read_names(reader);
    }

    const auto state_of = [&](uint32_t id, uint32_t param2) {
        if (!names.contains(id)) throw Damaged("a node has no name");
        return luanti_node(blocks, names[id], param2);
    };
    // A key is a param2 and a byte that stands for an id. Ids count from zero in each block, so few need
    // more.
    std::array<uint16_t, Section::volume> keys;
    uint8_t high_bytes = 0;
    for (size_t row = 0; row < Section::volume / Section::side; ++row) {
        const size_t first = (15 - row % 16) * 256 + row / 16 * 16;
        const uint8_t* ids = &nodes[2 * first];
        const uint8_t* params = &nodes[3 * Section::volume + first];
        for (size_t x = 0; x < Section::side; ++x) {
            high_bytes |= ids[2 * x];
            keys[row * Section::side + x] = ids[2 * x + 1] << 8 | params[x];
        }
    }
    if (high_bytes == 0) {
        section.assign(keys, [&](uint16_t key) { return state_of(key >> 8, key & 0xff); });
        return true;
    }
    std::vector<uint32_t> pairs;
    for (size_t cell = 0; cell < Section::volume; ++cell) {
        const size_t node = (15 - cell / 16 % 16) * 256 + cell / 256 * 16 + cell % 16;
        keys[cell] = intern(pairs, uint32_t{nodes[2 * node]} << 16 | keys[cell]);
    }
    section.assign(keys, [&](uint16_t key) { return state_of(pairs[key] >> 8, pairs[key] & 0xff); });
    return true;
}

}  // namespace gloam
