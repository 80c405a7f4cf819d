#include "platform/child_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

namespace gloam::platform {

ChildProcess::ChildProcess(std::vector<std::string> arguments) {
    // Its dying should be an error that can be reported, not our own death.
    std::signal(SIGPIPE, SIG_IGN);
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) return;
    std::vector<char*> words;
    words.reserve(arguments.size() + 1);
    for (std::string& argument : arguments) words.push_back(argument.data());
    words.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    // In a group of its own, it does not get the terminal's Ctrl-C, and ends when its input does.
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    if (posix_spawnp(&id_, words[0], &actions, &attributes, words.data(), environ) != 0) id_ = 0;
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[0]);
    input_ = ends[1];
}

ChildProcess::~ChildProcess() {
    if (id_ != 0) kill(id_, SIGKILL);
    finish();
}

bool ChildProcess::write(ByteView bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = ::write(input_, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes = bytes.subspan(count);
    }
    return true;
}

bool ChildProcess::finish() {
    if (input_ >= 0) close(std::exchange(input_, -1));
    int status = 0;
    return id_ != 0 && waitpid(std::exchange(id_, 0), &status, 0) > 0 && status == 0;
}

}  // namespace gloam::platform
