#pragma once

#include "render/frame.h"

namespace gloam {

/// The pictures that lamps shine through, as layers of one image.
class Cookies {
public:
    Cookies(const gpu::Device& device, const TextureLibrary& library);

    int layer_of(const std::string& texture);
    /// Uploads those that have been asked for.
    void flush(const Frame& frame);
    VkDescriptorImageInfo read(gpu::Pass& pass) const { return pass.read(*image_, sampler_.get()); }

private:
    const TextureLibrary& library_;
    gpu::Sampler sampler_;
    gpu::Image* image_ = nullptr;
    std::vector<std::string> names_;
    /// How many the image holds, and the library's revision then.
    std::pair<size_t, uint64_t> uploaded_;
};

}  // namespace gloam
