#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace gloam::test {

Program::Program(const std::vector<std::string>& arguments, const std::vector<std::string>& environment,
                 const Path& folder) {
    std::vector<std::string> words{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-C", folder.string()};
    words.insert(words.end(), environment.begin(), environment.end());
    words.emplace_back(GLOAM_PROGRAM);
    words.insert(words.end(), arguments.begin(), arguments.end());
    std::vector<char*> argv(words.size() + 1);
    std::ranges::transform(words, argv.begin(), [](std::string& word) { return word.data(); });

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, streams_.write("out", "").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, streams_.write("err", "").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&id_, "env", &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category());
}

Outcome Program::wait() {
    int status = 0;
    waitpid(id_, &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_text(streams_ / "out"),
            read_text(streams_ / "err")};
}

void Program::wait_until_interruptible() const {
    for (int times = 0; times < 3; usleep(10'000)) {
        std::ifstream status("/proc/" + std::to_string(id_) + "/status");
        std::string word;
        while (status >> word && word != "SigCgt:" && word != "(zombie)") {
        }
        uint64_t caught = 0;
        if (word != "SigCgt:" || !(status >> std::hex >> caught)) return;
        times = (caught >> (SIGINT - 1) & 1) != 0 && (caught >> (SIGHUP - 1) & 1) == 0 ? times + 1 : 0;
    }
}

Outcome Program::kill(int signal) {
    ::kill(id_, signal);
    return wait();
}

}  // namespace gloam::test
