#include "formats/luanti/node_names.h"

#include "core/bytes.h"

namespace gloam {

BlockState luanti_node(BlockRegistry& blocks, std::string_view name, uint8_t param2) {
    if (name == "air" || name == "ignore") return BlockState::air;
    BlockName node{std::string(name)};
    if (param2 != 0) node.properties["param2"] = std::to_string(param2);
    if (!node.well_formed()) throw Damaged("it has a malformed node name");
    return blocks.import(node);
}

}  // namespace gloam
