#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/math.h"

/// Writes other programs' formats, from their specifications, for the readers to be tested on.
namespace gloam::test {

std::string big_endian(uint64_t value, int bytes);
std::string little_endian(uint64_t value, int bytes = 4);

std::string gzip(const std::string& bytes);
std::string zlib(const std::string& bytes);
std::string zstd(const std::string& bytes);
std::string lz4_java(const std::string& bytes);

struct Nbt {
    static Nbt byte(int value) { return {1, big_endian(value, 1)}; }
    static Nbt int16(int value) { return {2, big_endian(value, 2)}; }
    static Nbt int32(int value) { return {3, big_endian(value, 4)}; }
    static Nbt bytes(const std::string& values) { return {7, big_endian(values.size(), 4) + values}; }
    static Nbt string(const std::string& text) { return {8, big_endian(text.size(), 2) + text}; }
    static Nbt list(const std::vector<Nbt>& items);
    static Nbt compound(const std::map<std::string, Nbt>& entries);
    /// Packs indices bit by bit.
    static Nbt packed(const std::vector<int>& indices, int bits, bool spanning);
    /// A list of compounds, from names like `minecraft:oak_log[axis=x]`.
    static Nbt palette(const std::vector<std::string>& names);

    std::string file(const std::string& root_name = "") const;

    char type = 0;
    std::string payload;
};

struct StoredChunk {
    ivec2 position{0};
    int compression = 2;
    std::string bytes;  ///< Already compressed.
};

std::string region_file(const std::vector<StoredChunk>& chunks);

/// A finished 1.18 chunk with one section, at `section_y`, that is all `name`.
Nbt uniform_chunk(ivec2 position, int section_y, const std::string& name,
                  const std::string& status = "minecraft:full");

std::string vox_chunk(const std::string& id, const std::string& content);
std::string vox_dictionary(const std::map<std::string, std::string>& entries);
/// Each voxel is x, y, z and a colour.
std::string vox_model(ivec3 size, const std::vector<ivec4>& voxels);
std::string vox_file(const std::string& chunks);

/// 2×2×3 blocks: stone at the origin, and a log along x, planks up y and glass along z at the far ends.
/// `name` is one of sponge1, sponge2, sponge3, litematic, mcedit and structure.
Nbt marker_schematic(const std::string& name);

/// Luanti's nodes, with x running fastest, then y, then z.
struct LuantiNodes {
    std::vector<std::string> names;
    std::vector<int> ids;
    std::vector<int> param2s;

    std::string mts_header(ivec3 size) const;
    /// Of format 28, or the part of one of format 29 that is compressed.
    std::string map_block(int format, bool generated = true) const;
    std::string data() const;
};

}  // namespace gloam::test
