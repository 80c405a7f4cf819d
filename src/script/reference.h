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

/// Rules change the game. The view only shows it.
enum class Side : uint8_t { rules, view };

struct FunctionDoc {
    std::string name;
    Side side = Side::rules;
    std::string doc;
    std::string example;
    std::vector<ItemDoc> parameters;
    std::vector<ItemDoc> results;
};

/// All that the declarations say about the Lua API.
struct Reference {
    std::vector<FunctionDoc> functions;
    std::map<std::string, RecordDoc> records;

    std::string markdown() const;
    /// Definitions for the Lua language server.
    std::string stubs() const;
};

}  // namespace gloam::script
