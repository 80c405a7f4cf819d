#include "script/value.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "core/error.h"
#include "script/state.h"

namespace gloam::script {

void Stack::push_nil() const {
    lua_pushnil(lua_);
}
void Stack::push_boolean(bool value) const {
    lua_pushboolean(lua_, value ? 1 : 0);
}
void Stack::push_number(double value) const {
    lua_pushnumber(lua_, value);
}
void Stack::push_string(std::string_view value) const {
    lua_pushlstring(lua_, value.data(), value.size());
}
void Stack::push_table() const {
    lua_newtable(lua_);
}
void Stack::store() const {
    lua_rawset(lua_, -3);
}

void Stack::push_vector(dvec3 value) const {
    State::of(lua_).push_field(lua_, "vec3");
    for (int axis = 0; axis < 3; ++axis) push_number(value[axis]);
    lua_call(lua_, 3, 1);
}

void Stack::push_object(uint32_t id) const {
    State::of(lua_).push_field(lua_, "object");
    push_number(id);
    lua_call(lua_, 1, 1);
}

struct Function::Reference {
    Reference(lua_State* lua, int index) : state(State::of(lua).shared_from_this()) {
        lua_pushvalue(lua, index);
        id = luaL_ref(lua, LUA_REGISTRYINDEX);
    }
    Reference(const Reference&) = delete;
    Reference& operator=(const Reference&) = delete;
    ~Reference() { luaL_unref(state->running, LUA_REGISTRYINDEX, id); }

    std::shared_ptr<State> state;
    int id;
};

Function::Function(const Value& value) {
    value.expect(LUA_TFUNCTION, "a function");
    reference_ = std::make_shared<Reference>(value.lua_, value.index_);
}

void Function::call(const std::function<void(Stack)>& push,
                    const std::function<void(const Value&)>& use) const {
    lua_State* lua = reference_->state->running;
    const StackGuard guard(lua);
    lua_rawgeti(lua, LUA_REGISTRYINDEX, reference_->id);
    const int function = lua_gettop(lua);
    push(Stack(lua));
    reference_->state->call(lua_gettop(lua) - function, 1);
    use(Value(lua, -1));
}

Value::Value(lua_State* lua, int index)
    : lua_(lua), index_(index < 0 ? lua_gettop(lua) + index + 1 : index) {}

bool Value::is_nil() const {
    return lua_isnoneornil(lua_, index_);
}
bool Value::is_string() const {
    return lua_type(lua_, index_) == LUA_TSTRING;
}

bool Value::boolean() const {
    expect(LUA_TBOOLEAN, "true or false");
    return lua_toboolean(lua_, index_) != 0;
}

double Value::number() const {
    expect(LUA_TNUMBER, "a number");
    return lua_tonumber(lua_, index_);
}

std::string_view Value::string() const {
    expect(LUA_TSTRING, "a string");
    size_t length = 0;
    const char* text = lua_tolstring(lua_, index_, &length);
    return {text, length};
}

std::string_view Value::type_name() const {
    constexpr int cdata = 10;
    const int type = lua_type(lua_, index_);
    if (type != LUA_TTABLE && type != cdata) return is_nil() ? "nil" : lua_typename(lua_, type);
    const StackGuard guard(lua_);
    if (type == LUA_TTABLE) {
        const bool named = luaL_getmetafield(lua_, index_, "__metatable") != 0 && Value(lua_, -1).is_string();
        for (const std::string_view name : {object_class, std::string_view("Noise")})
            if (named && Value(lua_, -1).string() == name) return name;
        return "table";
    }
    State::of(lua_).push_field(lua_, "is_vec3");
    lua_pushvalue(lua_, index_);
    lua_call(lua_, 1, 1);
    return lua_toboolean(lua_, -1) != 0 ? "Vec3" : "64-bit number";
}

dvec3 Value::vector() const {
    if (type_name() != "Vec3") reject("a vec3");
    return *static_cast<const dvec3*>(lua_topointer(lua_, index_));
}

uint32_t Value::object() const {
    if (type_name() != object_class) reject("an entity");
    const StackGuard guard(lua_);
    lua_getfield(lua_, index_, "id");
    return Lua<uint32_t>::read(Value(lua_, -1));
}

void Value::for_each_element(const std::function<void(const Value&)>& visit) const {
    expect(LUA_TTABLE, "a list");
    for (int i = 1; i <= static_cast<int>(lua_objlen(lua_, index_)); ++i) {
        const StackGuard guard(lua_);
        lua_rawgeti(lua_, index_, i);
        blaming([&] { return fmt::format("item {}", i); }, [&] { visit(Value(lua_, -1)); });
    }
}

void Value::for_each_field(const std::function<void(std::string_view, const Value&)>& visit,
                           bool beside_items) const {
    expect(LUA_TTABLE, "a table");
    const StackGuard guard(lua_);
    for (lua_pushnil(lua_); lua_next(lua_, index_) != 0; lua_pop(lua_, 1)) {
        const Value key(lua_, -2);
        if (!key.is_string() && beside_items) continue;
        if (!key.is_string())
            throw BadInput("the table has an item with no name", "write each as name = value");
        blaming([&] { return key.string(); }, [&] { visit(key.string(), Value(lua_, -1)); });
    }
}

void Value::reject(std::string_view wanted) const {
    const std::string type = absl::AsciiStrToLower(std::string(type_name()));
    const std::string given = is_nil() ? "nothing" : fmt::format("{} {}", type[0] == 'e' ? "an" : "a", type);
    throw BadInput(fmt::format("{} was given", given), fmt::format("give {}", wanted));
}

void Value::expect(int type, std::string_view wanted) const {
    if (lua_type(lua_, index_) != type) reject(wanted);
}

}  // namespace gloam::script
