#include "ui/ui.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/error.h"

namespace gloam::ui {
namespace {

constexpr size_t max_depth = 64;
constexpr size_t max_children = 100'000;
constexpr float wheel_step = 44;

}  // namespace

void Ui::begin(Input frame_input) {
    const bool pointed = frame_input.pointer && (frame_input.pointer != input.pointer || frame_input.click ||
                                                 frame_input.other_click);
    input = std::move(frame_input);
    by_keys_ = !input.pointer || !input.steps.empty() || input.accept || (by_keys_ && !pointed);
    if (!input.pointer_down) dragged_ = 0;
    earlier_controls_ = std::exchange(controls_, {});
    levels_.assign(1, {});
    on_top_.clear();
    caret.reset();
    live = false;
}

void Ui::end() {
    for (const std::function<void()>& paint : on_top_) paint();
    earlier_controls_ = controls_;
    if (!control(focus_)) {
        const auto primary = std::ranges::find(controls_, true, &Control::primary);
        focus_ = controls_.empty() ? 0 : (primary == controls_.end() ? controls_[0] : *primary).id;
    }
    for (const ivec2 step : input.steps) move_focus(step);
    if (editing.id != focus_) editing = {};
}

const Ui::Control* Ui::control(uint64_t id) const {
    const auto found = std::ranges::find(earlier_controls_, id, &Control::id);
    return found == earlier_controls_.end() ? nullptr : &*found;
}

void Ui::move_focus(ivec2 step) {
    const Control* from = control(focus_);
    if (!from) return;
    const int axis = step.x != 0 ? 0 : 1;
    const auto cost = [&](const Control& to) {
        const vec2 offset = to.rect.middle() - from->rect.middle();
        const vec2 gap = glm::abs(offset) - (to.rect.size + from->rect.size) / 2.0f;
        if (glm::dot(offset, vec2(step)) <= 0 || gap[axis] < -1) return INFINITY;
        // What is scrolled out of sight lies under what follows its list, but comes first.
        const float leaving = to.list != from->list ? 1e4f : 0;
        const float aside = std::max(gap[1 - axis] + 1, 0.0f);
        return (axis == 1 ? leaving : 0) + gap[axis] + (axis == 0 ? 1e3f : 2) * aside +
               0.01f * std::abs(offset[1 - axis]);
    };
    auto nearest = std::ranges::min_element(earlier_controls_, {}, cost);
    if (cost(*nearest) == INFINITY && axis == 0) return;
    if (cost(*nearest) == INFINITY)
        nearest = step.y > 0 ? earlier_controls_.begin() : earlier_controls_.end() - 1;
    const Control& to = *nearest;
    focus_ = to.id;
    if (to.list != 0)
        scrolls_[to.list] += std::min(to.rect.at.y - to.visible.at.y, 0.0f) +
                             std::max(to.rect.end().y - to.visible.end().y, 0.0f);
}

uint64_t Ui::next_id(std::string_view kind, const Style& style) {
    Level& level = levels_.back();
    const std::string name = fmt::format("{} {}", kind, style.id);
    return scramble(level.id + std::hash<std::string>()(name)) + ++level.counts[name];
}

void Ui::add_container(Node node, const std::function<void()>& body) {
    if (levels_.size() == max_depth) throw BadInput("containers are nested 64 deep", "nest fewer");
    const uint64_t id = next_id("container", node.style);
    const size_t depth = levels_.size();
    levels_.push_back({std::move(node), id});
    try {
        body();
    } catch (...) {
        levels_.resize(depth);
        throw;
    }
    Node whole = std::move(levels_.back().node);
    levels_.pop_back();
    add(std::move(whole));
}

void Ui::add_list(Node node, const std::function<void()>& body) {
    const uint64_t id = next_id("list", node.style);
    node.scroll = scrolls_[id];
    node.paint = [this, id](const Node&) { painting_list_ = id; };
    node.paint_over = [this, id, takes_input = live](const Node& list) {
        painting_list_ = 0;
        float& scroll = scrolls_[id] = list.scroll.value_or(0);
        const float shown = list.rect.size.y / list.content.y;
        if (!(shown < 1)) return;
        const Rect track{{list.rect.end().x + 4, list.rect.at.y}, {5, list.rect.size.y}};
        canvas.rect(track, theme.hollow, 3);
        canvas.rect({track.at + vec2(0, scroll * shown), track.size * vec2(1, shown)}, theme.dim, 3);

        const std::optional<vec2> at = takes_input ? pointer() : std::nullopt;
        if (at && list.rect.contains(*at)) scroll -= wheel_step * static_cast<float>(input.wheel);
        if (at && input.click && track.shrunk({-4, 0}).contains(*at)) dragged_ = id;
        if (at && dragged_ == id) scroll = (at->y - track.at.y) / shown - list.rect.size.y / 2;
    };
    add_container(std::move(node), body);
}

void Ui::add(Node node) {
    std::vector<Node>& siblings = levels_.back().node.children;
    if (siblings.size() == max_children) throw BadInput("a container holds 100,000 widgets", "show fewer");
    if (levels_.size() > 1) return siblings.push_back(std::move(node));
    lay_out(node, canvas.size());
    paint(node);
}

void Ui::add_space(std::optional<float> size) {
    vec2 room(0);
    room[levels_.back().node.axis] = size.value_or(0);
    add({.style = {.grow = !size}, .measure = [room](float) { return room; }});
}

void Ui::paint(const Node& node) {
    if (node.style.background) canvas.rect(node.rect, *node.style.background, theme.radius * 1.5f);
    if (node.paint) node.paint(node);
    const Rect outer = canvas.clip;
    if (node.scroll) canvas.clip = outer.intersection(node.rect);
    for (const Node& child : node.children) paint(child);
    canvas.clip = outer;
    if (node.paint_over) node.paint_over(node);
}

Touch Ui::touch(std::string_view kind, const Style& style, bool takes_nudges) {
    const uint64_t id = next_id(kind, style);
    if (!live || style.disabled) return {};
    const Control* earlier = control(id);
    if (!earlier) return {id};

    const std::optional<vec2> at = pointer();
    const bool hovered = !by_keys_ && at && earlier->rect.intersection(earlier->visible).contains(*at);
    if (hovered && (input.click || input.other_click)) focus_ = dragged_ = id;
    Touch touch{.id = id,
                .lit = hovered || (by_keys_ && focus_ == id),
                .focused = focus_ == id,
                .dragged = dragged_ == id,
                .rect = earlier->rect};
    touch.pressed = (hovered && std::exchange(input.click, false)) ||
                    (touch.focused && std::exchange(input.accept, false));
    touch.other_pressed = (hovered && std::exchange(input.other_click, false)) ||
                          (touch.focused && std::exchange(input.other_accept, false));
    for (; touch.focused && takes_nudges && !input.steps.empty() && input.steps[0].x != 0;
         input.steps.erase(input.steps.begin()))
        touch.nudge += input.steps[0].x;
    return touch;
}

void Ui::add_control(Node node, const Touch& touch, std::string label) {
    if (touch.id != 0)
        node.paint_over = [this, id = touch.id, label = std::move(label)](const Node& placed) {
            controls_.push_back({id, label, placed.rect, canvas.clip,
                                 Rect{canvas.to_pixels(placed.rect.at),
                                      canvas.to_pixels(placed.rect.end()) - canvas.to_pixels(placed.rect.at)},
                                 painting_list_, placed.style.primary});
        };
    add(std::move(node));
}

std::optional<vec2> Ui::pointer() const {
    return input.pointer ? std::optional(canvas.to_units(*input.pointer)) : std::nullopt;
}

std::optional<vec2> Ui::point_of_interest() const {
    const Control* focused = control(focus_);
    return by_keys_ && focused ? focused->rect.at + focused->rect.size * vec2(0.9f, 0.1f) : pointer();
}

std::optional<vec2> Ui::find(std::string_view label, size_t skip) const {
    for (const Control& candidate : controls_)
        if (candidate.label == label && candidate.visible.contains(candidate.rect.middle()) && skip-- == 0)
            return candidate.pixels.middle();
    return std::nullopt;
}

bool Ui::has_control_at(vec2 pixel) const {
    return std::ranges::any_of(controls_, [&](const Control& each) { return each.pixels.contains(pixel); });
}

std::vector<std::string> Ui::labels() const {
    std::vector<std::string> found(controls_.size());
    std::ranges::transform(controls_, found.begin(), &Control::label);
    return found;
}

TextStyle Ui::text_style(const Style& style) const {
    const auto is_backed = [](const Level& level) { return level.node.style.background.has_value(); };
    return {.size = style.size.value_or(theme.size),
            .colour = style.colour.value_or(style.dim || style.disabled ? theme.dim : theme.text),
            .bold = style.bold,
            .font = style.font.value_or(theme.font),
            .align = style.align.value_or(Align::start),
            // Over the world, text needs it to be read.
            .shadow = !style.background && std::ranges::none_of(levels_, is_backed)};
}

}  // namespace gloam::ui
