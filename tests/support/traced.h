#pragma once

#include "support/studio.h"

namespace gloam::test {

/// A studio with plain, matte blocks: `test:white`, `test:grey`, `test:red` and `test:black`. Nothing but
/// surfaces and the sky adds light, and a photo is not denoised.
class TracedStudio : public Studio {
public:
    explicit TracedStudio(std::shared_ptr<const ChunkSource> source = {});

    /// No sun, and a sky whose radiance is one all round.
    void white_sky();
    void black_sky();
    FloatImage photo(int samples, View view = View::final);
    /// What a narrow view sees of one point.
    vec3 photo_of(dvec3 point, dvec3 from, int samples, View view = View::final);
};

vec3 mean_of(const FloatImage& image);
/// The mean difference in each channel, as a share of the reference's mean.
double relative_error(const FloatImage& image, const FloatImage& reference);

}  // namespace gloam::test
