#pragma once

#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "core/math.h"

namespace gloam {

/// The parts of a world that were left out. They come to light as it is read, on any thread.
class Omissions {
public:
    /// `what` names the part and the cause.
    void add_damaged(std::string what);
    void add_unfinished(ivec2 chunk);

    std::vector<std::string> damaged() const;
    size_t unfinished_count() const;

private:
    mutable std::mutex mutex_;
    std::set<std::string> damaged_;
    std::set<std::pair<int, int>> unfinished_;
};

}  // namespace gloam
