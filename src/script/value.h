#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/error.h"
#include "core/math.h"

struct lua_State;

namespace gloam::script {

/// What scripts call the tables that stand for things of the engine (lua/objects.lua).
inline constexpr std::string_view object_class = "Entity";

/// An error that has come out of Lua, and so has its place already.
class ScriptError : public BadInput {
public:
    explicit ScriptError(const std::string& message) : BadInput(message) {}
};

/// A value that can be saved or sent: numbers, strings, booleans, vectors, entities and tables of them.
struct Plain {
    std::string json = "null";
    /// The first thing in it that was not plain, and so is nil in `json`.
    std::string left_out;
};

/// Pushes values on to a Lua stack.
class Stack {
public:
    explicit Stack(lua_State* lua) : lua_(lua) {}

    void push_nil() const;
    void push_boolean(bool value) const;
    void push_number(double value) const;
    void push_string(std::string_view value) const;
    void push_vector(dvec3 value) const;
    /// Nil for zero.
    void push_object(uint32_t id) const;
    void push_plain(const Plain& plain) const;
    void push_table() const;
    /// Pops a value and a key, and stores them in the table beneath.
    void store() const;

private:
    lua_State* lua_;
};

class Value;

/// A Lua function that C++ keeps. It keeps its whole Lua state alive too.
class Function {
public:
    explicit Function(const Value& value);
    /// `push` gives the arguments, and `use` is shown the first result. Throws ScriptError.
    void call(const std::function<void(Stack)>& push, const std::function<void(const Value&)>& use) const;

private:
    struct Reference;
    std::shared_ptr<Reference> reference_;
};

/// A value on a Lua stack. Reading it as what it is not throws BadInput.
class Value {
public:
    Value(lua_State* lua, int index);

    bool is_nil() const;
    bool is_string() const;
    /// Lua's name for its type, or `Vec3`, `Noise` or `Entity`.
    std::string_view type_name() const;
    bool boolean() const;
    double number() const;
    std::string_view string() const;
    dvec3 vector() const;
    uint32_t object() const;
    Plain plain() const;
    void for_each_element(const std::function<void(const Value&)>& visit) const;
    /// With `beside_items`, the table is a list as well, and its items are passed over.
    void for_each_field(const std::function<void(std::string_view, const Value&)>& visit,
                        bool beside_items = false) const;

    /// Throws: this value is not `wanted`, such as "a number".
    [[noreturn]] void reject(std::string_view wanted) const;

private:
    friend class Function;
    void expect(int type, std::string_view wanted) const;

    lua_State* lua_;
    int index_;
};

}  // namespace gloam::script
