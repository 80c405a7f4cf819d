#pragma once

#include "formats/input.h"

namespace gloam {

/// The folder of `.mca` files in a Minecraft save, which may be `folder` itself.
std::optional<Path> find_region_folder(const Path& folder);

/// A folder of region files, or a single one. Chunks are read when they are asked for.
Input open_anvil(const Path& path, BlockRegistry& blocks, const InputOptions& options);

}  // namespace gloam
