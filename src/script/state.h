#pragma once

#include <lua.hpp>

#include <deque>

#include "script/script.h"

namespace gloam::script {

/// What the files of this module share about one Lua state.
struct State : std::enable_shared_from_this<State> {
    /// A binding as installed in this state.
    struct Installed {
        State* state;
        Binding binding;
    };

    State();
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { lua_close(lua); }

    static State& of(lua_State* thread);
    /// Calls the function that lies under its arguments. Throws BadInput with a traceback.
    void call(int arguments, int results) const;

    lua_State* lua;
    // References into Lua's registry.
    int globals = LUA_NOREF;
    int make_vec3 = LUA_NOREF;
    int is_vec3 = LUA_NOREF;
    int make_hot_call = LUA_NOREF;

    FileReader read;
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
