#pragma once

#include "render/trace/light_tree.h"
#include "render/trace/patches.h"

namespace gloam {

/// One mesh, sorted into bricks and cells as interface.h lays them out.
struct TraceNode {
    /// Any thread may make one, once the table has learnt the mesh.
    TraceNode(const Mesh& mesh, int level, const PatchTable& patches);

    /// A multiple of 16 long.
    std::vector<uint32_t> words;
    /// Their positions count from the node's origin.
    std::vector<Emitter> emitters;
    Box cells;
    /// The same in every run.
    uint64_t hash = 0;
};

/// The flood fill's light on a quad, as the tracer is told it: the sky's, and then the brightest of the
/// others.
uint32_t flood_byte(const Quad& quad);

}  // namespace gloam
