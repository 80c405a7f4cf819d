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

/// A file that is open for reading. Failures throw BadInput.
class InputFile {
public:
    explicit InputFile(Path path);
    InputFile(const InputFile&) = delete;
    InputFile& operator=(const InputFile&) = delete;
    ~InputFile();

    /// Up to `limit` bytes from `offset`; fewer where the file ends.
    Bytes read(uint64_t offset, uint64_t limit) const;

private:
    Path path_;
    uint64_t size_ = 0;
    int descriptor_ = -1;
};

inline Bytes read_file(const Path& path, uint64_t limit = UINT64_MAX) {
    return InputFile(path).read(0, limit);
}

/// A new, empty file beside its destination. It is removed again, also on Ctrl-C, unless it is
/// published. There is one at a time.
class Draft {
public:
    /// Throws BadInput if the destination cannot be written.
    explicit Draft(Path destination);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft();

    const Path& path() const { return path_; }
    /// Makes it durable, and gives it the destination's name in one step. Unless `replace`, it
    /// returns false if that name is taken.
    bool publish(bool replace);

private:
    Path destination_;
    Path path_;
};

/// Keeps other FileLocks off a file, in any process, until it ends or its process does.
class FileLock {
public:
    /// Throws BadInput if the file cannot be written.
    explicit FileLock(const Path& path);
    FileLock(const FileLock&) = delete;
    FileLock& operator=(const FileLock&) = delete;
    ~FileLock();

    /// False if another has it.
    bool held() const { return held_; }

private:
    int descriptor_;
    bool held_ = false;
};

/// The file appears whole or not at all.
void write_file(const Path& path, ByteView bytes);

/// Throws BadInput: `path` is taken, and was not to be replaced.
[[noreturn]] void reject_existing(const Path& path);

/// Throws now what write_file would throw after the work is done.
void require_writable(const Path& path);

/// With its dot: ".png".
std::string lowercase_extension(const Path& path);

}  // namespace gloam
