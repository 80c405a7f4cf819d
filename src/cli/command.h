#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/settings.h"

namespace gloam::cli {

/// An option, a switch or a positional argument of one command.
struct Option {
    enum class Count : uint8_t { optional, required, repeated };

    /// `--output`, perhaps as `-o,--output`; or a name in capitals for a positional argument.
    std::string names;
    std::string placeholder;  ///< Empty for a switch or a positional argument.
    std::string help;
    Count count = Count::optional;
};

/// The text given for each option, under its long name.
class Arguments {
public:
    void add(const std::string& name, std::string text) { values_[name].push_back(std::move(text)); }

    bool has(const std::string& name) const { return values_.contains(name); }
    std::vector<std::string> all(const std::string& name) const {
        return has(name) ? values_.at(name) : std::vector<std::string>();
    }
    std::optional<std::string> text(const std::string& name) const {
        return has(name) ? std::optional(values_.at(name).back()) : std::nullopt;
    }

    /// Throws BadInput with what `syntax` accepts.
    template <class T>
    std::vector<T> all(const std::string& name, const Syntax<T>& syntax) const {
        std::vector<T> values;
        for (const std::string& given : all(name)) {
            const std::optional<T> value = syntax.parse(given);
            if (!value) reject_value(name, given, syntax.accepts);
            values.push_back(*value);
        }
        return values;
    }
    template <class T>
    std::optional<T> value(const std::string& name, const Syntax<T>& syntax) const {
        return has(name) ? std::optional(all(name, syntax).back()) : std::nullopt;
    }

private:
    std::map<std::string, std::vector<std::string>> values_;
};

struct CommandSpec {
    std::string name;  ///< One word, or two like `bench frame`.
    std::string summary;
    std::string example;
    std::vector<Option> options;
    /// Reports failure by throwing.
    std::function<void(const Arguments&)> run;
};

CommandSpec play_command();
CommandSpec new_command();
CommandSpec test_command();
CommandSpec render_command();
CommandSpec info_command();
CommandSpec convert_command();
CommandSpec generate_command();
CommandSpec bake_command();
CommandSpec exec_command();
CommandSpec bench_frame_command();
CommandSpec docs_command();

/// Runs the command that the words after the program's name give, and returns the exit status.
int run_command_line(std::vector<std::string> words);

}  // namespace gloam::cli
