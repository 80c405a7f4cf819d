#pragma once

#include "ui/layout.h"

namespace gloam::ui {

struct Theme {
    Colour text{0xf4eee4};
    Colour dim{0xa9a8c0};
    Colour accent{0xffc46b};
    Colour on_accent{0x2a1c10};
    Colour panel{0x171829, 0.92f};
    Colour control{0x8f94d0, 0.17f};
    Colour hollow{0x05050f, 0.45f};
    float radius = 8;
    float size = 17;
    std::string font;
};

/// Text that has been typed, or else a key that edits it.
struct TextEdit {
    std::string text;
    std::string key;
    bool control = false;
    bool shift = false;
};

/// One frame of what a player does with menus.
struct Input {
    std::optional<vec2> pointer;  ///< In pixels.
    bool pointer_down = false;
    // The buttons of a mouse act on what is under the pointer; those of a pad or a keyboard on what has the
    // focus.
    bool click = false;
    bool other_click = false;
    bool accept = false;
    bool other_accept = false;
    bool quick = false;  ///< Shift is held, or a pad's button for it has been pressed.
    int wheel = 0;
    std::vector<ivec2> steps;  ///< Of the focus.
    std::vector<TextEdit> edits;
    std::string composition;
    std::function<std::string()> paste;
    std::function<void(const std::string&)> copy;
};

/// What has been done to a widget in this frame.
struct Touch {
    uint64_t id = 0;
    bool lit = false;  ///< It is under the pointer, or has the focus of keys.
    bool focused = false;
    bool pressed = false;
    bool other_pressed = false;
    bool dragged = false;
    int nudge = 0;  ///< Left or right, for a widget that asks for those.
    Rect rect;      ///< Where it was in the last frame.
};

/// One player's immediate-mode interface. Widgets are declared anew in each frame, and laid out and
/// painted as their outermost container ends; input meets them where they were a frame ago.
class Ui {
public:
    /// What a text field keeps while it has the focus.
    struct Editing {
        uint64_t id = 0;
        size_t caret = 0;
        size_t anchor = 0;  ///< The other end of the selection.
        float scroll = 0;
    };

    Ui(Canvas& on, const Theme& look) : canvas(on), theme(look) {}

    void begin(Input frame_input);
    void end();

    /// For widgets over a game that has the keys.
    void live_for_pointer() {
        live = true;
        by_keys_ = input.accept = input.other_accept = false;
        input.steps.clear();
    }
    /// Keeps what follows from being taken for the widgets that another screen had in their places.
    void set_scope(std::string_view name) { levels_[0] = {.id = std::hash<std::string_view>()(name)}; }
    /// `body` adds the children.
    void add_container(Node node, const std::function<void()>& body);
    /// The same, but it scrolls.
    void add_list(Node node, const std::function<void()>& body);
    void add(Node node);
    /// Along the container that it is in. Without a size it takes what is left.
    void add_space(std::optional<float> size);
    /// For the widget that is about to be added with add_control. `label` is how a test finds it.
    Touch touch(std::string_view kind, const Style& style, bool takes_nudges = false);
    void add_control(Node node, const Touch& touch, std::string label);
    /// Paints over everything else, as the frame ends.
    void add_on_top(std::function<void()> paint) { on_top_.push_back(std::move(paint)); }

    /// In the canvas's units: the pointer, or the widget with the focus if keys were used last.
    std::optional<vec2> point_of_interest() const;
    std::optional<vec2> pointer() const;
    /// The middle of the `skip`th control of the last frame with this label, in pixels.
    std::optional<vec2> find(std::string_view label, size_t skip) const;
    std::vector<std::string> labels() const;
    /// As of the last frame.
    bool has_control_at(vec2 pixel) const;
    TextStyle text_style(const Style& style) const;

    Canvas& canvas;
    const Theme& theme;
    Input input;
    /// While it is false, widgets are shown but cannot be touched.
    bool live = false;
    Editing editing;
    /// Where text is being typed in this frame, in pixels.
    std::optional<vec2> caret;

private:
    struct Control {
        uint64_t id;
        std::string label;
        Rect rect;
        Rect visible;
        Rect pixels;
        uint64_t list;
        bool primary;
    };
    struct Level {
        Node node;
        uint64_t id = 0;
        std::map<std::string, uint64_t, std::less<>> counts;
    };

    uint64_t next_id(std::string_view kind, const Style& style);
    const Control* control(uint64_t id) const;
    void move_focus(ivec2 step);
    void paint(const Node& node);

    std::vector<Level> levels_;
    std::vector<Control> controls_;
    std::vector<Control> earlier_controls_;
    std::vector<std::function<void()>> on_top_;
    std::map<uint64_t, float> scrolls_;
    uint64_t painting_list_ = 0;
    uint64_t focus_ = 0;
    uint64_t dragged_ = 0;
    bool by_keys_ = false;
};

}  // namespace gloam::ui
