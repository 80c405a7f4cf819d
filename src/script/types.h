#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <concepts>
#include <limits>
#include <optional>
#include <utility>

#include "core/error.h"
#include "core/text.h"
#include "script/reference.h"
#include "script/value.h"

namespace gloam::script {

/// Where a hot call's arguments and results are left (lua/hot_calls.lua).
struct Slot {
    double number;
    const char* text;
    size_t length;
};

/// Throws BadInput unless `value` lies between the two.
inline double in_range(double value, double low, double high) {
    if (value < low || value > high)
        throw BadInput(fmt::format("{} was given", value),
                       fmt::format("give a number from {} to {}", low, high));
    return value;
}

/// How a C++ type crosses to and from Lua. A specialisation has `type`, and whichever of `read` and
/// `push` it supports. For hot calls it has `slot_kind`, `take` and `give`.
template <class T>
struct Lua;

template <>
struct Lua<bool> {
    static std::string type(Reference&) { return "boolean"; }
    static bool read(const Value& value) { return value.boolean(); }
    static void push(Stack stack, bool value) { stack.push_boolean(value); }
    static constexpr const char* slot_kind = "boolean";
    static bool take(Slot*& slot) { return slot++->number != 0; }
    static void give(Slot*& slot, bool value) { slot++->number = value ? 1 : 0; }
};

template <class T>
    requires std::integral<T> || std::floating_point<T>
struct Lua<T> {
    static std::string type(Reference&) { return std::integral<T> ? "integer" : "number"; }
    static T read(const Value& value) { return checked(value.number()); }
    static void push(Stack stack, T value) { stack.push_number(value); }
    static constexpr const char* slot_kind = "number";
    static T take(Slot*& slot) { return checked(slot++->number); }
    static void give(Slot*& slot, T value) { slot++->number = value; }

    static T checked(double number) {
        using Limits = std::numeric_limits<T>;
        if (number >= Limits::lowest() && number <= Limits::max() &&
            (!std::integral<T> || static_cast<T>(number) == number))
            return static_cast<T>(number);
        refuse(number);
    }

    /// Apart, so that the check above is small enough to inline.
    [[noreturn]] static void refuse(double number) {
        using Limits = std::numeric_limits<T>;
        throw BadInput(fmt::format("{} was given", number),
                       std::integral<T>
                           ? fmt::format("give a whole number from {} to {}", Limits::lowest(), Limits::max())
                           : "give a finite number");
    }
};

/// As an argument it lasts for the call. As a result it must outlast the call.
template <>
struct Lua<std::string_view> {
    static std::string type(Reference&) { return "string"; }
    static std::string_view read(const Value& value) { return value.string(); }
    static void push(Stack stack, std::string_view value) { stack.push_string(value); }
    static constexpr const char* slot_kind = "string";
    static std::string_view take(Slot*& slot) {
        const Slot taken = *slot++;
        return {taken.text, taken.length};
    }
    static void give(Slot*& slot, std::string_view value) { *slot++ = {0, value.data(), value.size()}; }
};

/// A result that is always the same text for the same number, which spares Lua from hashing it again.
struct Name {
    uint32_t number;
    std::string_view text;
};

template <>
struct Lua<Name> {
    static std::string type(Reference&) { return "string"; }
    static void push(Stack stack, Name value) { stack.push_string(value.text); }
    static constexpr const char* slot_kind = "name";
    static void give(Slot*& slot, Name value) {
        *slot++ = {static_cast<double>(value.number), value.text.data(), value.text.size()};
    }
};

template <>
struct Lua<Plain> {
    static std::string type(Reference&) { return "any"; }
    static Plain read(const Value& value) { return value.plain(); }
    static void push(Stack stack, const Plain& value) { stack.push_plain(value); }
};

/// Base of the specialisation for the id that an object stands for.
template <class Id>
struct Object {
    static std::string type(Reference&) { return std::string(object_class); }
    static Id read(const Value& value) { return Id{value.object()}; }
    static void push(Stack stack, Id id) { stack.push_object(static_cast<uint32_t>(id)); }
    static constexpr const char* slot_kind = "object";
    static Id take(Slot*& slot) { return Id{Lua<uint32_t>::take(slot)}; }
    static void give(Slot*& slot, Id id) { slot++->number = static_cast<uint32_t>(id); }
};

/// An id says for itself that it is one, so that every module which binds it agrees.
template <class Id>
    requires(is_object(Id()))
struct Lua<Id> : Object<Id> {};

template <>
struct Lua<std::string> {
    static std::string type(Reference&) { return "string"; }
    static std::string read(const Value& value) { return std::string(value.string()); }
    static void push(Stack stack, const std::string& value) { stack.push_string(value); }
};

/// A vector of whole numbers is rounded down.
template <class T>
struct Lua<glm::vec<3, T>> {
    using Vector = glm::vec<3, T>;
    static std::string type(Reference&) { return "Vec3"; }
    static Vector read(const Value& value) { return checked(value.vector()); }
    static void push(Stack stack, Vector value) { stack.push_vector(value); }
    static constexpr const char* slot_kind = "vec3";
    static Vector take(Slot*& slot) {
        const Slot* first = std::exchange(slot, slot + 3);
        return checked({first[0].number, first[1].number, first[2].number});
    }
    static void give(Slot*& slot, Vector value) {
        for (int axis = 0; axis < 3; ++axis) slot++->number = value[axis];
    }

