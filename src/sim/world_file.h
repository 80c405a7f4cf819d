#pragma once

#include "assets/content.h"
#include "formats/census.h"
#include "formats/input.h"
#include "store/save_file.h"
#include "voxel/column_walk.h"

namespace gloam {

struct WorldOptions : InputOptions {
    SaveFile::Access access = SaveFile::Access::read;
    /// Leaves out the generated terrain that lies beyond what a Gloam world has saved.
    bool saved_only = false;
    /// Leaves out all that is outside it.
    std::optional<Box> box;
};

/// Any world that Gloam can open.
struct WorldFile : Input {
    /// Null unless it is a Gloam world.
    std::shared_ptr<SaveFile> save;
    WorldState state;

    /// Holds the declared box and every block, as a model may have been built on since it was converted.
    Box extent(const Census& census) const {
        Box box = census.bounds;
        if (declared_box && !declared_box->empty()) box.include(*declared_box);
        return box;
    }
};

/// What lies where nothing has been saved. Null if that is air.
std::shared_ptr<const ChunkSource> terrain_of(const WorldState& state, BlockRegistry& blocks);

/// Makes an empty world at `path`, unless something is there already.
void create_if_new(const Path& path, const WorldState& state, BlockRegistry& blocks);

bool is_gloam_world(const Path& path);
WorldFile open_world(const Path& path, BlockRegistry& blocks, const WorldOptions& options = {});
/// Reads a world or a recording, whatever its name ends in.
WorldFile open_gloam_file(const Path& path, BlockRegistry& blocks, const WorldOptions& options);
/// Generated terrain that is in no file.
WorldFile generate_world(uint64_t seed, const BlockRegistry& blocks, const std::optional<Box>& box = {});

/// The blocks of one of a game's files, which are read once.
const Structure& read_structure(Content& content, const std::string& file, JobPool& pool);

/// Fills a finite world's cache of tiles, unless it is so small that they are quick to make.
void cache_tiles(const Path& path, BlockRegistry& blocks, JobPool& pool, const Progress& progress = {});

/// What a new world is filled with.
struct WorldContents {
    WorldState state;
    std::shared_ptr<const ChunkSource> source;
    std::vector<ColumnPos> columns;
    ChunkSpan heights{INT_MIN + 1, INT_MAX};
    /// False if the source lacks chunks that the new world will generate, and so cannot tell where the sky
    /// ends.
    bool with_sky = true;
    /// Called if there turn out to be no blocks. It may throw, and then no world is written.
    std::function<void()> if_empty;
};

/// Writes a new Gloam world, whole or not at all. Returns how many chunks it holds.
size_t write_world(const Path& path, bool replace, const WorldContents& contents, BlockRegistry& blocks,
                   JobPool& pool, const Progress& progress = {});

}  // namespace gloam
