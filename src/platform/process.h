#pragma once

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

/// Whether standard error is a terminal.
bool has_terminal();

}  // namespace gloam::platform
