#pragma once

#include <deque>

#include "script/guard.h"

namespace gloam::script {

/// What the files of this module share about one Lua state.
struct State : std::enable_shared_from_this<State> {
    /// A binding as installed in this state.
    struct Installed {
        State* state;
        Binding binding;
    };

    explicit State(Limits limits);
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State();

    static State& of(lua_State* thread);
    /// Calls the function that lies under its arguments, on the thread that is running.
    void call(int arguments, int results);
    /// Pushes a field of the table that the engine's own Lua shares.
    void push_field(lua_State* thread, const char* name) const;

    lua_State* lua;
    /// The coroutine whose call of a binding is under way, or else `lua`.
    lua_State* running;
    std::unique_ptr<Guard> guard;
    bool checks_loops;
    Side side = Side::any;
    int engine = LUA_NOREF;

    FileReader read;
    Reference reference;
    std::deque<Installed> bindings;
    std::array<Slot, 16> slots{};
    std::string hot_error;
};

/// Puts a stack back as it was.
class StackGuard {
public:
    explicit StackGuard(lua_State* lua) : lua_(lua), top_(lua_gettop(lua)) {
        luaL_checkstack(lua, 8, nullptr);
    }
    StackGuard(const StackGuard&) = delete;
    StackGuard& operator=(const StackGuard&) = delete;
    ~StackGuard() { lua_settop(lua_, top_); }

private:
    lua_State* lua_;
    int top_;
};

}  // namespace gloam::script
