#pragma once

#include "core/files.h"
#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"
#include "voxel/omissions.h"

namespace gloam {

struct InputOptions {
    /// Minecraft stores a ring of half-generated chunks round what it shows.
    bool include_unfinished = false;
    /// Of a Minecraft save. Empty means the overworld, or else the only one that there is.
    std::string dimension;
};

/// Another program's world or model. Its files are only ever read.
struct Input {
    std::string format;
    std::shared_ptr<const ChunkSource> source;
    /// The box that a model declares, which may be larger than its blocks.
    std::optional<Box> declared_box;
    std::optional<BlockPos> spawn;
    std::shared_ptr<Omissions> omissions = std::make_shared<Omissions>();
};

/// Throws BadInput if `path` is missing, damaged or of no known format. `blocks` must outlive the result.
Input open_input(const Path& path, BlockRegistry& blocks, const InputOptions& options = {});

/// Throws BadInput with the reason why an input that has been read turned out to have no blocks.
[[noreturn]] void reject_empty(const Path& path, const Input& input);

}  // namespace gloam
