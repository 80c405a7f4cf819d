#pragma once

#include "render/blocks/block_renderer.h"
#include "render/models/models.h"

namespace gloam {

/// The sun's shadow maps: up to four, side by side in one image, each covering a range of distances.
/// A map is kept from frame to frame until the view, the sun or the blocks in it have changed enough.
class Cascades {
public:
    /// Decides where each map lies, and fills in the uniforms that say so. `changed` is where meshes did.
    void fit(Frame& frame, const std::vector<Box>& changed);
    /// Adds a pass for each map that is out of date, and returns the image.
    gpu::Image& add_passes(const Frame& frame, BlockRenderer& blocks, const ModelDraws& models);

private:
    struct Cascade {
        dvec3 centre{0};
        double radius = 0;
        glm::dmat3 axes{1};  ///< The third points towards the light.
        bool drawn = false;
        uint64_t models = 0;  ///< A hash of those that it was drawn with.

        /// From positions relative to `eye`.
        glm::dmat4 to_clip(dvec3 eye) const;
        bool reached_by(const Box& blocks) const;
    };

    void place(Cascade& cascade, const FramePacket& packet, dvec3 light, dvec2 range) const;
    ivec2 corner_of(size_t index) const;
    int atlas_side() const { return cascades_.size() == 1 ? resolution_ : 2 * resolution_; }

    std::vector<Cascade> cascades_;
    int resolution_ = 0;
};

}  // namespace gloam
