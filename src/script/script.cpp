#include "script/script.h"

#include "core/embedded.h"
#include "script/state.h"

namespace gloam {

EmbeddedFiles engine_scripts();
EmbeddedFiles builtin_games();

namespace script {
namespace {

constexpr const char* state_key = "gloam.state";

std::string pop_message(lua_State* lua) {
    const char* text = lua_tostring(lua, -1);
    std::string message = text ? text : "an error that is not a string was raised";
    lua_pop(lua, 1);
    return message;
}

int add_traceback(lua_State* lua) {
    const std::string message = pop_message(lua);
    luaL_traceback(lua, lua, message.c_str(), 1);
    return 1;
}

/// Pushes the compiled chunk. Bytecode is refused, since it can break out of any sandbox.
void compile(lua_State* lua, std::string_view source, const std::string& name) {
    if (luaL_loadbufferx(lua, source.data(), source.size(), ("@" + name).c_str(), "t") != 0)
        throw BadInput(pop_message(lua));
}

void compile_sandboxed(lua_State* lua, std::string_view source, const std::string& name) {
    compile(lua, source, name);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, State::of(lua).globals);
    lua_setfenv(lua, -2);
}

/// Turns a C++ exception into a Lua error at the caller's line.
template <class Body>
int guarded(lua_State* lua, const std::string& name, Body body) {
    try {
        return body();
    } catch (const std::exception& error) {
        luaL_where(lua, 1);
        Stack(lua).push_string(name + ": " + error.what());
        lua_concat(lua, 2);
    }
    return lua_error(lua);
}

int load_file(lua_State* lua) {
    return guarded(lua, "require", [&] {
        const std::string path(Value(lua, 1).string());
        const std::optional<std::string> source = State::of(lua).read(path);
        if (source) compile_sandboxed(lua, *source, path);
        return source ? 1 : 0;
    });
}

int call_binding(lua_State* lua) {
    const Binding& binding =
        static_cast<State::Installed*>(lua_touserdata(lua, lua_upvalueindex(1)))->binding;
    return guarded(lua, binding.name, [&] { return binding.call(lua); });
}

int call_hot(State::Installed* installed) {
    State& state = *installed->state;
    try {
        installed->binding.hot_call(state.slots.data());
        return 0;
    } catch (const std::exception& error) {
        state.hot_error = installed->binding.name + ": " + error.what();
        state.slots[0].text = state.hot_error.c_str();
        return 1;
    }
}

void compile_engine_script(lua_State* lua, const std::string& name) {
    compile(lua, find_file(engine_scripts(), "lua/" + name)->bytes, "[engine]/" + name);
}

void install(State& state, const Binding& binding) {
    lua_State* lua = state.lua;
    const StackGuard guard(lua);
    const std::vector<std::string_view> path = split(binding.name, '.');
    const std::string owner(path.at(0));
    lua_rawgeti(lua, LUA_REGISTRYINDEX, state.globals);
    luaL_findtable(lua, -1, owner.c_str(), 0);
    Stack(lua).push_string(path.at(1));

    State::Installed* installed = &state.bindings.emplace_back(State::Installed{&state, binding});
    if (binding.hot_call) {
        lua_rawgeti(lua, LUA_REGISTRYINDEX, state.make_hot_call);
        lua_pushlightuserdata(lua, installed);
    }
    lua_pushlightuserdata(lua, installed);
    lua_pushcclosure(lua, call_binding, 1);
    if (binding.hot_call) {
        Stack(lua).push_string(binding.parameter_kinds);
        Stack(lua).push_string(binding.result_kinds);
        state.call(4, 1);
    }
    Stack(lua).store();
}

}  // namespace

State::State() : lua(luaL_newstate()) {
    luaL_openlibs(lua);
    lua_pushlightuserdata(lua, this);
    lua_setfield(lua, LUA_REGISTRYINDEX, state_key);

    compile_engine_script(lua, "vec3.lua");
    call(0, 2);
    is_vec3 = luaL_ref(lua, LUA_REGISTRYINDEX);
    make_vec3 = luaL_ref(lua, LUA_REGISTRYINDEX);

    compile_engine_script(lua, "hot_calls.lua");
    lua_rawgeti(lua, LUA_REGISTRYINDEX, make_vec3);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, is_vec3);
    lua_pushlightuserdata(lua, slots.data());
    lua_pushlightuserdata(lua, reinterpret_cast<void*>(&call_hot));
    call(4, 1);
    make_hot_call = luaL_ref(lua, LUA_REGISTRYINDEX);

    compile_engine_script(lua, "sandbox.lua");
    lua_rawgeti(lua, LUA_REGISTRYINDEX, make_vec3);
    lua_pushcfunction(lua, load_file);
    call(2, 1);
    globals = luaL_ref(lua, LUA_REGISTRYINDEX);
}

State& State::of(lua_State* thread) {
    lua_getfield(thread, LUA_REGISTRYINDEX, state_key);
    void* state = lua_touserdata(thread, -1);
    lua_pop(thread, 1);
    return *static_cast<State*>(state);
}

void State::call(int arguments, int results) const {
    const int handler = lua_gettop(lua) - arguments;
    lua_pushcfunction(lua, add_traceback);
    lua_insert(lua, handler);
    const int status = lua_pcall(lua, arguments, results, handler);
    lua_remove(lua, handler);
    if (status != 0) throw BadInput(pop_message(lua));
}

std::optional<std::string> read_builtin_file(const std::string& path) {
    const EmbeddedFile* file = find_file(builtin_games(), path);
    return file ? std::optional(std::string(file->bytes)) : std::nullopt;
}

Script::Script(const Api& api, FileReader read) : state_(std::make_shared<State>()) {
    state_->read = std::move(read);
    for (const Binding& binding : api.bindings()) install(*state_, binding);
}

void Script::run(std::string_view source, const std::string& name) {
    compile_sandboxed(state_->lua, source, name);
    state_->call(0, 0);
}

void Script::require(const std::string& module) {
    const StackGuard guard(state_->lua);
    lua_rawgeti(state_->lua, LUA_REGISTRYINDEX, state_->globals);
    lua_getfield(state_->lua, -1, "require");
    Stack(state_->lua).push_string(module);
    state_->call(1, 0);
}

}  // namespace script
}  // namespace gloam
