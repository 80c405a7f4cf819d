#include "support/writers.h"

#include <libdeflate.h>
#include <lz4.h>

#include <algorithm>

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

}  // namespace gloam::test
