#include "platform/process.h"

#include <SDL.h>
#include <sys/resource.h>
#include <unistd.h>

#include <memory>

#include "core/error.h"

namespace gloam::platform {

double peak_memory_mib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

std::filesystem::path worlds_folder() {
    const std::unique_ptr<char, decltype(&SDL_free)> folder(SDL_GetPrefPath("gloam", "worlds"), SDL_free);
    if (!folder)
        throw Error(std::string("there is nowhere to keep worlds: ") + SDL_GetError(),
                    "name a file with --world");
    return folder.get();
}

bool has_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace gloam::platform
