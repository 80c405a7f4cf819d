#pragma once

#include <deque>
#include <map>

#include "gpu/resources.h"
#include "mesh/mesh.h"

namespace gloam {

/// A few large buffers that all chunks' quads share, so that one call draws many chunks.
class QuadPool {
public:
    /// 60 MiB. A storage buffer need not be allowed more than 128.
    static constexpr uint32_t page_quads = 3 << 20;

    struct Range {
        uint32_t page = 0;
        uint32_t first = 0;
        uint32_t count = 0;
    };

    explicit QuadPool(const gpu::Device& device) : device_(device) {}

    /// Adds a page if no gap is large enough.
    Range allocate(uint32_t count);
    /// It may be reused at once: the frame graph orders the new copy after the old draws.
    void release(const Range& range);

    /// Adds it, if it is the next.
    gpu::Buffer& page(size_t index);

private:
    struct Page {
        gpu::Buffer buffer;
        std::map<uint32_t, uint32_t> gaps;  ///< From the first quad to the count.
    };

    const gpu::Device& device_;
    std::deque<Page> pages_;
};

}  // namespace gloam
