#pragma once

#include <absl/container/flat_hash_map.h>

#include <mutex>

#include "formats/minecraft/nbt.h"
#include "voxel/block_registry.h"

namespace gloam {

/// Turns the ways in which Minecraft's files name a block into states. Any thread may use it.
class MinecraftNames {
public:
    explicit MinecraftNames(BlockRegistry& blocks) : blocks_(blocks) {}

    const BlockRegistry& blocks() const { return blocks_; }

    /// From a list of names with their properties, in any version's spelling.
    std::vector<BlockState> palette(const nbt::Tag& list);
    /// From before Minecraft 1.13. The state is named like `35[data=14]`.
    /// `mod_name` is what a mod calls the number, if that is known.
    BlockState numbered(int id, int data, std::string_view mod_name = {});
    /// Throws Damaged if it is malformed.
    BlockState named(const BlockName& name);

private:
    BlockRegistry& blocks_;
    std::mutex mutex_;
    absl::flat_hash_map<std::string, BlockState> by_payload_;
    absl::flat_hash_map<int, BlockState> by_number_;
};

}  // namespace gloam
