#pragma once

#include <string>
#include <string_view>

namespace gloam::script {

/// `source`, with a call of the chunk's first argument in every loop, and its lines where they were.
///
/// LuaJIT's hooks do not fire in compiled code, so this is the only way to stop such a loop and keep the
/// process. The call counts down in a register, and looks at the Guard now and then.
std::string with_loop_checks(std::string_view source);

}  // namespace gloam::script
