#pragma once

#include "sim/world_file.h"
#include "support/base.h"
#include "support/writers.h"

namespace gloam::test {

/// A file, opened as a world.
struct Opened {
    explicit Opened(const Path& path, const WorldOptions& options = {})
        : input(open_world(path, base_blocks(), options)), world(base_blocks(), input.source) {}
    std::string name(BlockPos at) { return base_blocks()[world.block(at)].name; }

    WorldFile input;
    World world;
};

}  // namespace gloam::test
