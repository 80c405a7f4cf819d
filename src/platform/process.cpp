#include "platform/process.h"

#include <SDL.h>
#include <sys/resource.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <fstream>
#include <memory>

#include "core/error.h"

namespace gloam::platform {
namespace {

std::atomic<bool> interrupted;

void note_interruption(int signal) {
    interrupted = true;
    // `timeout` and batch systems may ask more than once. A second Ctrl-C is meant.
    if (signal == SIGINT && isatty(STDERR_FILENO) != 0) std::signal(signal, SIG_DFL);
}

}  // namespace

Interruptions::Interruptions()
    : before_{std::signal(SIGINT, note_interruption), std::signal(SIGTERM, note_interruption)} {}

Interruptions::~Interruptions() {
    std::signal(SIGINT, before_[0]);
    std::signal(SIGTERM, before_[1]);
}

bool Interruptions::happened() {
    return interrupted;
}

double peak_memory_mib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

double memory_mib() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * getpagesize() / (1 << 20);
}

size_t total_memory() {
    return static_cast<size_t>(SDL_GetSystemRAM()) << 20;
}

std::filesystem::path user_folder(const std::string& game) {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("gloam", game.c_str()), SDL_free);
    if (!folder)
        throw Error(std::string("there is nowhere to keep settings and worlds: ") + SDL_GetError(),
                    "set XDG_DATA_HOME to a folder that can be written");
    return folder.get();
}

bool has_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace gloam::platform
