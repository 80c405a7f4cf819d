#pragma once

#include "script/reference.h"
#include "script/value.h"

namespace gloam::script {

/// Adds the classes of a Lua file to `reference`, and those of its functions that have a `---@side`. They
/// are described in LuaLS's annotations, with `---@usage` lines for the example.
void read_annotations(std::string_view source, Reference& reference);

/// Throws BadInput unless `value` is of `type`, in LuaLS's notation.
void check_type(const Value& value, std::string_view type, const Reference& reference);

}  // namespace gloam::script
