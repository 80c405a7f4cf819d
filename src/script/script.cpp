#include "script/script.h"

#include "script/annotations.h"
#include "script/loop_checks.h"
#include "script/state.h"

namespace gloam {

EmbeddedFiles engine_scripts();

namespace script {
namespace {

constexpr const char* state_key = "gloam.state";

std::string pop_message(lua_State* lua) {
    const char* text = lua_tostring(lua, -1);
    std::string message = text ? text : "an error that is not a string was raised";
    lua_pop(lua, 1);
    return message;
}

/// Pushes the compiled chunk. Bytecode is refused, since it can break out of any sandbox.
void compile(lua_State* lua, std::string_view source, const std::string& name) {
    if (luaL_loadbufferx(lua, source.data(), source.size(), ("@" + name).c_str(), "t") != 0)
        throw ScriptError(pop_message(lua));
}

/// The chunk is to be called with `engine.check`.
void compile_sandboxed(lua_State* lua, std::string_view source, const std::string& name) {
    const State& state = State::of(lua);
    // First as it was written, so that a syntax error speaks of that.
    compile(lua, source, name);
    if (state.checks_loops) {
        lua_pop(lua, 1);
        compile(lua, with_loop_checks(source), name);
    }
    state.push_field(lua, "globals");
    lua_setfenv(lua, -2);
}

[[noreturn]] void refuse_side(Side needed, Side now) {
    if (now == Side::load)
        throw BadInput("it cannot be called as the game loads",
                       needed == Side::view ? "call it in events.on(\"draw\")"
                                            : "call it in an event, such as events.on(\"start\")");
    if (needed == Side::load)
        throw BadInput("it defines a part of the game",
                       "call it at the top level of a file, not in an event");
    if (now == Side::view)
        throw BadInput("drawing may only read the game", "use input.send, and change the game in that event");
    throw BadInput("the rules cannot draw or see the screen",
                   "call it in events.on(\"draw\"); for input, they have player:pressed and player:down");
}

void require_side(Side needed, Side now) {
    if (!overlap(needed, now)) refuse_side(needed, now);
}

std::string said_of(const std::string& name, const std::exception& error) {
    return name.empty() ? error.what() : name + ": " + error.what();
}

/// Turns a C++ exception into a Lua error. errors.lua finds the line to blame.
template <class Body>
int guarded(lua_State* lua, const std::string& name, Body body) {
    struct Running {
        State& state;
        lua_State* before;
        ~Running() { state.running = before; }
    };
    try {
        State& state = State::of(lua);
        const Running running{state, std::exchange(state.running, lua)};
        return body();
    } catch (const ScriptError& error) {
        Stack(lua).push_string(error.what());
    } catch (const std::exception& error) {
        State::of(lua).push_field(lua, "blame");
        Stack(lua).push_string(said_of(name, error));
        lua_call(lua, 1, 1);
    }
    return lua_error(lua);
}

int load_file(lua_State* lua) {
    return guarded(lua, "require", [&] {
        const std::string path(Value(lua, 1).string());
        compile_sandboxed(lua, State::of(lua).read(path), path);
        return 1;
    });
}

int load_text(lua_State* lua) {
    return guarded(lua, "console", [&] {
        compile_sandboxed(lua, Value(lua, 1).string(), "console");
        return 1;
    });
}

int is_stopped(lua_State* lua) {
    Stack(lua).push_boolean(State::of(lua).guard->stopped());
    return 1;
}

int verdict(lua_State* lua) {
    Stack(lua).push_string(State::of(lua).guard->verdict());
    return 1;
}

int is_suspicious(State* state) {
    return state->guard->suspicious() ? 1 : 0;
}

int call_binding(lua_State* lua) {
    const auto& [state, binding] = *static_cast<State::Installed*>(lua_touserdata(lua, lua_upvalueindex(1)));
    return guarded(lua, binding.name, [lua, now = state->side, &called = binding] {
        require_side(called.side, now);
        return called.call(lua);
    });
}

int call_hot(State::Installed* installed) {
    State& state = *installed->state;
    try {
        require_side(installed->binding.side, state.side);
        installed->binding.hot_call(state.slots.data());
        return 0;
    } catch (const std::exception& error) {
        state.hot_error = said_of(installed->binding.name, error);
        state.slots[0].text = state.hot_error.c_str();
        return 1;
    }
}

/// Checks the side and the arguments of a call to a library's function.
int check_call(lua_State* lua) {
    const auto& function = *static_cast<FunctionDoc*>(lua_touserdata(lua, lua_upvalueindex(1)));
    return guarded(lua, function.name, [&] {
        const State& state = State::of(lua);
        require_side(function.side, state.side);
        int index = 0;
        for (const ItemDoc& parameter : function.parameters)
            blaming([&] { return parameter.name; },
                    [&] { check_type(Value(lua, ++index), parameter.type, state.reference); });
        return 0;
    });
}

void run_engine_script(State& state, const EmbeddedFile& file) {
    compile(state.lua, file.bytes, fmt::format("[engine]/{}", file.name));
    lua_rawgeti(state.lua, LUA_REGISTRYINDEX, state.engine);
    state.call(1, 0);
}

/// Pushes the table that holds a function, and then its key.
void push_place(State& state, const std::string& path) {
    lua_rawgeti(state.lua, LUA_REGISTRYINDEX, state.engine);
    const size_t dot = path.rfind('.');
    if (dot != path.npos) luaL_findtable(state.lua, -1, path.substr(0, dot).c_str(), 0);
    Stack(state.lua).push_string(path.substr(dot + 1));
}

void install(State& state, const Binding& binding) {
    lua_State* lua = state.lua;
    const StackGuard guard(lua);
    push_place(state, binding.path);
    State::Installed* installed = &state.bindings.emplace_back(State::Installed{&state, binding});
    if (binding.hot_call) {
        state.push_field(lua, "make_hot_call");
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

void add_checks(State& state, FunctionDoc& function) {
    lua_State* lua = state.lua;
    const StackGuard guard(lua);
    push_place(state, "globals." + function.name);
    state.push_field(lua, "with_checks");
    lua_pushvalue(lua, -2);
    lua_rawget(lua, -4);
    lua_pushlightuserdata(lua, &function);
    lua_pushcclosure(lua, check_call, 1);
    state.call(2, 1);
    Stack(lua).store();
}

}  // namespace

State::State(Limits limits) : lua(luaL_newstate()), running(lua), checks_loops(limits.seconds > 0) {
    guard = std::make_unique<Guard>(lua, limits);
    luaL_openlibs(lua);
    lua_pushlightuserdata(lua, this);
    lua_setfield(lua, LUA_REGISTRYINDEX, state_key);

    lua_newtable(lua);
    for (const auto& [name, address] : std::initializer_list<std::pair<const char*, void*>>{
             {"state", this},
             {"slots", slots.data()},
             {"call_hot", reinterpret_cast<void*>(&call_hot)},
             {"is_suspicious", reinterpret_cast<void*>(&is_suspicious)}}) {
        lua_pushlightuserdata(lua, address);
        lua_setfield(lua, -2, name);
    }
    const std::array<luaL_Reg, 5> functions{{{"load_file", load_file},
                                             {"load_text", load_text},
                                             {"is_stopped", is_stopped},
                                             {"verdict", verdict},
                                             {}}};
    luaL_register(lua, nullptr, functions.data());
    engine = luaL_ref(lua, LUA_REGISTRYINDEX);
    for (const char* name : {"errors", "vec3", "objects", "hot_calls", "sandbox", "order"})
        run_engine_script(*this, *find_file(engine_scripts(), fmt::format("lua/{}.lua", name)));
}

State::~State() {
    guard.reset();
    lua_close(lua);
}

State& State::of(lua_State* thread) {
    lua_getfield(thread, LUA_REGISTRYINDEX, state_key);
    void* state = lua_touserdata(thread, -1);
    lua_pop(thread, 1);
    return *static_cast<State*>(state);
}

void State::push_field(lua_State* thread, const char* name) const {
    lua_rawgeti(thread, LUA_REGISTRYINDEX, engine);
    lua_getfield(thread, -1, name);
    lua_remove(thread, -2);
}

void State::call(int arguments, int results) {
    lua_State* thread = running;
    const int handler = lua_gettop(thread) - arguments;
    push_field(thread, "trace");
    lua_insert(thread, handler);
    const int status = lua_pcall(thread, arguments, results, handler);
    lua_remove(thread, handler);
    const std::string message = status == 0 ? "" : pop_message(thread);
    // Also if the script has caught the error, or LuaJIT has worded it.
    if (guard->stopped())
        throw Runaway(message.find(guard->verdict()) == message.npos ? guard->verdict() : message);
    if (status != 0) throw ScriptError(message);
}

Script::Turn::Turn(State& state, Side side, bool timed)
    : state_(state), side_(std::exchange(state.side, side)), timed_(state.guard->watch(timed)) {}

Script::Turn::~Turn() {
    state_.side = side_;
    state_.guard->watch(timed_);
}

Script::Script(const Api& api, FileReader read, Limits limits) : state_(std::make_shared<State>(limits)) {
    state_->read = std::move(read);
    state_->reference = api.reference();
    for (const Binding& binding : api.bindings()) install(*state_, binding);
    for (const EmbeddedFile& library : api.libraries()) run_engine_script(*state_, library);
    for (FunctionDoc& function : state_->reference.functions)
        if (std::ranges::count(api.bindings(), function.name, &Binding::name) == 0)
            add_checks(*state_, function);
}

void Script::run(std::string_view source, const std::string& name, Side side) {
    const Turn turn(*state_, side, true);
    const StackGuard guard(state_->running);
    compile_sandboxed(state_->running, source, name);
    if (state_->checks_loops) state_->push_field(state_->running, "check");
    state_->call(state_->checks_loops ? 1 : 0, 0);
}

void Script::require(const std::string& module) {
    hook("require", Side::any, module);
}

void Script::off_the_clock(const std::function<void()>& work) {
    const Turn turn(*state_, state_->side, false);
    work();
}

void Script::pardon() {
    state_->guard->pardon();
    lua_gc(state_->lua, LUA_GCCOLLECT, 0);
}

Side Script::side() const {
    return state_->side;
}

Function Script::find_hook(const char* name) {
    const StackGuard guard(state_->running);
    state_->push_field(state_->running, "hooks");
    lua_getfield(state_->running, -1, name);
    return Function(Value(state_->running, -1));
}

}  // namespace script
}  // namespace gloam