    static Vector checked(dvec3 given) {
        return {coordinate(given.x), coordinate(given.y), coordinate(given.z)};
    }

    static T coordinate(double number) {
        if constexpr (std::integral<T>) {
            if (!(number >= std::numeric_limits<T>::lowest() && number <= std::numeric_limits<T>::max()))
                Lua<T>::refuse(number);
            return floor_to<T>(number);
        } else {
            return Lua<T>::checked(number);
        }
    }
};

template <class T>
struct Lua<std::optional<T>> {
    static std::string type(Reference& reference) { return Lua<T>::type(reference) + "?"; }
    static std::optional<T> read(const Value& value) {
        return value.is_nil() ? std::nullopt : std::optional(Lua<T>::read(value));
    }
    static void push(Stack stack, const std::optional<T>& value) {
        value ? Lua<T>::push(stack, *value) : stack.push_nil();
    }
};

template <class T>
struct Lua<std::vector<T>> {
    static std::string type(Reference& reference) { return Lua<T>::type(reference) + "[]"; }
    static std::vector<T> read(const Value& value) {
        std::vector<T> list;
        value.for_each_element([&](const Value& element) { list.push_back(Lua<T>::read(element)); });
        return list;
    }
    static void push(Stack stack, const std::vector<T>& list) {
        stack.push_table();
        for (size_t i = 0; i < list.size(); ++i) {
            stack.push_number(static_cast<double>(i + 1));
            Lua<T>::push(stack, list[i]);
            stack.store();
        }
    }
};

template <class T>
struct Lua<std::map<std::string, T>> {
    static std::string type(Reference& reference) {
        return fmt::format("table<string, {}>", Lua<T>::type(reference));
    }
    static std::map<std::string, T> read(const Value& table) {
        std::map<std::string, T> map;
        table.for_each_field(
            [&](std::string_view key, const Value& value) { map.emplace(key, Lua<T>::read(value)); });
        return map;
    }
    static void push(Stack stack, const std::map<std::string, T>& map) {
        stack.push_table();
        for (const auto& [key, value] : map) {
            stack.push_string(key);
            Lua<T>::push(stack, value);
            stack.store();
        }
    }
};

template <class Result, class... Arguments>
struct Lua<std::function<Result(Arguments...)>> {
    static std::string type(Reference& reference) {
        std::vector<std::string> parameters;
        (parameters.push_back(
             fmt::format("{:c}: {}", 'a' + parameters.size(), Lua<std::decay_t<Arguments>>::type(reference))),
         ...);
        if constexpr (std::is_void_v<Result>)
            return fmt::format("(fun({}))", fmt::join(parameters, ", "));
        else
            return fmt::format("(fun({}): {})", fmt::join(parameters, ", "), Lua<Result>::type(reference));
    }
    static std::function<Result(Arguments...)> read(const Value& value) { return wrap(Function(value)); }
    static std::function<Result(Arguments...)> wrap(const Function& function) {
        return [function](Arguments... arguments) {
            const auto push = [&]([[maybe_unused]] Stack stack) {
                (Lua<std::decay_t<Arguments>>::push(stack, arguments), ...);
            };
            if constexpr (std::is_void_v<Result>) {
                function.call(push, [](const Value&) {});
            } else {
                Result result{};
                function.call(push, [&](const Value& returned) { result = Lua<Result>::read(returned); });
                return result;
            }
        };
    }
};

/// Base of the specialisation for an enum, which adds `names`: those of the enumerators, in order.
template <class Enum>
struct Choice {
    static std::string type(Reference&) {
        return fmt::format("\"{}\"", fmt::join(Lua<Enum>::names, "\"|\""));
    }
    static void push(Stack stack, Enum value) {
        stack.push_string(Lua<Enum>::names.at(static_cast<size_t>(value)));
    }
    static Enum read(const Value& value) {
        const auto& names = Lua<Enum>::names;
        const auto found = std::ranges::find(names, value.string());
        if (found != names.end()) return static_cast<Enum>(found - names.begin());
        throw BadInput(fmt::format("'{}' was given", value.string()),
                       fmt::format("give one of {}", fmt::join(names, ", ")));
    }
};

/// An enum may bring its own names, where several modules bind it.
template <class Enum>
    requires requires(Enum value) { names_of(value); }
struct Lua<Enum> : Choice<Enum> {
    static constexpr auto names = names_of(Enum());
};

/// The fields of a table that is read into a T. Each may be left out.
template <class T>
class Fields {
public:
    /// `is_list` says that the table also holds numbers, in order.
    Fields(std::string name, std::string doc, bool is_list = false)
        : name_(std::move(name)), doc_(std::move(doc)), is_list_(is_list) {}

