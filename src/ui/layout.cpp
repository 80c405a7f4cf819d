#include "ui/layout.h"

#include <algorithm>

namespace gloam::ui {
namespace {

constexpr float usual_gap = 8;

/// Sets the size that the node wants, within `room` across. If it `fills`, it takes all of that.
void measure(Node& node, float room, bool fills);

void measure_row(Node& row, float inner, bool fills) {
    const auto growers = static_cast<float>(
        std::ranges::count_if(row.children, [](const Node& child) { return child.style.grow; }));
    float left = inner - row.style.gap.value_or(usual_gap) * (static_cast<float>(row.children.size()) - 1);
    for (Node& child : row.children) {
        if (child.style.grow) continue;
        measure(child, inner, false);
        left -= child.rect.size.x;
    }
    for (Node& child : row.children)
        if (child.style.grow) measure(child, std::max(left, 0.0f) / growers, fills);
}

void measure(Node& node, float room, bool fills) {
    const Style& style = node.style;
    const float padding = style.padding.value_or(0);
    fills = fills || style.width;
    const float inner = style.width.value_or(room) - 2 * padding;
    const int along = node.axis;
    if (along == 0) measure_row(node, inner, fills);

    node.content = node.measure ? node.measure(inner) : vec2(0);
    for (Node& child : node.children) {
        if (along == 1) measure(child, inner, fills && !style.align);
        node.content[along] +=
            child.rect.size[along] + (&child == node.children.data() ? 0 : style.gap.value_or(usual_gap));
        node.content[1 - along] = std::max(node.content[1 - along], child.rect.size[1 - along]);
    }
    node.rect.size = {(fills ? inner : node.content.x) + 2 * padding,
                      style.height.value_or(node.content.y + 2 * padding)};
}

void arrange(Node& node) {
    const Style& style = node.style;
    const Rect inner = node.rect.shrunk(style.padding.value_or(0));
    const int along = node.axis;
    const float spare = inner.size[along] - node.content[along];
    const auto growers = static_cast<float>(
        std::ranges::count_if(node.children, [](const Node& child) { return child.style.grow; }));
    const float share = static_cast<float>(style.align.value_or(Align::start)) / 2;
    if (node.scroll) node.scroll = std::clamp(*node.scroll, 0.0f, std::max(-spare, 0.0f));

    float pen = inner.at[along] - node.scroll.value_or(0) + (along == 0 && growers == 0 ? spare * share : 0);
    for (Node& child : node.children) {
        Rect& rect = child.rect;
        if (child.style.grow) rect.size[along] += std::max(spare, 0.0f) / growers;
        if (along == 1 && !style.align && !child.style.width) rect.size.x = inner.size.x;
        rect.at[along] = pen;
        rect.at[1 - along] = inner.at[1 - along] +
                             (inner.size[1 - along] - rect.size[1 - along]) * (along == 0 ? 0.5f : share);
        pen += rect.size[along] + style.gap.value_or(usual_gap);
        arrange(child);
    }
}

}  // namespace

void lay_out(Node& root, vec2 size) {
    constexpr float margin = 14;
    measure(root, size.x - 2 * margin, false);
    const int anchor = static_cast<int>(root.style.anchor);
    root.rect.at = margin + (size - 2 * margin - root.rect.size) * vec2(anchor % 3, anchor / 3) / 2.0f +
                   vec2(root.style.x, root.style.y);
    arrange(root);
}

}  // namespace gloam::ui
