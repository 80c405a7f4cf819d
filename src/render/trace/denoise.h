#pragma once

#include "render/frame.h"

namespace gloam {

/// No pixel depends on any that are more rows away.
inline constexpr int denoiser_reach = 35;

inline bool is_denoised(const RenderSettings& settings) {
    return settings.photo.denoise && settings.view == View::final;
}

/// Of a pixel: four half floats in a finished picture, and otherwise four floats.
inline size_t radiance_bytes(const RenderSettings& settings) {
    return settings.view == View::final ? 8 : 16;
}

/// Out of doors, clear air scatters too little to be worth a ray.
bool traces_shafts(const Frame& frame);

gpu::Image& radiance_image(const Frame& frame, ivec2 size);
/// From the sums of a photo to its radiance.
gpu::Image& add_denoising(const Frame& frame, gpu::Image& sums, int paths_per_ray);

}  // namespace gloam
