#pragma once

#include "formats/input.h"

namespace gloam {

/// A Sponge, Litematica, MCEdit or structure-block file. They are told apart by what is in them,
/// since people rename one as another. The lowest corner of its box is at the origin.
Input read_schematic(Bytes bytes, BlockRegistry& blocks);

}  // namespace gloam
