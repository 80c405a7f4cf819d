#pragma once

#include "formats/input.h"

namespace gloam {

/// A Luanti world's `map.sqlite`. Its blocks are read when they are asked for. Luanti is
/// left-handed, so its z becomes -1 - z.
Input open_luanti_map(const Path& path, BlockRegistry& blocks);

}  // namespace gloam
