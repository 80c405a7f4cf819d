#pragma once

#include <string>
#include <vector>

#include "core/files.h"

namespace gloam::platform {

/// Another program, found on the PATH, whose standard input is written to. No shell sees its arguments, and
/// its standard output is thrown away.
class ChildProcess {
public:
    explicit ChildProcess(std::vector<std::string> arguments);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    /// Ends it, if it has not finished.
    ~ChildProcess();

    /// False if it is not reading, or never started.
    bool write(ByteView bytes) const;
    /// Ends its input and waits for it. Returns whether it ran and succeeded.
    bool finish();

private:
    int id_ = 0;
    int input_ = -1;
};

}  // namespace gloam::platform
