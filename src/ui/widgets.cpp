#include "ui/widgets.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace gloam::ui {
namespace {

constexpr float inset = 14;
constexpr float slot_side = 42;

/// A control with its name on the left, and its value on the right.
Node setting_row(Ui& ui, const std::string& text, const Style& style, const Touch& touch,
                 std::function<void(const Rect&)> paint_value) {
    return {.style = style,
            .measure = [](float room) { return vec2(std::min(room, 360.0f), control_height); },
            .paint =
                [&ui, text, lit = touch.lit, look = ui.text_style(style),
                 paint_value = std::move(paint_value)](const Node& node) {
                    paint_control(ui, node.rect, ui.theme.control, lit);
                    paint_line(ui, node.rect.shrunk({inset, 0}), text, look, Align::start);
                    paint_value(node.rect);
                }};
}

/// The part of such a row that shows the value.
Rect value_part(const Rect& row) {
    return {row.at + vec2(row.size.x * 0.48f, 0), {row.size.x * 0.52f - inset, row.size.y}};
}

Rect track_of(const Rect& row) {
    const Rect part = value_part(row);
    return {{part.at.x, part.middle().y - 3}, {part.size.x - 52, 6}};
}

void paint_stack(Ui& ui, const Slot& slot, const Rect& rect) {
    if (slot.item.empty()) return;
    ui.canvas.icon(slot.item, rect.shrunk(rect.size.x * 0.12f), Colour(0xffffff, slot.faded ? 0.42f : 1));
    if (slot.count > 1)
        ui.canvas.text(rect.end() - vec2(3, 19), std::to_string(slot.count),
                       {.size = 14,
                        .colour = slot.faded ? ui.theme.dim : ui.theme.text,
                        .bold = true,
                        .font = ui.theme.font,
                        .align = Align::end,
                        .shadow = true});
    if (slot.wear <= 0) return;
    const Rect gauge{{rect.at.x + 5, rect.end().y - 6}, {rect.size.x - 10, 3}};
    ui.canvas.rect(gauge, Colour(0, 0.6f), 1.5f);
    ui.canvas.rect({gauge.at, gauge.size * vec2(1 - slot.wear, 1)},
                   Colour(glm::mix<4, float>(Colour(0x7be06a), Colour(0xf0583c), slot.wear)), 1.5f);
}

void paint_tip(Ui& ui, const std::string& text, const Rect& slot) {
    const TextStyle style{.size = 14, .colour = ui.theme.text, .font = ui.theme.font};
    const vec2 size = ui.canvas.measure(text, style) + vec2(18, 10);
    const Rect tip{glm::max(glm::min(vec2(slot.middle().x - size.x / 2, slot.at.y - size.y - 4),
                                     ui.canvas.size() - size),
                            0.0f),
                   size};
    ui.canvas.rect(tip, Colour(vec4(vec3(ui.theme.panel) * 0.85f, 1)), 6);
    ui.canvas.rect(tip, ui.theme.accent.faded(0.5f), 6, 1);
    ui.canvas.text(tip.at + vec2(9, 5), text, style);
}

Touch add_slot(Ui& ui, const Slot& slot, bool selected, const Style& style) {
    const Touch touch = ui.touch("slot", {.disabled = style.disabled});
    const auto paint = [&ui, slot, selected, lit = touch.lit](const Node& node) {
        ui.canvas.rect(node.rect, ui.theme.control.faded(lit || selected ? 1.8f : 0.8f),
                       ui.theme.radius * 0.75f);
        if (lit || selected) ui.canvas.rect(node.rect, ui.theme.accent, ui.theme.radius * 0.75f, 2);
        paint_stack(ui, slot, node.rect);
        if (lit && !slot.title.empty())
            ui.add_on_top([&ui, title = slot.title, rect = node.rect] { paint_tip(ui, title, rect); });
    };
    const float side = style.size.value_or(slot_side);
    ui.add_control({.style = {.width = side, .height = side}, .paint = paint}, touch, slot.item);
    return touch;
}

}  // namespace

void paint_control(Ui& ui, const Rect& rect, Colour colour, bool lit) {
    ui.canvas.rect(rect, colour, ui.theme.radius);
    if (!lit) return;
    ui.canvas.rect(rect, Colour(0xffffff, 0.1f), ui.theme.radius);
    ui.canvas.rect(rect, colour == ui.theme.accent ? ui.theme.text : ui.theme.accent, ui.theme.radius, 2);
}

