#pragma once

#include "assets/texture_library.h"
#include "cli/command.h"
#include "sim/world_file.h"

namespace gloam::cli {

inline const Option dimension_option{"--dimension", "NAME",
                                     "Of a Minecraft save: overworld, nether, end, or a data pack's."};
inline const Option box_option{"--box", "X0,Y0,Z0,X1,Y1,Z1",
                               "Leaves out all but this box, whose corners are included."};
inline const Option assets_option{
    "--assets", "PACK", "A resource pack or Minecraft's client jar. Later ones lie over earlier ones.",
    Option::Count::repeated};
inline const Option force_option{"--force", "", "Replaces the output if it exists."};

/// From whichever of the options above the command has.
WorldOptions read_world_options(const Arguments& arguments);

/// The base pack, and any `--assets` over it.
struct Content {
    /// Only commands that show or export blocks need their textures.
    Content(const Arguments& arguments, bool with_textures);

    /// Says on standard error what was left out of `input`, or had to be guessed.
    void report_omissions(const Input& input) const;

    // The registry's importers add textures, so it must go first.
    TextureLibrary textures;
    BlockRegistry blocks;
    std::shared_ptr<Omissions> broken_assets = std::make_shared<Omissions>();
};

/// Makes an empty world at `path`, unless something is there already.
void create_if_new(const Path& path, const WorldState& state, BlockRegistry& blocks);

}  // namespace gloam::cli
