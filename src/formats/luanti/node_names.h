#pragma once

#include "voxel/block_registry.h"

namespace gloam {

/// The state for one of Luanti's nodes, named like `stairs:stair_wood[param2=3]`. Throws Damaged.
BlockState luanti_node(BlockRegistry& blocks, std::string_view name, uint8_t param2);

}  // namespace gloam
