#include "formats/minecraft/region_file.h"

#include <fmt/format.h>

#include "core/bytes.h"
#include "core/compression.h"
#include "core/text.h"

namespace gloam {
namespace {

constexpr uint64_t sector_bytes = 4096;
constexpr size_t max_chunk_bytes = size_t{256} << 20;
constexpr uint8_t stored_outside = 0x80;
/// Minecraft's world ends 30 million blocks out, at region 58,594.
constexpr int max_region = 100'000;

Compression compression_of(int code) {
    constexpr std::array methods{Compression::gzip, Compression::zlib, Compression::none,
                                 Compression::lz4_java};
    if (code < 1 || code > 4) throw Damaged(fmt::format("its compression type, {}, is unknown", code));
    return methods[code - 1];
}

}  // namespace

RegionFile::RegionFile(Path path, ivec2 position) : path_(std::move(path)), position_(position) {
    const Bytes table = read_file(path_, 2 * sector_bytes);
    if (table.size() < 2 * sector_bytes) throw Damaged("it is too short to be a Minecraft region");
    ByteReader reader(table);
    for (uint32_t& location : locations_) location = reader.big<uint32_t>();
}

bool RegionFile::has_extension(const Path& path) {
    const std::string extension = lowercase_extension(path);
    return extension == ".mca" || extension == ".mcr";
}

std::optional<ivec2> RegionFile::position_in_name(const Path& path) {
    const std::string name = path.filename().string();
    const std::vector<std::string_view> parts = split(name, '.');
    if (parts.size() != 4 || !has_extension(path)) return std::nullopt;
    const std::optional<int> x = parse_number<int>(parts[1]);
    const std::optional<int> z = parse_number<int>(parts[2]);
    if (!x || !z || std::max(*x, *z) > max_region || std::min(*x, *z) < -max_region) return std::nullopt;
    return ivec2(*x, *z);
}

std::vector<ivec2> RegionFile::chunks() const {
    std::vector<ivec2> positions;
    for (int i = 0; i < side * side; ++i)
        if (locations_[i] != 0) positions.push_back(position_ * side + ivec2(i % side, i / side));
    return positions;
}

ByteView RegionFile::read(const InputFile& file, ivec2 chunk, Bytes& buffer) const {
    const uint32_t location = locations_[(chunk.y & (side - 1)) * side + (chunk.x & (side - 1))];
    if (location == 0) return {};
    if (location >> 8 < 2) throw Damaged("it lies inside the file's table");
    Bytes stored = file.read((location >> 8) * sector_bytes, (location & 0xff) * sector_bytes + 1);
    ByteReader reader(stored);
    const auto length = reader.big<uint32_t>();
    const uint8_t code = reader.byte();
    const Compression method = compression_of(code & ~stored_outside);

    // The length counts the compression byte, but some writers forget that; a byte extra is harmless.
    ByteView packed = reader.rest().first(std::min<size_t>(length, reader.rest().size()));
    if ((code & stored_outside) != 0) {
        const Path outside = path_.parent_path() / fmt::format("c.{}.{}.mcc", chunk.x, chunk.y);
        if (!std::filesystem::exists(outside)) throw Damaged(outside.filename().string() + " is missing");
        packed = stored = read_file(outside, max_chunk_bytes);
    }
    if (packed.empty()) throw Damaged("it has no data");
    if (method != Compression::none) return decompress(packed, method, max_chunk_bytes, buffer);
    buffer.assign(packed.begin(), packed.end());
    return buffer;
}

}  // namespace gloam
