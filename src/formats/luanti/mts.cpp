#include "formats/luanti/mts.h"

#include <fmt/format.h>

#include "core/compression.h"
#include "formats/luanti/node_names.h"
#include "voxel/chunk_builder.h"

namespace gloam {

Input read_mts(ByteView bytes, BlockRegistry& blocks) {
    constexpr size_t max_nodes = size_t{1} << 27;
    if (!as_text(bytes).starts_with("MTSM")) throw Damaged("it is not a Luanti schematic");
    ByteReader reader(bytes.subspan(4));
    const auto version = reader.big<uint16_t>();
    if (version < 1 || version > 4) throw Damaged(fmt::format("its version, {}, is unknown", version));
    const ivec3 size{reader.big<uint16_t>(), reader.big<uint16_t>(), reader.big<uint16_t>()};
    const size_t count = static_cast<size_t>(size.x) * size.y * size.z;
    if (count > max_nodes) throw Damaged("it is past the limit of 134 million nodes");
    if (version >= 3) reader.take(size.y);
    std::vector<std::string_view> names(reader.big<uint16_t>());
    for (std::string_view& name : names) name = reader.text(reader.big<uint16_t>());

    Bytes buffer;
    ByteReader nodes(take_zlib(reader, std::max(4 * count, size_t{1} << 20), buffer));
    ByteReader ids(nodes.take(2 * count));
    nodes.take(count);
    ByteReader param2s(nodes.take(count));

    absl::flat_hash_map<uint32_t, BlockState> states;
    VolumeBuilder volume;
    for (size_t i = 0; i < count; ++i) {
        const auto id = ids.big<uint16_t>();
        const uint8_t param2 = param2s.byte();
        if (id >= names.size()) throw Damaged("a node has no name");
        const auto [state, is_new] = states.try_emplace(id << 8 | param2);
        if (is_new) state->second = luanti_node(blocks, names[id], param2);
        // Luanti is left-handed, so z is reversed.
        const ivec3 at(i % size.x, i / size.x % size.y, size.z - 1 - i / size.x / size.y);
        if (state->second != BlockState::air) volume.set(at, state->second);
    }
    return {.format = "mts", .source = volume.finish(blocks), .declared_box = Box{ivec3(0), size - 1}};
}

}  // namespace gloam
