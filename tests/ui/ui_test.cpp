#include "support/base.h"
#include "ui/layout.h"

namespace gloam::test {
namespace {

TEST(Text, IsKernedAndChineseHasItsOwnGlyphsAndWraps) {
    ui::Fonts fonts;
    const ui::Font font{.pixels = 40};
    const auto width = [&](std::string_view text) {
        return ui::TextLayout(fonts, text, font, 1e9f).lines[0].width;
    };
    EXPECT_LT(width("AV"), width("A") + width("V") - 0.5f);

    const std::vector<ui::Glyph> glyphs = fonts.shape("a暮光", font);
    ASSERT_EQ(glyphs.size(), 3);
    EXPECT_TRUE(glyphs[1].index != 0 && glyphs[2].index != glyphs[1].index &&
                glyphs[1].face != glyphs[0].face);
    EXPECT_EQ(glyphs[1].advance, 40);
    EXPECT_GT(fonts.paint(glyphs[1], 40, 0).image.size.x, 30);

    // A line may break between any two of these, but never before their full stop.
    const ui::TextLayout chinese(fonts, "一二三。四五", font, 125);
    EXPECT_THAT(chinese.lines,
                testing::ElementsAre(testing::Field(&ui::TextLayout::Line::width, 80),
                                     testing::Field(&ui::TextLayout::Line::width, 120), testing::_));
    const ui::TextLayout english(fonts, "one two three\n\nfour", font, width("one two") + 30);
    ASSERT_EQ(english.lines.size(), 4);
    EXPECT_NEAR(english.lines[0].width, width("one two"), 1);
    EXPECT_EQ(fonts.shape("\xff\xc3", font).size(), 2);
}

TEST(Layout, RowsShareWhatIsLeftAndColumnsStretch) {
    const auto box = [](vec2 size, ui::Style style = {}) {
        return ui::Node{.style = std::move(style), .measure = [size](float) { return size; }};
    };
    ui::Node root{.style = {.anchor = ui::Anchor::bottom_right, .width = 300, .gap = 10, .padding = 20},
                  .children = {box({50, 30}),
                               {.style = {.gap = 5},
                                .axis = 0,
                                .children = {box({40, 10}), box({0, 20}, {.grow = true}),
                                             box({9, 20}, {.grow = true})}}}};
    ui::lay_out(root, {1000, 600});
    EXPECT_EQ(root.rect.size, vec2(300, 100));
    EXPECT_EQ(root.rect.end(), vec2(986, 586));
    EXPECT_EQ(root.children[0].rect.size, vec2(260, 30));
    const std::vector<ui::Node>& row = root.children[1].children;
    EXPECT_EQ(row[0].rect.at, root.rect.at + vec2(20, 65));
    EXPECT_EQ(row[1].rect.size, vec2(105, 20));
    EXPECT_EQ(row[2].rect.end(), root.rect.end() - 20.0f);
}

}  // namespace
}  // namespace gloam::test
