#pragma once

#include "render/shadow/distance_field.h"
#include "render/shadow/shadow_map.h"

namespace gloam {

/// The sun's shadow maps: up to six, side by side in one image, each covering a range of distances.
/// A map is kept from frame to frame until the view, the sun or the blocks in it have changed enough.
///
/// In a hurry, the wider maps take turns. One at a time is drawn again into a spare place, a strip in each
/// frame, while the old one goes on being used.
class Cascades {
public:
    /// Decides where each map lies, and fills in the uniforms that say so. `changed` is where meshes did.
    void fit(Frame& frame, const std::vector<Box>& changed, const ChunkMeshes& meshes);
    /// Adds passes for what is out of date, and returns what shadow.glsl reads.
    Reader add_passes(const Frame& frame, BlockRenderer& blocks, const ModelDraws& models);

private:
    struct Cascade {
        dvec3 centre{0};
        double radius = 0;
        glm::dmat3 axes{1};  ///< The third points towards the light.
        int place = 0;       ///< In the image.
        bool drawn = false;
        bool has_moments = false;
        bool has_tints = false;
        /// For how many frames it has been out of date, but good enough to use.
        int frames_stale = 0;
        uint64_t models = 0;  ///< A hash of those that it was drawn with.

        /// From positions relative to `eye`.
        glm::dmat4 to_clip(dvec3 eye) const;
        bool reached_by(const std::vector<Box>& blocks) const;
    };
    /// What a map is to hold.
    struct Sphere {
        dvec3 centre;
        double radius;
        bool round_the_eye;
    };
    /// The next version of one map.
    struct Draft {
        size_t index = 0;
        Cascade cascade;
        int strips = 0;  ///< Zero if there is no draft.
        int strips_drawn = 0;
    };
    enum class Need : uint8_t { none, soon, now };

    void refresh(const Frame& frame, const std::vector<Sphere>& spheres, const std::vector<Box>& changed);
    ShadowView view_of(const Cascade& cascade, dvec3 eye, int strip, int strips) const;
    gpu::Image& add_tints(const Frame& frame, BlockRenderer& blocks);
    gpu::Image& add_moments(const Frame& frame, gpu::Image& atlas);
    Need need_of(const Cascade& cascade, const Sphere& sphere, dvec3 light) const;
    Cascade renewed(const Cascade& old, const Sphere& sphere, const Frame& frame) const;
    double texel_of(const Cascade& cascade) const { return 2 * cascade.radius / resolution_; }
    ivec2 corner_of(int place) const { return ivec2(place / 2, place % 2) * resolution_; }
    ivec2 atlas_size() const { return ivec2((places_ + 1) / 2, std::min(places_, 2)) * resolution_; }

    std::vector<Cascade> cascades_;
    Draft draft_;
    DistanceField field_;
    int spare_place_ = 0;
    int places_ = 0;
    int resolution_ = 0;
    double caster_ = 1;  ///< The height of the things whose shadows are to keep up with the sun.
};

}  // namespace gloam
