#include <algorithm>
#include <utility>

#include "ui/widgets.h"

namespace gloam::ui {
namespace {

constexpr size_t max_bytes = 2048;
constexpr float inset = 12;

bool continues_a_letter(char byte) {
    return (byte & 0xc0) == 0x80;
}

/// A line of text, with a caret and a selection in it.
class Editor {
public:
    Editor(std::string& text, Ui::Editing& state, const Input& input)
        : text_(text), state_(state), input_(input) {
        state.caret = std::min(state.caret, text.size());
        state.anchor = std::min(state.anchor, text.size());
    }

    void apply(const TextEdit& edit) {
        if (!edit.text.empty()) return replace_selection(edit.text);
        if (edit.control && (edit.key == "C" || edit.key == "X") && has_selection())
            input_.copy(text_.substr(low(), high() - low()));
        if (edit.control && edit.key == "X") replace_selection("");
        if (edit.control && edit.key == "V") replace_selection(input_.paste());
        if (edit.control && edit.key == "A") state_ = {state_.id, text_.size(), 0};
        if (edit.key == "Backspace" || edit.key == "Delete") {
            if (!has_selection()) state_.caret = step(edit.key == "Delete", edit.control);
            replace_selection("");
        }
        if (edit.key == "Home" || edit.key == "End")
            move_to(edit.key == "End" ? text_.size() : 0, edit.shift);
        if (edit.key == "Left" || edit.key == "Right") {
            const bool forward = edit.key == "Right";
            const size_t selection_end = forward ? high() : low();
            move_to(has_selection() && !edit.shift ? selection_end : step(forward, edit.control), edit.shift);
        }
    }

    void move_to(size_t byte, bool selecting) {
        state_.caret = byte;
        if (!selecting) state_.anchor = byte;
    }

private:
    size_t low() const { return std::min(state_.caret, state_.anchor); }
    size_t high() const { return std::max(state_.caret, state_.anchor); }
    bool has_selection() const { return low() < high(); }

    /// Where the caret would be a letter or a word on.
    size_t step(bool forward, bool by_word) const {
        size_t at = state_.caret;
        if (at == (forward ? text_.size() : 0)) return at;
        do at += forward ? 1 : -1;
        while (at > 0 && at < text_.size() &&
               (continues_a_letter(text_[at]) || (by_word && text_[at - 1] != ' ')));
        return at;
    }

    void replace_selection(std::string with) {
        size_t room = max_bytes - std::min(text_.size() - (high() - low()), max_bytes);
        while (room > 0 && room < with.size() && continues_a_letter(with[room])) --room;
        with.resize(std::min(room, with.size()));
        std::erase(with, '\r');
        std::ranges::replace_if(with, [](unsigned char letter) { return letter < ' '; }, ' ');
        text_.replace(low(), high() - low(), with);
        move_to(low() + with.size(), false);
    }

    std::string& text_;
    Ui::Editing& state_;
    const Input& input_;
};

void paint_editing(Ui& ui, const Rect& inner, std::string text, const TextStyle& look) {
    Ui::Editing& state = ui.editing;
    const std::string& composition = ui.input.composition;
    text.insert(state.caret, composition);
    const auto edges = ui.canvas.letter_edges(text, look);
    const auto x_of = [&](size_t byte) {
        return std::ranges::lower_bound(edges, byte, {}, &std::pair<size_t, float>::first)->second;
    };
    const float caret = x_of(state.caret + composition.size());
    state.scroll = std::clamp(std::min(state.scroll, edges.back().second - inner.size.x),
                              std::max(caret - inner.size.x, 0.0f), std::max(caret, 0.0f));

    const Rect outer = std::exchange(ui.canvas.clip, ui.canvas.clip.intersection(inner.shrunk({-3, 0})));
    const vec2 origin(inner.at.x - state.scroll, inner.middle().y - look.size * 0.65f);
    const float tall = look.size * 1.3f;
    const float other = x_of(composition.empty() ? state.anchor : state.caret);
    const Rect marked{origin + vec2(std::min(caret, other), 0), {std::abs(caret - other), tall}};
    if (composition.empty())
        ui.canvas.rect(marked, ui.theme.accent.faded(0.35f), 2);
    else
        ui.canvas.rect({marked.at + vec2(0, tall), {marked.size.x, 1.5f}}, ui.theme.accent);
    paint_line(ui, {{origin.x, inner.at.y}, {edges.back().second + 2, inner.size.y}}, text, look,
               Align::start);
    ui.canvas.rect({origin + vec2(caret, 0), {1.5f, tall}}, ui.theme.accent);
    ui.canvas.clip = outer;
    ui.caret = ui.canvas.to_pixels(origin + vec2(caret, tall));
}

}  // namespace

bool text_field(Ui& ui, std::string& text, const Style& style) {
    const bool clicked = ui.input.click;
    const Touch touch = ui.touch("field", style, true);
    const TextStyle look = ui.text_style(style);
    if (touch.focused) {
        if (ui.editing.id != touch.id) ui.editing = {touch.id, text.size(), 0};
        Editor editor(text, ui.editing, ui.input);
        if (const std::optional<vec2> pointer = ui.pointer(); pointer && touch.dragged) {
            const float x = pointer->x - touch.rect.at.x - inset + ui.editing.scroll;
            const auto nearness = [x](const std::pair<size_t, float>& edge) {
                return std::abs(edge.second - x);
            };
            editor.move_to(std::ranges::min(ui.canvas.letter_edges(text, look), {}, nearness).first,
                           !clicked);
        }
        for (const TextEdit& edit : std::exchange(ui.input.edits, {})) editor.apply(edit);
    }

    const auto paint = [&ui, text, look, touch](const Node& node) {
        paint_control(ui, node.rect, ui.theme.hollow, false);
        ui.canvas.rect(node.rect, touch.focused || touch.lit ? ui.theme.accent : ui.theme.control,
                       ui.theme.radius, touch.focused ? 2 : 1);
        const Rect inner = node.rect.shrunk({inset, 0});
        TextStyle hint = look;
        hint.colour = ui.theme.dim.faded(0.7f);
        if (text.empty() && (!touch.focused || ui.input.composition.empty()))
            paint_line(ui, inner, node.style.hint, hint, Align::start);
        touch.focused&& ui.editing.id == touch.id ? paint_editing(ui, inner, text, look)
                                                  : paint_line(ui, inner, text, look, Align::start);
    };
    Style own = style;
    own.primary = true;  // It is there to be typed in.
    ui.add_control({.style = own,
                    .measure = [](float room) { return vec2(std::min(room, 260.0f), control_height); },
                    .paint = paint},
                   touch, style.hint);
    return touch.pressed && !clicked;
}

}  // namespace gloam::ui
