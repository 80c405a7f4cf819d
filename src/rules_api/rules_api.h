#pragma once

namespace gloam {

class BlockRegistry;
namespace script {
class Api;
}

/// `blocks.*`
void bind_blocks(script::Api& api, BlockRegistry& blocks);

/// Defines the base pack's blocks, and teaches the registry how other programs' blocks look.
void define_base_blocks(BlockRegistry& blocks);

}  // namespace gloam
