#pragma once

#include "formats/input.h"

namespace gloam {

/// Whether it is a save, or a folder of region files.
bool is_minecraft_folder(const Path& folder);

/// Such a folder, or a single region file. Chunks are read when they are asked for.
Input open_anvil(const Path& path, BlockRegistry& blocks, const InputOptions& options);

}  // namespace gloam
