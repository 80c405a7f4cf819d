#include "assets/image_file.h"
#include "assets/texture_library.h"
#include "support/base.h"
#include "view_api/view_api.h"

#include <algorithm>

namespace gloam::test {
namespace {

double coverage(const Image& image) {
    return static_cast<double>(
               std::ranges::count_if(image.pixels, [](Rgba8 texel) { return texel.w >= cutout_threshold; })) /
           static_cast<double>(image.pixels.size());
}

TEST(BasePack, HasOverSixtyBlocksAndATextureForEachFace) {
    TextureLibrary textures;
    paint_base_textures(textures);
    EXPECT_GT(base_blocks().default_states().size(), 60);
    for (const std::string& name : base_blocks().texture_names())
        EXPECT_TRUE(textures.contains(name)) << name;
}

TEST(Mipmaps, CutOutsKeepTheirCoverageAtEveryLevel) {
    TextureLibrary textures;
    paint_base_textures(textures);
    for (const char* name : {"base:oak_leaves", "base:short_grass", "base:poppy", "base:fern"}) {
        const double full = coverage(textures.find(name).frames[0]);
        ASSERT_LT(full, 1) << name;
        for (const Image& level : build_mipmaps(textures.find(name).frames[0], 16)) {
            EXPECT_GE(coverage(level), full - 1e-6) << name;
            EXPECT_LE(coverage(level), full + 1.0 / static_cast<double>(level.pixels.size())) << name;
        }
    }
}

TEST(Mipmaps, AverageLightAndIgnoreHoles) {
    Image image({2, 2}, Rgba8(0, 0, 0, 255));
    image[{0, 0}] = Rgba8(255);
    image[{1, 0}] = image[{1, 1}] = Rgba8(255, 0, 0, 0);
    // Half of white, in linear light, is 188.
    EXPECT_EQ(build_mipmaps(image, 2).back().pixels[0], Rgba8(188, 188, 188, 255));
}

TEST(ImageFile, PfmRowsRunFromTheBottom) {
    FloatImage image({1, 2});
    image[{0, 1}] = vec4(1, 2, 3, 4);
    const Bytes file = encode_pfm(image);
    const std::string header = "PF\n1 2\n-1.0\n";
    ASSERT_EQ(file.size(), header.size() + 24);
    EXPECT_TRUE(std::equal(header.begin(), header.end(), file.begin()));
    vec3 first;
    std::memcpy(&first, &file[header.size()], sizeof first);
    EXPECT_EQ(first, vec3(1, 2, 3));
}

}  // namespace
}  // namespace gloam::test
