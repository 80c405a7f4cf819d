#pragma once

#include <string>

#include "core/stopwatch.h"

namespace gloam::cli {

/// Progress on standard error: a bar on a terminal, and elsewhere a line now and then. Quick work
/// shows nothing.
class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// From 0 to 1.
    void show(double done);
    auto callback() {
        return [this](double done) { show(done); };
    }

private:
    std::string label_;
    Stopwatch since_shown_;
    bool on_screen_ = false;
};

}  // namespace gloam::cli
