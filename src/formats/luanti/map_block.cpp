#include "formats/luanti/map_block.h"

#include <fmt/format.h>

#include "core/compression.h"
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

    // The palette has an entry for each pair of an id and a param2.
    std::vector<uint32_t> pairs;
    absl::flat_hash_map<uint32_t, uint16_t> numbers;
    for (size_t cell = 0; cell < Section::volume; ++cell) {
        const size_t node = (15 - cell / 16 % 16) * 256 + cell / 256 * 16 + cell % 16;
        const uint32_t pair = uint32_t{load<uint16_t, std::endian::big>(&nodes[2 * node])} << 8 |
                              nodes[3 * Section::volume + node];
        if (cell > 0 && pair == pairs[section.indices[cell - 1]]) {
            section.indices[cell] = section.indices[cell - 1];
            continue;
        }
        const auto [number, is_new] = numbers.try_emplace(pair, pairs.size());
        if (is_new) pairs.push_back(pair);
        section.indices[cell] = number->second;
    }
    for (const uint32_t pair : pairs) {
        if (!names.contains(pair >> 8)) throw Damaged("a node has no name");
        section.palette.push_back(luanti_node(blocks, names[pair >> 8], pair));
    }
    return true;
}

}  // namespace gloam
