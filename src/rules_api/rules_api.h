#pragma once

#include <cstdint>
#include <functional>
#include <optional>

namespace gloam {

class BlockRegistry;
class World;
namespace script {
class Api;
}

/// `blocks.define`
void bind_block_definitions(script::Api& api, BlockRegistry& blocks);
/// The rest of `blocks.*`. Workers call what these are given, so their Lua state must run nothing else.
void bind_block_imports(script::Api& api, BlockRegistry& blocks);

/// `world.*` and `os.clock`. `save` makes the world durable.
void bind_world(script::Api& api, World& world, std::optional<uint64_t> seed, std::function<void()> save);

/// Defines the base pack's blocks, and teaches the registry how other programs' blocks look.
void define_base_blocks(BlockRegistry& blocks);

}  // namespace gloam