void paint_line(Ui& ui, const Rect& rect, std::string_view text, TextStyle style, Align align) {
    const vec2 size = ui.canvas.measure(text, style);
    style.align = size.x > rect.size.x + 1 ? Align::start : align;
    style.shadow = false;
    const Rect outer = std::exchange(ui.canvas.clip, ui.canvas.clip.intersection(rect.shrunk({-2, 0})));
    ui.canvas.text(
        {rect.at.x + rect.size.x * static_cast<float>(style.align) / 2, rect.middle().y - size.y / 2}, text,
        style);
    ui.canvas.clip = outer;
}

void label(Ui& ui, const std::string& text, const Style& style) {
    const auto wrapped = [look = ui.text_style(style)](float width) {
        TextStyle narrow = look;
        narrow.width = width;
        return narrow;
    };
    ui.add({.style = style,
            .measure = [&ui, text, wrapped](float room) { return ui.canvas.measure(text, wrapped(room)); },
            .paint =
                [&ui, text, wrapped](const Node& node) {
                    const Rect inner = node.rect.shrunk(node.style.padding.value_or(0));
                    const TextStyle look = wrapped(inner.size.x);
                    ui.canvas.text(inner.at + vec2(inner.size.x * static_cast<float>(look.align) / 2, 0),
                                   text, look);
                }});
}

bool button(Ui& ui, const std::string& text, const Style& style) {
    const Touch touch = ui.touch("button", style);
    TextStyle look = ui.text_style(style);
    const bool filled = style.primary && !style.disabled;
    // Over the world, a button needs a panel of its own.
    const bool bare = look.shadow;
    look.bold = look.bold || filled;
    if (filled) look.colour = ui.theme.on_accent;
    const auto paint = [&ui, text, look, filled, bare, lit = touch.lit](const Node& node) {
        if (bare) ui.canvas.rect(node.rect, ui.theme.panel, ui.theme.radius);
        paint_control(ui, node.rect,
                      filled ? ui.theme.accent : ui.theme.control.faded(node.style.disabled ? 0.4f : 1), lit);
        Rect inner = node.rect.shrunk({inset, 0});
        if (!node.style.hint.empty()) {
            const TextStyle aside{
                .size = look.size * 0.82f, .colour = filled ? look.colour : ui.theme.dim, .font = look.font};
            paint_line(ui, inner, node.style.hint, aside, Align::end);
            inner.size.x -= ui.canvas.measure(node.style.hint, aside).x + inset;
        }
        paint_line(ui, inner, text, look,
                   node.style.align.value_or(node.style.hint.empty() ? Align::center : Align::start));
    };
    const vec2 size =
        glm::max(ui.canvas.measure(text + style.hint, look) + vec2(2 * inset, 14), vec2(0, control_height));
    ui.add_control({.style = style, .measure = [size](float) { return size; }, .paint = paint}, touch, text);
    return touch.pressed;
}

bool toggle(Ui& ui, const std::string& text, bool on, const Style& style) {
    const Touch touch = ui.touch("toggle", style);
    on = on != touch.pressed;
    const auto paint = [&ui, on](const Rect& row) {
        const Rect track{{row.end().x - inset - 40, row.middle().y - 11}, {40, 22}};
        ui.canvas.rect(track, on ? ui.theme.accent : ui.theme.hollow, 11);
        ui.canvas.rect({track.at + vec2(on ? 21 : 3, 3), vec2(16)}, on ? ui.theme.on_accent : ui.theme.dim,
                       8);
    };
    ui.add_control(setting_row(ui, text, style, touch, paint), touch, text);
    return on;
}

size_t choice(Ui& ui, const std::string& text, size_t chosen, const std::vector<std::string>& choices,
              const Style& style) {
    const Touch touch = ui.touch("choice", style, true);
    const Rect part = value_part(touch.rect);
    const bool on_left_arrow =
        Rect{part.at - vec2(10, 0), {40, part.size.y}}.contains(ui.point_of_interest().value_or(vec2(-1)));
    const int pressed = touch.pressed ? (on_left_arrow ? -1 : 1) : 0;
    const auto count = std::ssize(choices);
    chosen = ((static_cast<ptrdiff_t>(chosen) + touch.nudge + pressed) % count + count) % count;
    const auto paint = [&ui, name = choices[chosen], look = ui.text_style(style)](const Rect& row) {
        const Rect value = value_part(row);
        paint_line(ui, value.shrunk({inset, 0}), name, look, Align::center);
        for (const float way : {-1.0f, 1.0f}) {
            const vec2 tip = value.middle() + vec2(way * (value.size.x / 2 - 2), 0);
            for (const float side : {-5.0f, 5.0f})
                ui.canvas.line(tip, tip + vec2(-5 * way, side), 2, ui.theme.accent);
        }
    };
    ui.add_control(setting_row(ui, text, style, touch, paint), touch, text);
    return chosen;
}

