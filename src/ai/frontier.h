#pragma once

#include <array>
#include <utility>
#include <vector>

#include "voxel/coords.h"

namespace gloam {

/// The cells that a search has reached and not yet gone on from. They come out by rank, give or take `slack`.
/// No rank that is added is below that of the last one taken, or more than 250 steps above it.
class Frontier {
public:
    static constexpr uint32_t slack = 2048;

    struct Entry {
        uint32_t rank;
        BlockPos at;
    };

    explicit Frontier(const Entry& first) : bucket_(first.rank / slack) { add(first); }

    bool empty() const { return size_ == 0; }

    void add(const Entry& entry) {
        if (free_ == 0) {
            free_ = links_.size();
            links_.emplace_back();
        }
        uint32_t& head = heads_[entry.rank / slack % heads_.size()];
        const uint32_t link = std::exchange(free_, links_[free_].next);
        links_[link] = {entry, std::exchange(head, link)};
        ++size_;
    }

    Entry take() {
        while (heads_[bucket_ % heads_.size()] == 0) ++bucket_;
        uint32_t& head = heads_[bucket_ % heads_.size()];
        const uint32_t link = head;
        head = std::exchange(links_[link].next, std::exchange(free_, link));
        --size_;
        return links_[link].entry;
    }

private:
    struct Link {
        Entry entry{};
        uint32_t next = 0;
    };

    /// A ring of lists, in which link 0 is the end.
    std::array<uint32_t, 4096> heads_{};
    std::vector<Link> links_{1};
    uint32_t free_ = 0;
    uint32_t bucket_;
    size_t size_ = 0;
};

}  // namespace gloam
