#include "platform/process.h"

#include <sys/resource.h>
#include <unistd.h>

namespace gloam::platform {

double peak_memory_mib() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

bool has_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

}  // namespace gloam::platform