    /// `assign(T&, Given)` stores the field.
    template <class Given, class Assign>
    Fields& add(std::string name, Assign assign, std::string doc) {
        names_.push_back(std::move(name));
        fields_.push_back({std::move(doc), &Lua<Given>::type, [assign](T& record, const Value& value) {
                               assign(record, Lua<Given>::read(value));
                           }});
        return *this;
    }
    template <class Member, class Owner>
    Fields& add(std::string name, Member Owner::* member, std::string doc) {
        return add<Member>(
            std::move(name), [member](T& record, Member given) { record.*member = std::move(given); },
            std::move(doc));
    }
    template <class Member>
    Fields& add(std::string name, Member T::* member, double low, double high, std::string doc) {
        return add<double>(
            std::move(name), [=](T& record, double given) { record.*member = in_range(given, low, high); },
            std::move(doc));
    }
    /// A field of a table that is given to Lua. `get` is a member or a function of a T.
    template <class Get>
    Fields& result(std::string name, Get get, std::string doc) {
        using Given = std::decay_t<std::invoke_result_t<Get, const T&>>;
        names_.push_back(std::move(name));
        fields_.push_back({std::move(doc), &Lua<Given>::type, {}, [get](Stack stack, const T& record) {
                               Lua<Given>::push(stack, std::invoke(get, record));
                           }});
        return *this;
    }

    std::string describe(Reference& reference) const {
        RecordDoc record{doc_};
        for (size_t i = 0; i < fields_.size(); ++i) {
            const std::string type = fields_[i].type(reference);
            record.fields.push_back(
                {names_[i], fields_[i].doc, fields_[i].push || type.ends_with('?') ? type : type + '?'});
        }
        record.is_list = is_list_;
        reference.records[name_] = std::move(record);
        return name_;
    }

    T read(const Value& table) const {
        T record{};
        table.for_each_field(
            [&](std::string_view name, const Value& value) {
                const size_t index = std::ranges::find(names_, name) - names_.begin();
                if (index == names_.size()) reject_field(name, names_);
                fields_[index].read(record, value);
            },
            is_list_);
        return record;
    }

    void push(Stack stack, const T& record) const {
        stack.push_table();
        for (size_t i = 0; i < fields_.size(); ++i) {
            stack.push_string(names_[i]);
            fields_[i].push(stack, record);
            stack.store();
        }
    }

private:
    struct Field {
        std::string doc;
        std::string (*type)(Reference&);
        std::function<void(T&, const Value&)> read;
        std::function<void(Stack, const T&)> push;
    };

    std::string name_;
    std::string doc_;
    bool is_list_;
    std::vector<std::string> names_;
    std::vector<Field> fields_;
};

/// Base of the specialisation for a struct, which adds `static Fields<T> fields()`.
template <class T>
struct Record {
    static std::string type(Reference& reference) { return declared().describe(reference); }
    static T read(const Value& value) { return declared().read(value); }
    static void push(Stack stack, const T& record) { declared().push(stack, record); }

private:
    static const Fields<T>& declared() {
        static const Fields<T> once = Lua<T>::fields();
        return once;
    }
};

}  // namespace gloam::script
