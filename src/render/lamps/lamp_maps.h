#pragma once

#include "render/shadow/shadow_map.h"

namespace gloam {

/// The shadow maps of one view's lamps: a row of an atlas for each, with a spot's one map or a cube's six. A
/// map is kept until its lamp, or a block or a model in it, changes.
class LampMaps {
public:
    /// All that a row depends on, but for what casts the shadows.
    struct Source {
        dvec3 position{0};
        dvec3 direction{0};
        double spread = 0;  ///< Zero for a cube.
        double range = 0;
        friend bool operator==(const Source&, const Source&) = default;
    };

    /// `changed` is where meshes did.
    void forget(const std::vector<Box>& changed);
    /// Draws what is out of date, and returns the row of each source. There may be as many as the preset
    /// says.
    std::vector<int> add_passes(const Frame& frame, std::span<const Source> sources, BlockRenderer& blocks,
                                const ModelDraws& models);
    static gpu::Image& atlas(const Frame& frame);

private:
    struct Row {
        Source source;
        /// For each side that has been drawn, a hash of the models in it.
        std::array<std::optional<uint64_t>, side_count> drawn;
    };

    void refresh(const Frame& frame, int row, BlockRenderer& blocks, const ModelDraws& models);

    std::vector<Row> rows_;
    int resolution_ = 0;
};

}  // namespace gloam
