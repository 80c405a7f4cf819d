#pragma once

#include <array>
#include <filesystem>

namespace gloam::platform {

/// The most memory that this process has had resident.
double peak_memory_mib();

/// The memory that it has resident now.
double memory_mib();
/// The machine's, in bytes.
size_t total_memory();

/// Where this user's settings and worlds for a game are kept. It is made if need be.
std::filesystem::path user_folder(const std::string& game);

/// While one lasts, the first Ctrl-C or request to end is only noted, so that work can be kept.
class Interruptions {
public:
    Interruptions();
    Interruptions(const Interruptions&) = delete;
    Interruptions& operator=(const Interruptions&) = delete;
    ~Interruptions();

    static bool happened();

private:
    std::array<void (*)(int), 2> before_{};
};

/// Whether standard error is a terminal.
bool has_terminal();

}  // namespace gloam::platform
