#include "support/writers.h"

#include <libdeflate.h>
#include <lz4.h>

#include <algorithm>

#include "core/compression.h"
#include "voxel/block_name.h"

namespace gloam::test {
namespace {

template <class Compress>
std::string deflate(const std::string& bytes, Compress compress) {
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
    std::string packed(bytes.size() * 2 + 256, 0);
    packed.resize(compress(compressor, bytes.data(), bytes.size(), packed.data(), packed.size()));
    libdeflate_free_compressor(compressor);
    return packed;
}

}  // namespace

std::string little_endian(uint64_t value, int bytes) {
    std::string text;
    for (int i = 0; i < bytes; ++i) text += static_cast<char>(value >> (8 * i));
    return text;
}

std::string big_endian(uint64_t value, int bytes) {
    std::string text = little_endian(value, bytes);
    std::ranges::reverse(text);
    return text;
}

std::string gzip(const std::string& bytes) {
    return deflate(bytes, libdeflate_gzip_compress);
}
std::string zlib(const std::string& bytes) {
    return deflate(bytes, libdeflate_zlib_compress);
}

std::string zstd(const std::string& bytes) {
    return std::string(as_text(compress_zstd(as_bytes(bytes))));
}

std::string lz4_java(const std::string& bytes) {
    constexpr size_t block_size = 64;
    std::string stream;
    for (size_t first = 0; first < bytes.size(); first += block_size) {
        const std::string block = bytes.substr(first, block_size);
        std::string packed(2 * block_size, 0);
        packed.resize(LZ4_compress_default(block.data(), packed.data(), static_cast<int>(block.size()),
                                           2 * block_size));
        const bool stored = packed.size() >= block.size();
        if (stored) packed = block;
        stream.append("LZ4Block")
            .append(little_endian(stored ? 0x10 : 0x20, 1))
            .append(little_endian(packed.size()));
        stream.append(little_endian(block.size(), 8)).append(packed);
    }
    return stream + "LZ4Block\x10" + std::string(12, 0);
}

Nbt Nbt::list(const std::vector<Nbt>& items) {
    Nbt tag{9, big_endian(items.empty() ? 0 : items[0].type, 1) + big_endian(items.size(), 4)};
    for (const Nbt& item : items) tag.payload += item.payload;
    return tag;
}

Nbt Nbt::compound(const std::map<std::string, Nbt>& entries) {
    Nbt tag{10};
    for (const auto& [name, entry] : entries) tag.payload += entry.file(name);
    tag.payload += '\0';
    return tag;
}

Nbt Nbt::packed(const std::vector<int>& indices, int bits, bool spanning) {
    std::vector<uint64_t> words;
    size_t position = 0;
    for (const int index : indices) {
        if (!spanning && position % 64 + bits > 64) position += 64 - position % 64;
        for (int bit = 0; bit < bits; ++bit, ++position) {
            words.resize(position / 64 + 1);
            words.back() |= static_cast<uint64_t>(index >> bit & 1) << (position % 64);
        }
    }
    Nbt tag{12, big_endian(words.size(), 4)};
    for (const uint64_t word : words) tag.payload += big_endian(word, 8);
    return tag;
}

Nbt Nbt::palette(const std::vector<std::string>& names) {
    std::vector<Nbt> entries;
    for (const std::string& text : names) {
        const BlockName name = BlockName::parse(text);
        std::map<std::string, Nbt> properties;
        for (const auto& [key, value] : name.properties) properties[key] = string(value);
        std::map<std::string, Nbt> entry{{"Name", string(name.id)}};
        if (!properties.empty()) entry["Properties"] = compound(properties);
        entries.push_back(compound(entry));
    }
    return list(entries);
}

std::string Nbt::file(const std::string& root_name) const {
    return type + string(root_name).payload + payload;
}

std::string region_file(const std::vector<StoredChunk>& chunks) {
    constexpr size_t sector = 4096;
    std::string file(2 * sector, 0);
    for (const StoredChunk& chunk : chunks) {
        const size_t first = file.size() / sector;
        file += big_endian(chunk.bytes.size() + 1, 4) + big_endian(chunk.compression, 1) + chunk.bytes;
        file.resize((file.size() + sector - 1) / sector * sector);
        const size_t slot = (chunk.position.y & 31) * 32 + (chunk.position.x & 31);
        file.replace(slot * 4, 4, big_endian(first << 8 | (file.size() / sector - first), 4));
    }
    return file;
}

Nbt uniform_chunk(ivec2 position, int section_y, const std::string& name, const std::string& status) {
    const Nbt section = Nbt::compound(
        {{"Y", Nbt::byte(section_y)}, {"block_states", Nbt::compound({{"palette", Nbt::palette({name})}})}});
    return Nbt::compound({{"DataVersion", Nbt::int32(3700)},
                          {"xPos", Nbt::int32(position.x)},
                          {"zPos", Nbt::int32(position.y)},
                          {"Status", Nbt::string(status)},
                          {"sections", Nbt::list({section})}});
}

std::string vox_chunk(const std::string& id, const std::string& content) {
    return id + little_endian(content.size(), 8) + content;
}

std::string vox_dictionary(const std::map<std::string, std::string>& entries) {
    std::string text = little_endian(entries.size());
    for (const auto& [key, value] : entries)
        text.append(little_endian(key.size())).append(key).append(little_endian(value.size())).append(value);
    return text;
}

std::string vox_model(ivec3 size, const std::vector<ivec4>& voxels) {
    std::string cells = little_endian(voxels.size());
    for (const ivec4 voxel : voxels)
        cells += little_endian(voxel.x | voxel.y << 8 | voxel.z << 16 | static_cast<uint32_t>(voxel.w) << 24);
    return vox_chunk("SIZE", little_endian(size.x) + little_endian(size.y) + little_endian(size.z)) +
           vox_chunk("XYZI", cells);
}

std::string vox_file(const std::string& chunks) {
    return "VOX " + little_endian(150) + "MAIN" + little_endian(0) + little_endian(chunks.size()) + chunks;
}

Nbt marker_schematic(const std::string& name) {
    const std::vector<std::string> names{"minecraft:air", "minecraft:stone", "minecraft:oak_log[axis=x]",
                                         "minecraft:oak_planks", "minecraft:glass"};
    const std::vector<int> cells{1, 2, 0, 0, 4, 0, 3, 0, 0, 0, 0, 0};
    const auto triple = [](ivec3 at) {
        return Nbt::list({Nbt::int32(at.x), Nbt::int32(at.y), Nbt::int32(at.z)});
    };
    const auto named = [](ivec3 at) {
        return Nbt::compound({{"x", Nbt::int32(at.x)}, {"y", Nbt::int32(at.y)}, {"z", Nbt::int32(at.z)}});
    };
    if (name == "litematic") {
        const Nbt region = Nbt::compound({{"Position", named({5, 8, 9})},
                                          {"Size", named({2, -2, -3})},
                                          {"BlockStatePalette", Nbt::palette(names)},
                                          {"BlockStates", Nbt::packed(cells, 3, true)}});
        const Nbt air_over_it = Nbt::compound({{"Position", named({5, 7, 7})},
                                               {"Size", named({1, 1, 1})},
                                               {"BlockStatePalette", Nbt::palette({names[0]})},
                                               {"BlockStates", Nbt::packed({0}, 2, true)}});
        return Nbt::compound({{"Regions", Nbt::compound({{"a", region}, {"b", air_over_it}})}});
    }
    if (name == "structure") {
        std::vector<Nbt> blocks(cells.size());
        for (int i = 0; i < 12; ++i)
            blocks[i] =
                Nbt::compound({{"pos", triple({i % 2, i / 6, i / 2 % 3})}, {"state", Nbt::int32(cells[i])}});
        return Nbt::compound({{"size", triple({2, 2, 3})},
                              {"palettes", Nbt::list({Nbt::palette(names)})},
                              {"blocks", Nbt::list(blocks)}});
    }
    std::map<std::string, Nbt> root{
        {"Width", Nbt::int16(2)}, {"Height", Nbt::int16(2)}, {"Length", Nbt::int16(3)}};
    if (name == "mcedit") {
        root["Blocks"] = Nbt::bytes({1, 17, 0, 0, 20, 0, 5, 0, 0, 0, 0, 0});
        root["Data"] = Nbt::bytes({0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0});
        return Nbt::compound(root);
    }
    // Indices of 128 and more take two bytes.
    std::map<std::string, Nbt> palette;
    for (int i = 0; i < 5; ++i) palette[names[i]] = Nbt::int32(i * 128);
    std::string data;
    for (const int cell : cells) data += cell == 0 ? little_endian(0, 1) : little_endian(0x80 | cell << 8, 2);
    if (name == "sponge3") {
        root["Blocks"] = Nbt::compound({{"Palette", Nbt::compound(palette)}, {"Data", Nbt::bytes(data)}});
        return Nbt::compound({{"Schematic", Nbt::compound(root)}});
    }
    root.insert({{"Palette", Nbt::compound(palette)}, {"BlockData", Nbt::bytes(data)}});
    if (name == "sponge2") root["Version"] = Nbt::int32(2);
    return Nbt::compound(root);
}

std::string LuantiNodes::data() const {
    std::string bytes;
    for (const int id : ids) bytes += big_endian(id, 2);
    bytes.append(ids.size(), 127);
    for (const int param2 : param2s) bytes += big_endian(param2, 1);
    return bytes;
}

std::string LuantiNodes::mts_header(ivec3 size) const {
    std::string bytes =
        "MTSM" + big_endian(4, 2) + big_endian(size.x, 2) + big_endian(size.y, 2) + big_endian(size.z, 2);
    bytes.append(size.y, 127).append(big_endian(names.size(), 2));
    for (const std::string& name : names) bytes += Nbt::string(name).payload;
    return bytes;
}

std::string LuantiNodes::map_block(int format, bool generated) const {
    std::string table = big_endian(0, 5) + big_endian(names.size(), 2);
    for (size_t id = 0; id < names.size(); ++id) table += big_endian(id, 2) + Nbt::string(names[id]).payload;
    const std::string flags = big_endian(generated ? 0 : 8, 1) + big_endian(0xffff, 2);
    if (format == 29) return flags + table + big_endian(0x0202, 2) + data();
    const std::string one_object = big_endian(1, 3) + std::string(13, 7) + Nbt::string("a sheep").payload;
    return big_endian(28, 1) + flags + big_endian(0x0202, 2) + zlib(data()) + zlib(big_endian(0, 1)) +
           one_object + table;
}

}  // namespace gloam::test
