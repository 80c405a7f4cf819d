#include "core/compression.h"

#include <fmt/format.h>
#include <libdeflate.h>
#include <lz4.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <memory>
#include <optional>

namespace gloam {
namespace {

constexpr const char* broken_stream = "its compressed data is broken or cut short";

[[noreturn]] void too_large(size_t limit) {
    throw Damaged(fmt::format("it expands past the limit of {} MiB", limit >> 20));
}

/// The size is not known in advance, so `attempt(room)` is given more until it returns one.
template <class Attempt>
ByteView expand(size_t packed_size, size_t limit, Bytes& buffer, Attempt attempt) {
    for (size_t room = std::max({buffer.size(), packed_size * 8, size_t{1} << 17});; room *= 4) {
        room = std::min(room, limit);
        if (buffer.size() < room) {
            buffer = Bytes();
            buffer.resize(room);
        }
        if (const std::optional<size_t> size = attempt(room)) return {buffer.data(), *size};
        if (room == limit) too_large(limit);
    }
}

ByteView inflate(ByteReader& reader, Compression method, size_t limit, Bytes& buffer) {
    static thread_local const std::unique_ptr<libdeflate_decompressor,
                                              decltype(&libdeflate_free_decompressor)>
        inflater(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    const auto run =
        method == Compression::gzip ? libdeflate_gzip_decompress_ex : libdeflate_zlib_decompress_ex;
    const ByteView packed = reader.rest();
    return expand(packed.size(), limit, buffer, [&](size_t room) -> std::optional<size_t> {
        size_t used = 0;
        size_t size = 0;
        const libdeflate_result result =
            run(inflater.get(), packed.data(), packed.size(), buffer.data(), room, &used, &size);
        if (result == LIBDEFLATE_INSUFFICIENT_SPACE) return std::nullopt;
        if (result != LIBDEFLATE_SUCCESS) throw Damaged(broken_stream);
        reader.take(used);
        return size;
    });
}

ByteView unpack_zstd(ByteView packed, size_t limit, Bytes& buffer) {
    static thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                           ZSTD_freeDCtx);
    return expand(packed.size(), limit, buffer, [&](size_t room) -> std::optional<size_t> {
        const size_t size =
            ZSTD_decompressDCtx(context.get(), buffer.data(), room, packed.data(), packed.size());
        if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) return std::nullopt;
        if (ZSTD_isError(size) != 0) throw Damaged(broken_stream);
        return size;
    });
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
    if (method == Compression::zstd) return unpack_zstd(packed, limit, buffer);
    ByteReader reader(packed);
    return inflate(reader, method, limit, buffer);
}

ByteView take_zlib(ByteReader& reader, size_t limit, Bytes& buffer) {
    return inflate(reader, Compression::zlib, limit, buffer);
}

uint32_t checksum(ByteView bytes) {
    return libdeflate_crc32(0, bytes.data(), bytes.size());
}

Bytes compress_gzip(ByteView bytes) {
    const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> deflater(
        libdeflate_alloc_compressor(5), libdeflate_free_compressor);
    Bytes packed(libdeflate_gzip_compress_bound(deflater.get(), bytes.size()));
    packed.resize(
        libdeflate_gzip_compress(deflater.get(), bytes.data(), bytes.size(), packed.data(), packed.size()));
    return packed;
}

Bytes compress_zstd(ByteView bytes) {
    static thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                           ZSTD_freeCCtx);
    static thread_local Bytes room;
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    room.resize(std::max(room.size(), ZSTD_compressBound(bytes.size())));
    const size_t size = ZSTD_compress2(context.get(), room.data(), room.size(), bytes.data(), bytes.size());
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return {room.data(), room.data() + size};
}

}  // namespace gloam
