#pragma once

#include "script/api.h"

namespace gloam::script {

/// The text of a game's file, given its path within the game, or nullopt if there is none.
using FileReader = std::function<std::optional<std::string>(const std::string& path)>;

/// Reads the files of `games/` that are compiled into the program, such as `base/blocks.lua`.
std::optional<std::string> read_builtin_file(const std::string& path);

struct State;

/// A sandboxed Lua state. It reaches the bindings of `api`, the files that `read` gives, and no more.
class Script {
public:
    Script(const Api& api, FileReader read = read_builtin_file);

    /// Errors in `source` are thrown as BadInput, with `name`, the line and a traceback.
    void run(std::string_view source, const std::string& name);
    /// As `require` does.
    void require(const std::string& module);

private:
    std::shared_ptr<State> state_;
};

}  // namespace gloam::script
