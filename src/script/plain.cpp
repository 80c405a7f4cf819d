// Plain values as JSON. What JSON lacks is an object with one key that starts with a dollar
// (docs/world-format.md).
#include <absl/strings/escaping.h>

#include <nlohmann/json.hpp>

#include "script/state.h"

namespace gloam::script {
namespace {

using Json = nlohmann::json;

constexpr size_t max_depth = 100;
constexpr size_t max_bytes = size_t{256} << 20;

void write_number(double number, std::string& out) {
    fmt::format_to(std::back_inserter(out),
                   fmt::runtime(std::isfinite(number) ? "{}" : R"({{"$number":"{}"}})"), number + 0.0);
}

void write_string(std::string_view text, std::string& out) {
    if (std::ranges::all_of(text, [](char letter) {
            return letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
        })) {
        out.append(1, '"').append(text).append(1, '"');
        return;
    }
    try {
        out += Json(text).dump();
    } catch (const Json::type_error&) {
        out += fmt::format(R"({{"$bytes":"{}"}})", absl::BytesToHexString({text.data(), text.size()}));
    }
}

class Writer {
public:
    Writer(lua_State* lua, Plain& plain) : lua_(lua), plain_(plain) {}

    /// The value on top of the stack.
    void write(std::string& out) {
        const Value value(lua_, -1);
        const std::string_view type = value.type_name();
        const size_t before = out.size();
        if (type == "table") return write_table(out);
        if (type == "nil")
            out += "null";
        else if (type == "boolean")
            out += value.boolean() ? "true" : "false";
        else if (type == "number")
            write_number(value.number(), out);
        else if (type == "string")
            write_string(value.string(), out);
        else if (type == object_class)
            fmt::format_to(std::back_inserter(out), R"({{"$entity":{}}})", value.object());
        else if (type == "Vec3")
            write_vector(value.vector(), out);
        else
            leave_out(fmt::format("is a {}", type), out);
        written_ += out.size() - before;
        if (written_ > max_bytes)
            throw BadInput("there is more than 256 MiB to save", "keep less in the game's state");
    }

private:
    static void write_vector(dvec3 vector, std::string& out) {
        out += R"({"$vec3":)";
        for (int axis = 0; axis < 3; ++axis) write_number(vector[axis], out += axis == 0 ? '[' : ',');
        out += "]}";
    }

    void leave_out(const std::string& why, std::string& out) {
        out += "null";
        if (plain_.left_out.empty())
            plain_.left_out =
                fmt::format("{} {}", path_.empty() ? "it" : fmt::format("{}", fmt::join(path_, ".")), why);
    }

    void write_table(std::string& out) {
        const void* address = lua_topointer(lua_, -1);
        if (std::ranges::count(open_, address) > 0) return leave_out("holds itself", out);
        if (open_.size() == max_depth) return leave_out("lies more than 100 tables deep", out);
        const StackGuard guard(lua_);
        open_.push_back(address);
        written_ += 2;
        const int table = lua_gettop(lua_);
        const auto length = static_cast<double>(lua_objlen(lua_, table));

        std::vector<std::pair<std::string, std::string>> entries;
        bool is_list = true;
        bool is_record = true;
        for (lua_pushnil(lua_); lua_next(lua_, table) != 0;) {
            auto& [key, value] = entries.emplace_back();
            const double index = lua_type(lua_, -2) == LUA_TNUMBER ? lua_tonumber(lua_, -2) : 0;
            lua_pushvalue(lua_, -2);
            write(key);
            lua_pop(lua_, 1);
            is_list = is_list && index >= 1 && index <= length && index == std::floor(index);
            is_record = is_record && key[0] == '"' && key[1] != '$';
            path_.push_back(key[0] == '"' ? std::string_view(key).substr(1, key.size() - 2) : key);
            write(value);
            path_.pop_back();
            lua_pop(lua_, 1);
            if (key == "null") entries.pop_back();
        }
        open_.pop_back();
        is_list = is_list && static_cast<double>(entries.size()) == length;
        // Shorter keys first is also the order of whole numbers.
        std::ranges::sort(entries, {}, [](const auto& entry) {
            return std::pair(entry.first.size(), std::string_view(entry.first));
        });
        write_entries(entries, is_list, is_record, out);
    }

    static void write_entries(const std::vector<std::pair<std::string, std::string>>& entries, bool is_list,
                              bool is_record, std::string& out) {
        const char* pattern = is_record ? "{0}:{1}" : "[{0},{1}]";
        const char* opening = is_record ? "{" : R"({"$pairs":[)";
        const char* closing = is_record ? "}" : "]}";
        out += is_list ? "[" : opening;
        for (const auto& [key, value] : entries) {
            if (&key != &entries[0].first) out += ',';
            fmt::format_to(std::back_inserter(out), fmt::runtime(is_list ? "{1}" : pattern), key, value);
        }
        out += is_list ? "]" : closing;
    }

    lua_State* lua_;
    Plain& plain_;
    std::vector<const void*> open_;
    std::vector<std::string_view> path_;
    size_t written_ = 0;
};

double number_of(const Json& json) {
    return json.is_number() ? json.get<double>() : std::stod(json.at("$number").get<std::string>());
}

void push_json(lua_State* lua, const Json& json, size_t depth) {
    const Stack stack(lua);
    if (depth > max_depth || lua_checkstack(lua, 8) == 0) throw std::out_of_range("it is nested too deeply");
    if (json.is_null()) return stack.push_nil();
    if (json.is_boolean()) return stack.push_boolean(json);
    if (json.is_string()) return stack.push_string(json.get_ref<const std::string&>());
    if (json.is_number() || json.contains("$number")) return stack.push_number(number_of(json));
    if (json.contains("$entity")) return stack.push_object(json["$entity"]);
    if (json.contains("$bytes"))
        return stack.push_string(absl::HexStringToBytes(json["$bytes"].get<std::string>()));
    if (const auto vector = json.find("$vec3"); vector != json.end())
        return stack.push_vector(
            {number_of(vector->at(0)), number_of(vector->at(1)), number_of(vector->at(2))});

    stack.push_table();
    const bool is_pairs = json.contains("$pairs");
    int index = 0;
    for (const auto& entry : (is_pairs ? json["$pairs"] : json).items()) {
        if (is_pairs)
            push_json(lua, entry.value().at(0), depth + 1);
        else if (json.is_array())
            stack.push_number(++index);
        else
            stack.push_string(entry.key());
        if (lua_isnil(lua, -1) || lua_rawequal(lua, -1, -1) == 0)
            throw std::out_of_range("a key is impossible");
        push_json(lua, is_pairs ? entry.value().at(1) : entry.value(), depth + 1);
        stack.store();
    }
}

}  // namespace

Plain Value::plain() const {
    const StackGuard guard(lua_);
    is_nil() ? lua_pushnil(lua_) : lua_pushvalue(lua_, index_);
    Plain plain{.json = ""};
    Writer(lua_, plain).write(plain.json);
    return plain;
}

void Stack::push_plain(const Plain& plain) const {
    try {
        push_json(lua_, Json::parse(plain.json), 0);
    } catch (const std::exception& error) {
        throw BadInput(fmt::format("the game's saved state is damaged ({})", error.what()),
                       "restore the world from a backup");
    }
}

}  // namespace gloam::script
