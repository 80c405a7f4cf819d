#include "sim/world_file.h"

#include <fmt/format.h>

#include "core/error.h"
#include "formats/minecraft/region_file.h"
#include "store/saved_source.h"
#include "terrain/generator.h"
#include "terrain/recipe.h"
#include "voxel/crop.h"
#include "voxel/tiles.h"

namespace gloam {
namespace {

WorldFile open_save(const Path& path, BlockRegistry& blocks, const WorldOptions& options) {
    // Not in the braces: GCC 12 destroys a nested aggregate twice if a later initialiser throws.
    const auto save = std::make_shared<SaveFile>(path, options.access, blocks);
    WorldFile world{{.format = "gloam"}, save};
    const WorldState& state = world.state = world.save->state();
    if (state.seed && state.generator_version != generator_version &&
        state.generator_version != recipe_generator_version)
        throw BadInput(
            fmt::format("{} was made by a terrain generator that this Gloam does not have", path.string()),
            "open it with a newer Gloam");
    const auto terrain = options.saved_only ? nullptr
                                            : blaming([&] { return path.string(); },
                                                      [&] { return terrain_of(state, blocks); });
    world.source = saved_source(world.save, terrain, world.omissions);
    if (state.box_low && state.box_high) world.declared_box = Box{*state.box_low, *state.box_high};
    world.spawn = state.spawn;
    return world;
}

/// Crops the world, and makes its state say what a save of it would have to remember.
WorldFile finish(WorldFile world, const std::optional<Box>& box, const BlockRegistry& blocks) {
    if (box) {
        world.source = crop(world.source, *box, blocks);
        if (world.declared_box) world.declared_box = world.declared_box->intersection(*box);
        if (world.spawn && !box->contains(*world.spawn)) world.spawn.reset();
        world.state = {};
    }
    world.state.spawn = world.spawn;
    if (world.declared_box && !world.declared_box->empty()) {
        world.state.box_low = world.declared_box->low;
        world.state.box_high = world.declared_box->high;
    }
    return world;
}

}  // namespace

std::shared_ptr<const ChunkSource> terrain_of(const WorldState& state, BlockRegistry& blocks) {
    if (!state.seed) return nullptr;
    if (state.generator_version == generator_version) return generated_terrain(*state.seed, blocks);
    return recipe_terrain(TerrainRecipe::parse(state.generator_recipe.value_or("")), *state.seed, blocks);
}

void create_if_new(const Path& path, const WorldState& state, BlockRegistry& blocks) {
    std::error_code ignored;
    if (!exists(path, ignored))
        SaveFile::create(path, false, blocks, [&](SaveFile& file) { file.write({}, state); });
}

bool is_gloam_world(const Path& path) {
    return lowercase_extension(path) == ".gloam";
}

WorldFile open_gloam_file(const Path& path, BlockRegistry& blocks, const WorldOptions& options) {
    return finish(open_save(path, blocks, options), options.box, blocks);
}

WorldFile open_world(const Path& path, BlockRegistry& blocks, const WorldOptions& options) {
    const Path file = path.has_filename() || !path.has_relative_path() ? path : path.parent_path();
    WorldFile world = is_gloam_world(file) ? open_save(file, blocks, options)
                                           : WorldFile{open_input(file, blocks, options)};
    if (!options.dimension.empty() && (world.format != "anvil" || RegionFile::has_extension(file)))
        throw BadInput(fmt::format("{} has no dimensions to choose from", path.string()),
                       "leave out --dimension, or give the folder of a Minecraft save");
    return finish(std::move(world), options.box, blocks);
}

WorldFile generate_world(uint64_t seed, const BlockRegistry& blocks, const std::optional<Box>& box) {
    return finish({{.format = "gloam", .source = generated_terrain(seed, blocks)},
                   nullptr,
                   {.seed = seed, .generator_version = generator_version}},
                  box, blocks);
}

const Structure& read_structure(Content& content, const std::string& file, JobPool& pool) {
    if (const auto known = content.structures.find(file); known != content.structures.end())
        return known->second;
    WorldOptions options;
    options.saved_only = true;
    const WorldFile world = open_world(content.files.path_of(file), content.blocks, options);
    Structure structure = blaming([&] { return file; },
                                  [&] { return Structure::read(*world.source, world.declared_box, pool); });
    return content.structures[file] = std::move(structure);
}

void cache_tiles(const Path& path, BlockRegistry& blocks, JobPool& pool, const Progress& progress) {
    constexpr size_t small_world_columns = 1024;
    WorldOptions options;
    options.access = SaveFile::Access::write;
    const WorldFile world = open_gloam_file(path, blocks, options);
    std::vector<ColumnPos> columns = world.source->finite_columns();
    if (columns.size() <= small_world_columns) return;
    Tiles tiles(world.source, blocks);
    for (int level = 1; level <= max_level; ++level) {
        for (ColumnPos& column : columns) column >>= 1;
        sort_columns(columns);
        if (level < Tiles::first_kept_level) continue;
        const auto save = [&](const std::vector<TileRef>&) {
            tiles.settle([](ColumnPos) { return true; });
            world.save->write({}, world.state);
        };
        walk_columns(
            columns, pool, [&](ColumnPos column) { return tiles.get({level, column}); }, save,
            level == Tiles::first_kept_level ? progress : Progress());
    }
}

size_t write_world(const Path& path, bool replace, const WorldContents& contents, BlockRegistry& blocks,
                   JobPool& pool, const Progress& progress) {
    size_t chunks = 0;
    SaveFile::create(path, replace, blocks, [&](SaveFile& file) {
        const auto read = [&](ColumnPos position) {
            ColumnLoad column =
                load_whole_column(*contents.source, position, contents.with_sky, contents.heights);
            // Air need be stored only where it hides generated ground.
            if (!contents.state.seed)
                std::erase_if(column.chunks, [](const auto& entry) { return entry.second->kinds().empty(); });
            return file.encode(column);
        };
        const auto write = [&](const std::vector<SavedColumn>& columns) {
            file.write(columns, {});
            for (const SavedColumn& column : columns) chunks += column.chunks.size();
        };
        walk_columns(contents.columns, pool, read, write, progress);
        if (chunks == 0 && contents.if_empty) contents.if_empty();
        file.write({}, contents.state);
    });
    return chunks;
}

}  // namespace gloam
