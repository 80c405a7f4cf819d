#pragma once

#include <tuple>

#include "core/embedded.h"
#include "script/types.h"

namespace gloam::script {

/// A C++ function, ready to be installed in a Lua state.
struct Binding {
    std::string name;
    /// Where it goes, from the table that the engine's own Lua shares.
    std::string path;
    Side side;
    /// Reads the arguments from the stack, and returns how many results it pushed.
    std::function<int(lua_State*)> call;
    /// Empty unless the function is hot.
    std::function<void(Slot*)> hot_call;
    std::string parameter_kinds;
    std::string result_kinds;
};

/// A set of bindings and their documentation, each declared once:
///
///     api.function("world.get_block", Side::rules)
///         .doc("...").param("at", "...").result("name", "...").example("...")
///         .bind([&](BlockPos at) -> std::string_view { ... });
class Api {
public:
    class Declaration;

    /// Says what a table of functions is for.
    void topic(std::string table, std::string doc) {
        reference_.topics.emplace_back(std::move(table), std::move(doc));
    }
    /// `name` is `table.function`, or `Entity:method`, whose body takes the entity before its parameters.
    Declaration function(std::string name, Side side);
    /// One that only libraries can call, as `engine.name`. It needs no documentation.
    Declaration internal(const std::string& name);
    /// A field of every entity. `get` takes the entity, and `set`, which may be null, a value as well.
    template <class Get, class Set>
    void property(const std::string& name, std::string doc, const Get& get, const Set& set);
    /// A part of the API that is written in Lua, and declared by its annotations (annotations.h).
    void library(EmbeddedFiles files, std::string_view name);

    const std::vector<Binding>& bindings() const { return bindings_; }
    const std::vector<EmbeddedFile>& libraries() const { return libraries_; }
    const Reference& reference() const { return reference_; }

private:
    std::vector<Binding> bindings_;
    std::vector<EmbeddedFile> libraries_;
    Reference reference_;
};

class Api::Declaration {
public:
    /// With a `hidden_path` it is installed there, and left out of the reference.
    Declaration(Api& api, std::string name, Side side, std::string hidden_path = {})
        : api_(api), doc_{std::move(name), side}, hidden_path_(std::move(hidden_path)) {}

    Declaration& doc(std::string text) {
        doc_.doc = std::move(text);
        return *this;
    }
    Declaration& param(std::string name, std::string text) {
        doc_.parameters.push_back({std::move(name), std::move(text)});
        return *this;
    }
    Declaration& result(std::string name, std::string text) {
        doc_.results.push_back({std::move(name), std::move(text)});
        return *this;
    }
    /// The tests run it.
    Declaration& example(std::string lua) {
        doc_.example = std::move(lua);
        return *this;
    }

    /// The types of `body` give the checks and the stub. It returns several results as a tuple.
    template <class Body>
    void bind(const Body& body) {
        add<false>(body, static_cast<decltype(std::function(body))*>(nullptr));
    }
    /// For functions that are called in inner loops. `body` must not call back into this Lua state.
    template <class Body>
    void bind_hot(const Body& body) {
        add<true>(body, static_cast<decltype(std::function(body))*>(nullptr));
    }

private:
    template <class T>
    static std::tuple<T> as_tuple(T value) {
        return {std::move(value)};
    }
    template <class... T>
    static std::tuple<T...> as_tuple(std::tuple<T...> values) {
        return values;
    }

    template <class Body, class Arguments>
    static auto results_of(const Body& body, Arguments arguments) {
        if constexpr (std::is_void_v<decltype(std::apply(body, std::move(arguments)))>) {
            std::apply(body, std::move(arguments));
            return std::tuple();
        } else {
            return as_tuple(std::apply(body, std::move(arguments)));
        }
    }

    template <class... T>
    std::vector<std::string> types(std::tuple<T...>* /*types*/) {
        Reference unused;
        return {Lua<T>::type(hidden_path_.empty() ? api_.reference_ : unused)...};
    }

    /// Completes the documentation, and returns a binding with nothing to call yet.
    Binding describe(const std::vector<std::string>& parameter_types,
                     const std::vector<std::string>& result_types);

    template <class... T>
    static std::string kinds(std::tuple<T...>* /*types*/) {
        return (std::string() + ... + (Lua<T>::slot_kind + std::string(" ")));
    }

    template <bool hot, class Body, class Result, class... Parameters>
    void add(const Body& body, std::function<Result(Parameters...)>* /*signature*/) {
        using Arguments = std::tuple<std::decay_t<Parameters>...>;
        using Results = decltype(results_of(body, std::declval<Arguments>()));
        Binding binding =
            describe(types(static_cast<Arguments*>(nullptr)), types(static_cast<Results*>(nullptr)));
        binding.call = [body, names = doc_.parameters](lua_State* lua) {
            int index = 0;
            [[maybe_unused]] const auto next = [&]<class T>(T* /*type*/) {
                const Value value(lua, ++index);
                return blaming([&] { return names[index - 1].name; }, [&] { return Lua<T>::read(value); });
            };
            std::apply([&]<class... T>(const T&... results) { (Lua<T>::push(Stack(lua), results), ...); },
                       results_of(body, Arguments{next(static_cast<std::decay_t<Parameters>*>(nullptr))...}));
            return static_cast<int>(std::tuple_size_v<Results>);
        };
        if constexpr (hot) {
            binding.hot_call = [body](Slot* slots) {
                [[maybe_unused]] Slot* in = slots;
                std::apply([&]<class... T>(const T&... results) { (Lua<T>::give(slots, results), ...); },
                           results_of(body, Arguments{Lua<std::decay_t<Parameters>>::take(in)...}));
            };
            binding.parameter_kinds = kinds(static_cast<Arguments*>(nullptr));
            binding.result_kinds = kinds(static_cast<Results*>(nullptr));
        }
        api_.bindings_.push_back(std::move(binding));
    }

    Api& api_;
    FunctionDoc doc_;
    std::string hidden_path_;
};

template <class Get, class Set>
void Api::property(const std::string& name, std::string doc, const Get& get, const Set& set) {
    using Type = typename decltype(std::function(get))::result_type;
    const std::string owner(object_class);
    const auto declare = [&](Side side, const char* table, const auto& body) {
        Declaration declaration(*this, owner + '.' + name, side, owner + table + name);
        if constexpr (requires { Lua<Type>::slot_kind; })
            declaration.bind_hot(body);
        else
            declaration.bind(body);
    };
    declare(Side::read, ".get.", get);
    if constexpr (std::is_null_pointer_v<Set>)
        doc += " It cannot be set.";
    else
        declare(Side::rules, ".set.", set);
    reference_.records[owner].fields.push_back({name, std::move(doc), Lua<Type>::type(reference_)});
}

}  // namespace gloam::script
