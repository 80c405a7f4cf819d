#pragma once

#include "formats/input.h"

namespace gloam {

/// A Luanti schematic, with every node placed whatever its probability.
Input read_mts(ByteView bytes, BlockRegistry& blocks);

}  // namespace gloam
