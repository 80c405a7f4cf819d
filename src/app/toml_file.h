#pragma once

#include <toml++/toml.h>

#include <functional>

#include "core/error.h"

namespace gloam {

/// Throws BadInput with `name` and the line.
toml::table parse_toml(std::string_view text, const std::string& name);

/// Calls `use(key, value)` for each value that is not a table, with the keys of the tables round it joined by
/// dots. What it throws is given the file and the line.
void for_each_value(const toml::table& table,
                    const std::function<void(const std::string&, const toml::node&)>& use,
                    const std::string& prefix = "");

/// As a setting is written on the command line.
std::string setting_text(const toml::node& value);

}  // namespace gloam
