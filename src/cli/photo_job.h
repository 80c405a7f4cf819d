#pragma once

#include "cli/stage.h"

namespace gloam::cli {

/// How a photo is divided, and where what has been traced of it is kept until it is whole.
struct PhotoPlan {
    /// Its files lie beside this. Without it, nothing is kept.
    std::optional<Path> picture;
    /// Bands of rows. By default, as few as fit in memory.
    std::optional<int> tiles;
    /// Only this one is traced, counting from 1.
    std::optional<int> tile;
    /// Of what the scene's hash does not tell, such as its resource packs.
    std::string context;
    bool shows_progress = true;
};

struct PhotoOutcome {
    /// Null unless every row has samples.
    std::shared_ptr<const Bytes> radiance;
    /// The fewest that a pixel has.
    int samples = INT_MAX;
    bool was_interrupted = false;
    double paths_per_second = 0;
};

/// Takes up whatever earlier runs of the same photo have left.
PhotoOutcome trace_photo(Stage& stage, const FramePacket& packet, const PhotoPlan& plan);
/// Once the picture has been written.
void remove_kept_samples(const PhotoPlan& plan, ivec2 size);

}  // namespace gloam::cli
