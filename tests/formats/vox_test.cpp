#include "support/opened.h"

namespace gloam::test {
namespace {

using Attributes = std::map<std::string, std::string>;

std::string transform(int id, int child, const Attributes& frame, const Attributes& own = {},
                      int layer = -1) {
    return vox_chunk("nTRN", little_endian(id) + vox_dictionary(own) + little_endian(child) +
                                 little_endian(-1) + little_endian(layer) + little_endian(1) +
                                 vox_dictionary(frame));
}

std::string group(int id, const std::vector<int>& children) {
    std::string content = little_endian(id) + vox_dictionary({}) + little_endian(children.size());
    for (const int child : children) content += little_endian(child);
    return vox_chunk("nGRP", content);
}

std::string shape(int id, int model) {
    return vox_chunk("nSHP", little_endian(id) + vox_dictionary({}) + little_endian(1) +
                                 little_endian(model) + vox_dictionary({}));
}

/// White at the corner, and red, green and blue along x, y and z, in the default palette.
std::string axes_model() {
    return vox_model({4, 3, 2}, {{0, 0, 0, 1}, {3, 0, 0, 216}, {0, 2, 0, 226}, {0, 0, 1, 236}});
}

TEST(Vox, ZBecomesUpAndNothingIsMirrored) {
    const TempFolder folder;
    Opened opened(folder.write("axes.VOX", vox_file(axes_model())));
    EXPECT_EQ(opened.input.declared_box, (Box{ivec3(0), {3, 1, 2}}));
    EXPECT_EQ(opened.name({0, 0, 2}), "#ffffff");
    EXPECT_EQ(opened.name({3, 0, 2}), "#ee0000");
    EXPECT_EQ(opened.name({0, 0, 0}), "#00ee00");
    EXPECT_EQ(opened.name({0, 1, 2}), "#0000ee");
}

TEST(Vox, TheSceneGraphTurnsMovesAndHides) {
    // 17 is a quarter turn about z, which takes x to y.
    const std::string scene =
        axes_model() + transform(0, 1, {}) + group(1, {2, 3, 4, 5}) + transform(2, 9, {}) +
        transform(3, 9, {{"_r", "17"}, {"_t", "10 0 0"}}) +
        transform(4, 9, {{"_t", "0 0 50"}}, {{"_hidden", "1"}}) + transform(5, 9, {{"_t", "0 50 0"}}, {}, 2) +
        shape(9, 0) +
        vox_chunk("LAYR", little_endian(2) + vox_dictionary({{"_hidden", "1"}}) + little_endian(-1));
    const TempFolder folder;
    Opened opened(folder.write("scene.vox", vox_file(scene)));
    EXPECT_EQ(opened.input.declared_box, (Box{ivec3(0), {12, 1, 3}}));
    EXPECT_EQ(opened.name({0, 0, 2}), "#ffffff");
    EXPECT_EQ(opened.name({12, 0, 3}), "#ffffff");
    EXPECT_EQ(opened.name({12, 0, 0}), "#ee0000");
    EXPECT_EQ(opened.name({10, 0, 3}), "#00ee00");
}

TEST(Vox, MaterialsGlowShineAndLetLightThrough) {
    const auto material = [](int colour, const Attributes& attributes) {
        return vox_chunk("MATL", little_endian(colour) + vox_dictionary(attributes));
    };
    const TempFolder folder;
    Opened opened(
        folder.write("a.vox", vox_file(axes_model() + material(216, {{"_type", "_emit"}, {"_emit", "1"}}) +
                                       material(226, {{"_type", "_glass"}, {"_trans", "0.6"}}) +
                                       material(236, {{"_type", "_metal"}, {"_weight", "1"}}))));
    EXPECT_EQ(opened.world.light({4, 0, 2}).block, LightColour(14, 0, 0));
    EXPECT_EQ(base_blocks()[opened.world.block({0, 0, 0})].definition.draw, Draw::blend);
    EXPECT_EQ(base_blocks()[opened.world.block({0, 1, 2})].definition.metal, 1);
}

TEST(Vox, ALoopOrACutIsRefused) {
    const TempFolder folder;
    const auto refusal_of = [&](const std::string& bytes) {
        return refusal([&] { Opened(folder.write("bad.vox", bytes)); });
    };
    EXPECT_THAT(refusal_of(vox_file(axes_model() + transform(0, 1, {}) + group(1, {0, 0}))),
                HasSubstr("loops"));
    const std::string whole = vox_file(axes_model() + transform(0, 1, {}) + shape(1, 0));
    for (size_t size = 0; size < whole.size(); ++size)
        EXPECT_THAT(refusal_of(whole.substr(0, size)), HasSubstr("bad.vox")) << size;
}

}  // namespace
}  // namespace gloam::test
