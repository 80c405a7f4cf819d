#pragma once

#include <csignal>

#include "support/base.h"

namespace gloam::test {

struct Outcome {
    int status = 0;  ///< 128 plus the signal, if it was killed.
    std::string out;
    std::string err;
};

/// The real program, running with no display.
class Program {
public:
    /// `environment` holds NAME=value. `folder` is where it starts.
    explicit Program(const std::vector<std::string>& arguments,
                     const std::vector<std::string>& environment = {}, const Path& folder = ".");

    Outcome wait();
    Outcome kill(int signal = SIGKILL);
    /// Returns once it has a handler for Ctrl-C that is not that of a file being written.
    void wait_until_interruptible() const;
    std::string output_so_far() const { return read_text(streams_ / "out"); }

private:
    TempFolder streams_;
    int id_ = 0;
};

inline Outcome run_gloam(const std::vector<std::string>& arguments,
                         const std::vector<std::string>& environment = {}) {
    return Program(arguments, environment).wait();
}

}  // namespace gloam::test
