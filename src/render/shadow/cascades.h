#pragma once

#include "render/blocks/block_renderer.h"
#include "render/models/models.h"

namespace gloam {

/// The sun's shadow maps: up to six, side by side in one image, each covering a range of distances.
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
        /// For how many frames it has been out of date, but good enough to use.
        int frames_stale = 0;
        uint64_t models = 0;  ///< A hash of those that it was drawn with.

        /// From positions relative to `eye`.
        glm::dmat4 to_clip(dvec3 eye) const;
        bool reached_by(const std::vector<Box>& blocks) const;
    };
    /// What a map must hold.
    struct Sphere {
        dvec3 centre;
        double radius;
    };
    enum class Need : uint8_t { none, soon, now };

    Need need_of(const Cascade& cascade, const Sphere& sphere, dvec3 light) const;
    void place(Cascade& cascade, const Sphere& sphere, dvec3 eye, dvec3 light) const;
    void refresh(const Frame& frame, const std::vector<Sphere>& spheres, const std::vector<Box>& changed);
    ivec2 corner_of(size_t index) const;
    ivec2 atlas_size() const;

    std::vector<Cascade> cascades_;
    int resolution_ = 0;
};

}  // namespace gloam
