#pragma once

#include "formats/input.h"
#include "support/base.h"
#include "support/writers.h"

namespace gloam::test {

/// A file, opened as a world.
struct Opened {
    explicit Opened(const Path& path, const InputOptions& options = {})
        : input(open_input(path, base_blocks(), options)), world(base_blocks(), input.source) {}
    std::string name(BlockPos at) { return base_blocks()[world.block(at)].name; }

    Input input;
    World world;
};

}  // namespace gloam::test
