#pragma once

#include <queue>

#include "voxel/coords.h"

namespace gloam {

/// The cells that a search has reached and not yet gone on from. No rank is below that of the last one taken.
class Frontier {
public:
    struct Entry {
        uint32_t rank;
        BlockPos at;

        bool operator<(const Entry& other) const { return rank > other.rank; }
    };

    bool empty() const { return level_.empty() && heap_.empty(); }

    void add(const Entry& entry) {
        // Most steps towards a goal keep their rank, and need no sorting.
        if (entry.rank == rank_)
            level_.push_back(entry);
        else
            heap_.push(entry);
    }

    Entry take() {
        const Entry entry = level_.empty() ? heap_.top() : level_.back();
        level_.empty() ? heap_.pop() : level_.pop_back();
        rank_ = entry.rank;
        return entry;
    }

private:
    uint32_t rank_ = UINT32_MAX;
    std::vector<Entry> level_;
    std::priority_queue<Entry> heap_;
};

}  // namespace gloam
