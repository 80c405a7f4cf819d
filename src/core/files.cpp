#include "core/files.h"

#include <absl/strings/ascii.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <fstream>
#include <random>

#include "core/error.h"

namespace gloam {
namespace {

std::string last_system_error() {
    return std::generic_category().message(errno);
}

[[noreturn]] void reject_input(const Path& path, const std::string& why) {
    throw BadInput(fmt::format("cannot read {}: {}", path.string(), why),
                   "check the path and its permissions");
}

[[noreturn]] void reject_output(const Path& path) {
    throw BadInput(fmt::format("cannot write {}: {}", path.string(), last_system_error()),
                   "choose a folder that exists and that you may write to");
}

[[noreturn]] void fail_writing(const Path& path) {
    throw Error(fmt::format("cannot write {}: {}", path.string(), last_system_error()),
                "free some space or choose another folder");
}

bool flush_to_disk(const Path& path) {
    const int descriptor = open(path.empty() ? "." : path.c_str(), O_RDONLY | O_CLOEXEC);
    const bool flushed = descriptor >= 0 && fsync(descriptor) == 0;
    if (descriptor >= 0) close(descriptor);
    return flushed;
}

constexpr std::array interruptions{SIGINT, SIGTERM, SIGHUP};
std::atomic<const char*> current_draft;

void remove_draft_and_die(int signal) {
    if (const char* path = current_draft) unlink(path);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

/// Leaves alone the signals that something else is handling or ignoring.
void swap_handlers(void (*from)(int), void (*to)(int)) {
    for (const int signal : interruptions) {
        struct sigaction now{};
        if (sigaction(signal, nullptr, &now) == 0 && now.sa_handler == from) std::signal(signal, to);
    }
}

}  // namespace

Draft::Draft(Path destination)
    : destination_(std::move(destination)),
      path_(destination_.parent_path() / fmt::format(".gloam-{:08x}.tmp", std::random_device{}())) {
    std::error_code ignored;
    const auto status = std::filesystem::status(destination_, ignored);
    if (exists(status) && !is_regular_file(status))
        throw BadInput(fmt::format("cannot write {}: it is not a plain file", destination_.string()),
                       "give the name of a file");
    if (!std::ofstream(path_)) reject_output(destination_);
    current_draft = path_.c_str();
    swap_handlers(SIG_DFL, remove_draft_and_die);
}

Draft::~Draft() {
    unlink(path_.c_str());
    swap_handlers(remove_draft_and_die, SIG_DFL);
    current_draft = nullptr;
}

bool Draft::publish(bool replace) {
    if (!flush_to_disk(path_)) fail_writing(destination_);
    // A link fails if its name is taken. Some file systems have no links, and there a look must do.
    if (replace || link(path_.c_str(), destination_.c_str()) != 0) {
        if (!replace && access(destination_.c_str(), F_OK) == 0) return false;
        if (std::rename(path_.c_str(), destination_.c_str()) != 0) fail_writing(destination_);
    }
    flush_to_disk(destination_.parent_path());
    return true;
}

FileLock::FileLock(const Path& path) : descriptor_(open(path.c_str(), O_RDWR | O_CLOEXEC)) {
    if (descriptor_ < 0) reject_output(path);
    // One byte far past the end, where it cannot meet the locks that SQLite takes.
    struct flock range{};
    range.l_type = F_WRLCK;
    range.l_start = int64_t{1} << 60;
    range.l_len = 1;
    held_ = fcntl(descriptor_, F_OFD_SETLK, &range) == 0;
}

FileLock::~FileLock() {
    close(descriptor_);
}

InputFile::InputFile(Path path) : path_(std::move(path)) {
    std::error_code error;
    size_ = std::filesystem::file_size(path_, error);
    if (error) reject_input(path_, error.message());
    descriptor_ = open(path_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) reject_input(path_, last_system_error());
}

InputFile::~InputFile() {
    close(descriptor_);
}

Bytes InputFile::read(uint64_t offset, uint64_t limit) const {
    Bytes bytes(std::min(limit, size_ - std::min(size_, offset)));
    for (size_t done = 0; done < bytes.size();) {
        const ssize_t count =
            pread(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done));
        if (count < 0) reject_input(path_, last_system_error());
        if (count == 0) bytes.resize(done);
        done += count;
    }
    return bytes;
}

void write_file(const Path& path, ByteView bytes) {
    Draft draft(path);
    std::ofstream stream(draft.path(), std::ios::binary);
    stream.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
    stream.close();
    if (!stream) fail_writing(path);
    draft.publish(true);
}

void reject_existing(const Path& path) {
    throw BadInput(fmt::format("{} already exists", path.string()), "choose another name, or add --force");
}

void require_writable(const Path& path) {
    const Draft trial(path);
}

std::string lowercase_extension(const Path& path) {
    return absl::AsciiStrToLower(path.extension().string());
}

}  // namespace gloam
