#pragma once

#include <algorithm>

namespace gloam {

/// How much work to give the device at once, so that it takes about as long as is wanted.
class Pace {
public:
    /// In units of work.
    Pace(double least, double most) : least_(least), most_(most), next_(least) {}

    size_t next() const { return static_cast<size_t>(next_); }
    /// It grows by steps, since what has just been done may have been unusually cheap.
    void note(size_t done, double took, double wanted) {
        next_ = std::clamp(std::min(static_cast<double>(done) * wanted / took, 2 * next_), least_, most_);
    }

private:
    double least_;
    double most_;
    double next_;
};

}  // namespace gloam