double slider(Ui& ui, const std::string& text, double value, double low, double high, double step,
              const Style& style) {
    const Touch touch = ui.touch("slider", style, true);
    const Rect track = track_of(touch.rect);
    const std::optional<vec2> pointer = touch.dragged ? ui.pointer() : std::nullopt;
    const bool grabbed = pointer && pointer->x > track.at.x - inset;
    if (grabbed) value = low + (high - low) * (pointer->x - track.at.x) / track.size.x;
    if (grabbed || touch.nudge != 0)
        value = std::clamp(low + (std::round((value - low) / step) + touch.nudge) * step, low, high);

    const auto share = static_cast<float>(std::clamp((value - low) / (high - low), 0.0, 1.0));
    const std::string figure =
        fmt::format("{:.{}f}", value, std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9))));
    const auto paint = [&ui, share, figure, look = ui.text_style(style)](const Rect& row) {
        const Rect own = track_of(row);
        ui.canvas.rect(own, ui.theme.hollow, 3);
        ui.canvas.rect({own.at, own.size * vec2(share, 1)}, ui.theme.accent, 3);
        ui.canvas.rect({own.at + vec2(own.size.x * share - 8, -5), vec2(16)}, ui.theme.text, 8);
        paint_line(ui, value_part(row), figure, look, Align::end);
    };
    ui.add_control(setting_row(ui, text, style, touch, paint), touch, text);
    return value;
}

void bar(Ui& ui, float share, const Style& style) {
    ui.add({.style = style,
            .measure = [](float room) { return vec2(std::min(room, 200.0f), 8); },
            .paint =
                [&ui, share](const Node& node) {
                    ui.canvas.rect(node.rect, ui.theme.hollow, ui.theme.radius);
                    ui.canvas.rect({node.rect.at, node.rect.size * vec2(std::clamp(share, 0.0f, 1.0f), 1)},
                                   node.style.colour.value_or(ui.theme.accent), ui.theme.radius);
                }});
}

void icon(Ui& ui, const std::string& name, const Style& style) {
    Content& content = ui.canvas.content();
    const bool is_picture =
        lowercase_extension(name) == ".png" || (content.textures.contains(name) && !content.blocks.has(name));
    if (is_picture) content.require_texture(name);
    const vec2 shape(is_picture ? content.textures.find(name).frames[0].size : ivec2(1));
    const vec2 size = shape * (style.size.value_or(32) / shape.y);
    ui.add({.style = style,
            .measure = [size](float) { return size; },
            .paint =
                [&ui, name, size, is_picture](const Node& node) {
                    const Rect rect{node.rect.middle() - size / 2.0f, size};
                    const Colour tint = node.style.colour.value_or(Colour());
                    is_picture ? ui.canvas.picture(name, rect, tint) : ui.canvas.icon(name, rect, tint);
                }});
}

std::optional<SlotPress> grid(Ui& ui, const std::vector<Slot>& slots, size_t columns,
                              std::optional<size_t> selected, const Style& style) {
    std::optional<SlotPress> press;
    Node all{.style = style};
    all.style.gap = style.gap.value_or(4);
    const auto add_row = [&](size_t first) {
        for (size_t i = first; i < std::min(first + columns, slots.size()); ++i) {
            const Touch touch = add_slot(ui, slots[i], i == selected, style);
            if (touch.pressed)
                press = {i, ui.input.quick ? SlotPress::Kind::quick : SlotPress::Kind::primary};
            if (touch.other_pressed) press = {i, SlotPress::Kind::secondary};
        }
    };
    ui.add_container(all, [&] {
        for (size_t first = 0; first < slots.size(); first += columns)
            ui.add_container({.style = {.gap = all.style.gap}, .axis = 0}, [&] { add_row(first); });
    });
    return press;
}

void carried(Ui& ui, const Slot& slot) {
    ui.add_on_top([&ui, slot] {
        if (const std::optional<vec2> at = ui.point_of_interest())
            paint_stack(ui, slot, {*at - slot_side / 2, vec2(slot_side)});
    });
}

}  // namespace gloam::ui
