#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/math.h"

struct lua_State;

namespace gloam::script {

/// Pushes values on to a Lua stack.
class Stack {
public:
    explicit Stack(lua_State* lua) : lua_(lua) {}

    void push_nil() const;
    void push_boolean(bool value) const;
    void push_number(double value) const;
    void push_string(std::string_view value) const;
    void push_vector(dvec3 value) const;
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
    /// `push` gives the arguments, and `use` is shown the first result. Throws BadInput on a Lua error.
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
    bool boolean() const;
    double number() const;
    std::string_view string() const;
    dvec3 vector() const;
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
