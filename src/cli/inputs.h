#pragma once

#include "app/base_content.h"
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

/// A folder with a `game.toml`, or else the name of a built-in game. Throws BadInput.
GameFiles game_named(const std::string& name);

/// From whichever of the options above the command has.
WorldOptions read_world_options(const Arguments& arguments);

}  // namespace gloam::cli
