#pragma once

#include "script/api.h"

namespace gloam::script {

/// The text of a game's file, given its path within the game. Throws BadInput if there is none.
using FileReader = std::function<std::string(const std::string& path)>;

struct Limits {
    /// For one call from the engine. Zero means no limit.
    double seconds = 0;
    int mib = 1024;
};

/// A script has passed its Limits. Whatever it was doing is half done.
class Runaway : public ScriptError {
public:
    using ScriptError::ScriptError;
};

struct State;

/// A sandboxed Lua state. It reaches the bindings and libraries of `api`, the files that `read` gives,
/// and no more. Its errors are thrown as ScriptError, with the file, the line and a traceback.
class Script {
public:
    Script(const Api& api, FileReader read, Limits limits = {});

    void run(std::string_view source, const std::string& name, Side side = Side::any);
    /// As `require` does.
    void require(const std::string& module);

    /// Calls a function that a library has put in `engine.hooks`.
    template <class Result = void, class... Arguments>
    Result hook(const char* name, Side side, const Arguments&... arguments) {
        const Turn turn(*state_, side, true);
        return Lua<std::function<Result(const Arguments&...)>>::wrap(find_hook(name))(arguments...);
    }
    /// Runs slow work for a script without holding the time against it.
    void off_the_clock(const std::function<void()>& work);
    /// Lets it run again after a Runaway.
    void pardon();
    Side side() const;

private:
    /// Sets the side and the clock, and puts them back.
    class Turn {
    public:
        Turn(State& state, Side side, bool timed);
        Turn(const Turn&) = delete;
        Turn& operator=(const Turn&) = delete;
        ~Turn();

    private:
        State& state_;
        Side side_;
        bool timed_;
    };

    Function find_hook(const char* name);

    std::shared_ptr<State> state_;
};

}  // namespace gloam::script
