#pragma once

#include "ui/canvas.h"

namespace gloam::ui {

enum class Anchor : uint8_t {
    top_left,
    top,
    top_right,
    left,
    center,
    right,
    bottom_left,
    bottom,
    bottom_right
};

/// What a game may say of any widget. Lengths are in the canvas's units.
struct Style {
    std::string id;
    Anchor anchor = Anchor::center;
    float x = 0;
    float y = 0;
    std::optional<float> width;
    std::optional<float> height;
    bool grow = false;
    std::optional<float> gap;
    std::optional<float> padding;
    std::optional<Align> align;
    std::optional<Colour> background;
    std::optional<Colour> colour;
    std::optional<float> size;
    std::optional<std::string> font;
    std::string hint;
    bool bold = false;
    bool dim = false;
    bool primary = false;
    bool disabled = false;
};

/// A box in a tree of them: a widget, or a row or a column of others.
struct Node {
    Style style;
    /// The axis that its children follow: 0 for a row, 1 for a column.
    int axis = 1;
    /// Its children keep their own height however little it has, and slide up by this much.
    std::optional<float> scroll;
    std::vector<Node> children;
    /// For a widget: its size, given the most width that it may take.
    std::function<vec2(float)> measure;
    /// These are called before its children are painted, and after.
    std::function<void(const Node&)> paint;
    std::function<void(const Node&)> paint_over;

    // The layout fills these in.
    Rect rect;
    vec2 content{0};
};

/// Gives each node of the tree its rect. The root goes by its anchor in a view of `size`.
void lay_out(Node& root, vec2 size);

}  // namespace gloam::ui
