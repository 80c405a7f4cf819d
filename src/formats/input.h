#pragma once

#include <mutex>
#include <set>

#include "core/files.h"
#include "voxel/block_registry.h"
#include "voxel/chunk_source.h"

namespace gloam {

/// The parts of a world that were left out. They come to light as it is read, on any thread.
class Omissions {
public:
    /// `what` names the part and the cause.
    void add_damaged(std::string what);
    void add_unfinished(ivec2 chunk);

    std::vector<std::string> damaged() const;
    size_t unfinished_count() const;

private:
    mutable std::mutex mutex_;
    std::set<std::string> damaged_;
    std::set<std::pair<int, int>> unfinished_;
};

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
    std::shared_ptr<Omissions> omissions = std::make_shared<Omissions>();
};

/// Throws BadInput if `path` is missing, damaged or of no known format. `blocks` must outlive the result.
Input open_input(const Path& path, BlockRegistry& blocks, const InputOptions& options = {});

/// Throws BadInput with the reason why an input that has been read turned out to have no blocks.
[[noreturn]] void reject_empty(const Path& path, const Input& input);

}  // namespace gloam
