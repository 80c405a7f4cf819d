#pragma once

#include "cli/command.h"

namespace gloam::cli {

/// What `gloam bake` does, with its options.
void bake_world(const std::string& path, const Arguments& arguments);

}  // namespace gloam::cli
