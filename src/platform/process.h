#pragma once

namespace gloam::platform {

/// The most memory that this process has had resident.
double peak_memory_mib();

/// Whether standard error is a terminal.
bool has_terminal();

}  // namespace gloam::platform
