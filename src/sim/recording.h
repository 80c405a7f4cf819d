#pragma once

#include <span>

#include "sim/command.h"
#include "store/save_file.h"

namespace gloam {

/// Writes a recording: a world as it was at one tick, and every command since (docs/world-format.md).
class Recorder {
public:
    /// The world is `state` over what has been saved in `from`, which may be null. It replaces any file at
    /// `path`.
    Recorder(const Path& path, WorldState state, const SaveFile* from, BlockRegistry& blocks);

    void add(std::span<const Command> commands);
    /// Makes all that has been added durable. `hash` is of the game after it.
    void flush(uint64_t ticks, uint64_t hash);

private:
    std::unique_ptr<SaveFile> file_;
    std::vector<Command> last_;
    std::string lines_;
    int parts_ = 0;
};

/// The commands of a recording, tick by tick.
class Replay {
public:
    /// Throws BadInput if `state`, read from `path`, is not a recording's.
    Replay(const Path& path, const WorldState& state);

    /// Ticks must be asked for in order.
    const std::vector<Command>& commands_at(uint64_t tick);
    /// What the game's hash was once it had run so many ticks, where that was noted.
    const std::map<uint64_t, uint64_t>& hashes() const { return hashes_; }
    uint64_t end() const { return hashes_.rbegin()->first; }

private:
    std::map<uint64_t, std::vector<Command>> changes_;
    std::map<uint64_t, uint64_t> hashes_;
    std::vector<Command> current_;
};

}  // namespace gloam
