#include "script/loop_checks.h"

#include <absl/strings/ascii.h>

#include <algorithm>

namespace gloam::script {
namespace {

constexpr std::string_view check = " __gloam_check();";

bool is_in_name(char letter) {
    return absl::ascii_isalnum(letter) || letter == '_' || (letter & 0x80) != 0;
}

/// The length of the `[==[ ... ]==]` that `text` starts with, or zero.
size_t long_string_length(std::string_view text) {
    const size_t level = text.find_first_not_of('=', 1);
    if (!text.starts_with('[') || level == text.npos || text[level] != '[') return 0;
    const size_t end = text.find(']' + std::string(level - 1, '=') + ']');
    return end == text.npos ? text.size() : end + level + 1;
}

/// Of a comment, a string or a name. Anything else is taken a byte at a time.
size_t token_length(std::string_view text) {
    if (text.starts_with("--")) {
        const size_t block = long_string_length(text.substr(2));
        return block > 0 ? block + 2 : text.find_first_of("\r\n");
    }
    if (text[0] == '"' || text[0] == '\'') {
        size_t end = 1;
        while (end < text.size() && text[end] != text[0]) end += text[end] == '\\' ? 2 : 1;
        return end + 1;
    }
    const size_t name = std::ranges::find_if_not(text, is_in_name) - text.begin();
    return std::max({name, long_string_length(text), size_t{1}});
}

/// Whether `text` starts with a name, perhaps with fields, and an opening bracket.
bool is_a_call(std::string_view text) {
    const auto end = std::ranges::find_if_not(text, [](char letter) {
        return is_in_name(letter) || letter == ' ' || letter == '.' || letter == ':';
    });
    return end != text.end() && *end == '(';
}

}  // namespace

std::string with_loop_checks(std::string_view source) {
    std::string result = "local __gloam_check = ...;";
    if (source.starts_with('#')) result += "--";
    while (!source.empty()) {
        const std::string_view token = source.substr(
            0, source[0] == '#' && result.ends_with(";--") ? source.find('\n') : token_length(source));
        source.remove_prefix(token.size());
        // `goto` can also be the name of a field or a variable, and then no name follows it on its line.
        const size_t next = source.find_first_not_of(" \t");
        if (token == "goto" && next != source.npos && is_in_name(source[next]) && !result.ends_with('.'))
            result += check;
        // A tail call can loop too.
        if (token == "return" && is_a_call(source)) result += check;
        result += token;
        if (token == "do" || token == "repeat") result += check;
    }
    return result;
}

}  // namespace gloam::script
