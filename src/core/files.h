#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace gloam {

using Path = std::filesystem::path;
using Bytes = std::vector<uint8_t>;
using ByteView = std::span<const uint8_t>;

/// Up to `limit` bytes from `offset`; fewer where the file ends. Throws BadInput if it cannot be read.
Bytes read_file(const Path& path, uint64_t offset = 0, uint64_t limit = UINT64_MAX);

/// Writes beside `path` and renames, so that the file appears whole or not at all.
void write_file(const Path& path, ByteView bytes);

/// Throws now what write_file would throw after the work is done.
void require_writable(const Path& path);

/// With its dot: ".png".
std::string lowercase_extension(const Path& path);

}  // namespace gloam
