#include "formats/compression.h"

#include <fmt/format.h>
#include <libdeflate.h>
#include <lz4.h>

#include <algorithm>
#include <memory>

#include "formats/byte_reader.h"

namespace gloam {
namespace {

[[noreturn]] void too_large(size_t limit) {
    throw Damaged(fmt::format("it expands past the limit of {} MiB", limit >> 20));
}

ByteView inflate(ByteView packed, Compression method, size_t limit, Bytes& buffer) {
    static thread_local const std::unique_ptr<libdeflate_decompressor,
                                              decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto run = method == Compression::gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress;
    // The size is not known in advance, and libdeflate does not stream.
    for (size_t room = std::max({buffer.size(), packed.size() * 8, size_t{1} << 17});; room *= 4) {
        room = std::min(room, limit);
        if (buffer.size() < room) buffer = Bytes(room);
        size_t size = 0;
        const libdeflate_result result =
            run(inflater.get(), packed.data(), packed.size(), buffer.data(), room, &size);
        if (result == LIBDEFLATE_SUCCESS) return {buffer.data(), size};
        if (result != LIBDEFLATE_INSUFFICIENT_SPACE)
            throw Damaged("its compressed data is broken or cut short");
        if (room == limit) too_large(limit);
    }
}

/// The framing of lz4-java's LZ4BlockOutputStream, which ends with an empty block.
ByteView unpack_lz4_blocks(ByteView packed, size_t limit, Bytes& buffer) {
    constexpr uint8_t stored = 0x10;
    ByteReader reader(packed);
    size_t size = 0;
    while (!reader.done()) {
        if (reader.text(8) != "LZ4Block") throw Damaged("its LZ4 data is broken");
        const uint8_t method = reader.byte() & 0xf0;
        const auto packed_size = reader.little<uint32_t>();
        const auto block_size = reader.little<uint32_t>();
        reader.take(4);
        if (block_size == 0) break;
        if (block_size > limit - size) too_large(limit);
        const std::string_view block = reader.text(packed_size);
        if (buffer.size() < size + block_size) buffer.resize(size + block_size);
        char* out = reinterpret_cast<char*>(&buffer[size]);
        const size_t written = method == stored
                                   ? block.copy(out, block_size)
                                   : LZ4_decompress_safe(block.data(), out, static_cast<int>(block.size()),
                                                         static_cast<int>(block_size));
        if (written != block_size) throw Damaged("its LZ4 data is broken");
        size += block_size;
    }
    return {buffer.data(), size};
}

}  // namespace

ByteView decompress(ByteView packed, Compression method, size_t limit, Bytes& buffer) {
    if (method == Compression::none) return packed;
    if (method == Compression::lz4_java) return unpack_lz4_blocks(packed, limit, buffer);
    return inflate(packed, method, limit, buffer);
}

}  // namespace gloam
