#pragma once

#include "core/files.h"
#include "formats/section.h"

namespace gloam {

/// Decodes one of Luanti's map blocks, of format 25 to 29, with its z reversed. Returns false for
/// one that has not been generated, and holds only what its neighbours spilt. Throws Damaged.
bool read_map_block(ByteView blob, BlockRegistry& blocks, Section& section);

}  // namespace gloam
