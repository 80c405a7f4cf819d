#pragma once

#include "render/frame_packet.h"
#include "render/settings.h"
#include "render/trace/pace.h"

namespace gloam {

namespace gpu {
class Image;
}
class Tracer;

/// Some rows of a path-traced picture, which get better as samples are added. They come out the same however
/// the picture is divided, and wherever the work is stopped and taken up. A tracer has one at a time.
class Photo {
public:
    struct Rows {
        int first = 0;
        int end = 0;
    };

    Photo(Tracer& tracer, FramePacket packet, const RenderSettings& settings, Rows rows);

    /// Works for about so many seconds, towards so many samples.
    void add_samples(int wanted, double seconds);
    /// How many every pixel has.
    int samples() const { return samples_; }
    /// How many they have on average.
    double progress() const;
    /// Paths that it has followed itself.
    double paths() const { return paths_; }
    /// Of all that is in the picture, but for the settings.
    uint64_t hash();

    /// All that it has gathered, which resume() takes. Throws Damaged if that is of another size.
    Bytes sums();
    void resume(ByteView sums);

    /// Its rows of radiance, as denoise.h lays them out.
    Bytes develop();
    /// The same, left on the device. It must be of the whole picture.
    gpu::Image& add_developing();

    const FramePacket& packet() const { return packet_; }
    const RenderSettings& settings() const { return settings_; }

private:
    gpu::Image& sums_image() const;
    int until(int wanted) const;

    Tracer& tracer_;
    FramePacket packet_;
    RenderSettings settings_;
    Rows rows_;
    /// Those, and the ones round them that the denoiser looks at.
    Rows traced_;
    int paths_per_ray_;
    int samples_ = 0;
    int next_row_ = 0;
    double paths_ = 0;
    Pace pace_{1, 256};
};

}  // namespace gloam
