#include "cli/progress.h"

#include <fmt/format.h>

#include <cstdio>

#include "platform/process.h"

namespace gloam::cli {

ProgressBar::~ProgressBar() {
    if (on_screen_) std::fputs("\r\033[K", stderr);
}

void ProgressBar::show(double done) {
    constexpr int width = 30;
    static const bool terminal = platform::has_terminal();
    if (since_shown_.seconds() < (terminal ? 0.1 : 10)) return;
    since_shown_.lap();
    on_screen_ = terminal;
    if (terminal)
        fmt::print(stderr, "\r{} [{:<{}}] {:3.0f}%", label_,
                   std::string(static_cast<size_t>(done * width), '='), width, done * 100);
    else
        fmt::print(stderr, "{}: {:.0f}%\n", label_, done * 100);
}

}  // namespace gloam::cli
