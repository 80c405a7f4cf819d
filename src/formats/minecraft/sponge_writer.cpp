#include "formats/minecraft/sponge_writer.h"

#include <fmt/format.h>

#include "core/compression.h"
#include "formats/minecraft/nbt.h"

namespace gloam {
namespace {

using nbt::Type;

/// Minecraft 1.21.8. Later versions upgrade what they are given.
constexpr int32_t data_version = 4440;
/// Low enough that what is written can be read again.
constexpr double max_volume = 1 << 27;

class NbtWriter {
public:
    void open(std::string_view name) { header(Type::compound, name); }
    void close() { bytes.push_back(0); }

    template <class Integer>
    void integer(std::string_view name, Integer value) {
        header(sizeof value == 2 ? Type::int16 : Type::int32, name);
        append<std::endian::big>(bytes, value);
    }
    void array(std::string_view name, Type type, size_t count, ByteView elements) {
        header(type, name);
        append<std::endian::big>(bytes, static_cast<uint32_t>(count));
        append(bytes, elements);
    }

    Bytes bytes;

private:
    void header(Type type, std::string_view name) {
        bytes.push_back(static_cast<uint8_t>(type));
        append<std::endian::big>(bytes, static_cast<uint16_t>(name.size()));
        append(bytes, as_bytes(name.substr(0, static_cast<uint16_t>(name.size()))));
    }
};

/// Returns whether every state kept its own name.
template <class NameOf>
bool write_blocks(NbtWriter& out, const std::vector<BlockState>& cells, const BlockRegistry& blocks,
                  NameOf name_of) {
    std::map<std::string, int32_t> palette;
    std::vector<int32_t> indices(BlockRegistry::max_states, -1);
    bool faithful = true;
    Bytes data;
    data.reserve(cells.size());
    for (const BlockState state : cells) {
        int32_t& index = indices[static_cast<size_t>(state)];
        if (index < 0) {
            const std::string name = state == BlockState::air ? "minecraft:air" : name_of(state);
            faithful = faithful && (state == BlockState::air || name == blocks[state].name);
            index = palette.try_emplace(name, palette.size()).first->second;
        }
        uint32_t rest = index;
        for (; rest >= 0x80; rest >>= 7) data.push_back(rest | 0x80);
        data.push_back(rest);
    }
    out.open("Palette");
    for (const auto& [name, index] : palette) out.integer(name, index);
    out.close();
    out.array("Data", Type::bytes, data.size(), data);
    return faithful;
}

}  // namespace

Bytes write_sponge(const ChunkSource& source, const Box& box, const BlockRegistry& blocks, JobPool& pool,
                   const Progress& progress) {
    const dvec3 extent = box.exact_size();
    if (std::max({extent.x, extent.y, extent.z}) > UINT16_MAX || extent.x * extent.y * extent.z > max_volume)
        throw BadInput(
            fmt::format("{}×{}×{} blocks is past a .schem's limit of 65,535 a side and 134 million in all",
                        extent.x, extent.y, extent.z),
            "crop it with --box");
    const ivec3 size = box.size();
    std::vector<BlockState> cells(static_cast<size_t>(size.x) * size.y * size.z);
    const auto store = [&](BlockPos at, BlockState state) {
        const ivec3 local = at - box.low;
        cells[(local.y * size.z + local.z) * size.x + local.x] = state;
    };
    for_each_block(source, pool, store, progress);

    NbtWriter out;
    out.open("");
    out.open("Schematic");
    out.integer("Version", int32_t{3});
    out.integer("DataVersion", data_version);
    out.integer("Width", static_cast<uint16_t>(size.x));
    out.integer("Height", static_cast<uint16_t>(size.y));
    out.integer("Length", static_cast<uint16_t>(size.z));
    out.array("Offset", Type::ints, 3, Bytes(12));
    out.open("Blocks");
    const size_t blocks_start = out.bytes.size();
    const bool faithful = write_blocks(out, cells, blocks,
                                       [&](BlockState state) { return blocks.minecraft_name(state).text(); });
    out.close();
    if (!faithful) {
        const uint32_t stands_for = checksum(ByteView(out.bytes).subspan(blocks_start));
        out.open("Metadata");
        out.open("Gloam");
        out.integer("StandsFor", stands_for);
        write_blocks(out, cells, blocks, [&](BlockState state) { return blocks[state].name; });
        out.close();
        out.close();
    }
    out.close();
    out.close();
    return compress_gzip(out.bytes);
}

}  // namespace gloam
