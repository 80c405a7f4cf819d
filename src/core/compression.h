#pragma once

#include "core/bytes.h"
#include "core/math.h"

namespace gloam {

enum class Compression : uint8_t { none, gzip, zlib, lz4_java, zstd };

/// Throws Damaged if the stream is broken or expands past `limit` bytes. The result points into
/// `packed` or `buffer`, which may be reused from call to call.
ByteView decompress(ByteView packed, Compression method, size_t limit, Bytes& buffer);

/// Takes one zlib stream from `reader`, which may go on after it.
ByteView take_zlib(ByteReader& reader, size_t limit, Bytes& buffer);

Bytes compress_gzip(ByteView bytes);
/// With a checksum, so that damage is noticed.
Bytes compress_zstd(ByteView bytes);

/// The CRC-32 of gzip.
uint32_t checksum(ByteView bytes);

/// Folds one more value into a hash.
template <class Plain>
uint64_t hash_with(uint64_t hash, const Plain& value) {
    return scramble(hash + 1) + checksum(bytes_of_value(value));
}

}  // namespace gloam
