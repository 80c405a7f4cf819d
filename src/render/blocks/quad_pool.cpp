#include "render/blocks/quad_pool.h"

#include <algorithm>

#include "core/error.h"

namespace gloam {

QuadPool::Range QuadPool::allocate(uint32_t count) {
    if (count > page_quads)
        throw Error("one chunk has over three million faces", "use blocks with simpler shapes");
    for (uint32_t index = 0;; ++index) {
        page(index);
        std::map<uint32_t, uint32_t>& gaps = pages_[index].gaps;
        const auto gap = std::ranges::find_if(gaps, [&](const auto& entry) { return entry.second >= count; });
        if (gap == gaps.end()) continue;
        const auto [first, size] = *gap;
        gaps.erase(gap);
        if (size > count) gaps[first + count] = size - count;
        return {index, first, count};
    }
}

gpu::Buffer& QuadPool::page(size_t index) {
    if (index == pages_.size())
        pages_.push_back(
            {gpu::Buffer(device_, page_quads * sizeof(Quad), gpu::Memory::device), {{0, page_quads}}});
    return pages_[index].buffer;
}

void QuadPool::release(const Range& range) {
    std::map<uint32_t, uint32_t>& gaps = pages_[range.page].gaps;
    uint32_t count = range.count;
    if (const auto after = gaps.extract(range.first + count)) count += after.mapped();
    const auto next = gaps.lower_bound(range.first);
    if (next != gaps.begin() && std::prev(next)->first + std::prev(next)->second == range.first)
        std::prev(next)->second += count;
    else
        gaps[range.first] = count;
}

}  // namespace gloam
