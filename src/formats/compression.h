#pragma once

#include "core/files.h"

namespace gloam {

enum class Compression : uint8_t { none, gzip, zlib, lz4_java };

/// Throws Damaged if the stream is broken or expands past `limit` bytes. The result points into
/// `packed` or `buffer`, which may be reused from call to call.
ByteView decompress(ByteView packed, Compression method, size_t limit, Bytes& buffer);

}  // namespace gloam
