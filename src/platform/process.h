#pragma once

#include <filesystem>

namespace gloam::platform {

/// The most memory that this process has had resident.
double peak_memory_mib();

/// Where this user's worlds are kept. It is made if need be.
std::filesystem::path worlds_folder();

/// Whether standard error is a terminal.
bool has_terminal();

}  // namespace gloam::platform
