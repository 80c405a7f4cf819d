#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

namespace gloam {

struct Box;
class BlockRegistry;
class ChunkSource;
class Content;
class JobPool;
class Sim;
namespace script {
class Api;
class Script;
}  // namespace script

/// What the rules act on. It must outlive the Lua states that it is bound to.
struct RulesHost {
    Content& content;
    Sim& sim;
    JobPool& pool;
    /// Without it, nothing is generated.
    std::optional<uint64_t> seed;
    /// What lies where nothing has been changed. It may give null, for air.
    std::function<std::shared_ptr<const ChunkSource>()> terrain;
    /// Makes the world durable.
    std::function<void()> save;
    /// Says where light is to be baked.
    std::function<void(const std::optional<Box>&)> bake;
    /// Whether blocks' textures have been painted, so that their names can be checked.
    bool has_textures = true;
    /// Whether chunks that have been read may be dropped, since no streamer keeps them.
    bool trims = false;
};

/// All that `exec` has: `blocks`, `world`, `structures`, `ai.find_path`, `ai.route` and `os.clock`.
void bind_world_api(script::Api& api, RulesHost& host);
/// The rest of the rules, and the hooks of lua/tick.lua. `script` is the state that they will run in.
void bind_game_api(script::Api& api, RulesHost& host, const std::unique_ptr<script::Script>& script);

/// The `blocks.*` that only the base pack has. Workers call what these are given, so their Lua state must
/// run nothing else.
void bind_block_imports(script::Api& api, BlockRegistry& blocks);
/// Defines the base pack's blocks, and teaches the registry how other programs' blocks look.
void define_base_blocks(BlockRegistry& blocks);

// The topics that make up the first two.
void bind_blocks(script::Api& api, RulesHost& host);
void bind_world(script::Api& api, RulesHost& host);
void bind_shaping(script::Api& api, RulesHost& host);
void bind_entities(script::Api& api, RulesHost& host);
void bind_ways(script::Api& api, Sim& sim);
void bind_physics(script::Api& api, Sim& sim);
void bind_minds(script::Api& api, Sim& sim);
void bind_players(script::Api& api, Sim& sim);
void bind_sky(script::Api& api, Sim& sim);

}  // namespace gloam
