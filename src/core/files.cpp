#include "core/files.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>

#include "core/error.h"

namespace gloam {
namespace {

std::string last_system_error() {
    return std::generic_category().message(errno);
}

/// A new file beside its destination, removed again unless it has been renamed.
class Draft {
public:
    explicit Draft(const Path& destination)
        : path(destination.parent_path() / fmt::format(".gloam-{:08x}.tmp", std::random_device{}())) {
        std::error_code ignored;
        const auto status = std::filesystem::status(destination, ignored);
        if (exists(status) && !is_regular_file(status))
            throw BadInput(fmt::format("cannot write {}: it is not a plain file", destination.string()),
                           "give the name of a file");
        stream.open(path, std::ios::binary);
        if (!stream)
            throw BadInput(fmt::format("cannot write {}: {}", destination.string(), last_system_error()),
                           "choose a folder that exists and that you may write to");
    }
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    ~Draft() {
        std::error_code ignored;
        std::filesystem::remove(path, ignored);
    }

    Path path;
    std::ofstream stream;
};

}  // namespace

Bytes read_file(const Path& path, uint64_t offset, uint64_t limit) {
    const auto unreadable = [&](const std::string& why) {
        return BadInput(fmt::format("cannot read {}: {}", path.string(), why),
                        "check the path and its permissions");
    };
    std::error_code error;
    const uint64_t size = std::filesystem::file_size(path, error);
    if (error) throw unreadable(error.message());
    Bytes bytes(std::min(limit, size - std::min(size, offset)));
    std::ifstream stream(path, std::ios::binary);
    stream.seekg(static_cast<std::streamoff>(offset));
    stream.read(reinterpret_cast<char*>(bytes.data()), std::ssize(bytes));
    if (!stream) throw unreadable(last_system_error());
    return bytes;
}

void write_file(const Path& path, ByteView bytes) {
    Draft draft(path);
    draft.stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    draft.stream.close();
    std::error_code error(draft.stream ? 0 : errno, std::generic_category());
    if (draft.stream) std::filesystem::rename(draft.path, path, error);
    if (!draft.stream || error)
        throw Error(fmt::format("cannot write {}: {}", path.string(), error.message()),
                    "free some space or choose another folder");
}

void require_writable(const Path& path) {
    const Draft trial(path);
}

std::string lowercase_extension(const Path& path) {
    return absl::AsciiStrToLower(path.extension().string());
}

}  // namespace gloam
