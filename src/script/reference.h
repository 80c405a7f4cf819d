#pragma once

#include <map>
#include <string>
#include <vector>

namespace gloam::script {

/// A parameter, a result or a field. `type` is in LuaLS's notation.
struct ItemDoc {
    std::string name;
    std::string doc;
    std::string type;
};

struct RecordDoc {
    std::string doc;
    std::vector<ItemDoc> fields;
    bool is_list = false;
};

/// A set of the times at which a script runs: as its files load, in a tick, and while it draws. A function
/// may be called only on its side, which is what keeps a reload from doubling things and a replay true.
enum class Side : uint8_t {
    load = 1,
    rules = 2,
    view = 4,
    setup = load | rules,
    read = rules | view,
    any = load | rules | view
};

inline bool overlap(Side a, Side b) {
    return (static_cast<int>(a) & static_cast<int>(b)) != 0;
}

/// As an annotation names it.
std::string_view name_of(Side side);

struct FunctionDoc {
    /// `table.function`, or `Entity:method`.
    std::string name;
    Side side = Side::rules;
    std::string doc;
    std::string example;
    std::vector<ItemDoc> parameters;
    std::vector<ItemDoc> results;
};

/// All that the declarations say about the Lua API.
struct Reference {
    /// What each table of functions is for, in the order of the page.
    std::vector<std::pair<std::string, std::string>> topics;
    std::vector<FunctionDoc> functions;
    std::map<std::string, RecordDoc> records;

    std::string markdown() const;
    /// Definitions for the Lua language server.
    std::string stubs() const;
};

}  // namespace gloam::script
