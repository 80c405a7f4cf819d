#pragma once

#include <tuple>

#include "script/types.h"

namespace gloam::script {

/// A C++ function, ready to be installed in a Lua state.
struct Binding {
    std::string name;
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

    /// `name` is `table.function`.
    Declaration function(std::string name, Side side);

    const std::vector<Binding>& bindings() const { return bindings_; }
    const Reference& reference() const { return reference_; }

private:
    std::vector<Binding> bindings_;
    Reference reference_;
};

class Api::Declaration {
public:
    Declaration(Api& api, std::string name, Side side) : api_(api), doc_{std::move(name), side} {}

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
    void describe(std::vector<ItemDoc>& items, std::tuple<T...>* /*types*/) {
        if (items.size() != sizeof...(T))
            throw std::logic_error(doc_.name + " documents more or less than it has");
        [[maybe_unused]] size_t next = 0;
        ((items[next++].type = Lua<T>::type(api_.reference_)), ...);
    }

    template <class... T>
    static std::string kinds(std::tuple<T...>* /*types*/) {
        return (std::string() + ... + (Lua<T>::slot_kind + std::string(" ")));
    }

    template <bool hot, class Body, class Result, class... Parameters>
    void add(const Body& body, std::function<Result(Parameters...)>* /*signature*/) {
        using Arguments = std::tuple<std::decay_t<Parameters>...>;
        using Results = decltype(results_of(body, std::declval<Arguments>()));
        describe(doc_.parameters, static_cast<Arguments*>(nullptr));
        describe(doc_.results, static_cast<Results*>(nullptr));

        Binding binding{doc_.name};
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
        api_.reference_.functions.push_back(std::move(doc_));
    }

    Api& api_;
    FunctionDoc doc_;
};

inline Api::Declaration Api::function(std::string name, Side side) {
    return {*this, std::move(name), side};
}

}  // namespace gloam::script
