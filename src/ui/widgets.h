#pragma once

#include "ui/ui.h"

namespace gloam::ui {

inline constexpr float control_height = 38;

void label(Ui& ui, const std::string& text, const Style& style);
/// Returns whether it has been pressed.
bool button(Ui& ui, const std::string& text, const Style& style);
/// These three return the new value.
bool toggle(Ui& ui, const std::string& text, bool on, const Style& style);
size_t choice(Ui& ui, const std::string& text, size_t chosen, const std::vector<std::string>& choices,
              const Style& style);
double slider(Ui& ui, const std::string& text, double value, double low, double high, double step,
              const Style& style);
void bar(Ui& ui, float share, const Style& style);
/// A texture, or else a model, an item or a block.
void icon(Ui& ui, const std::string& name, const Style& style);

/// One line of text to edit. Returns whether Enter has been pressed in it.
bool text_field(Ui& ui, std::string& text, const Style& style);

/// What one square of a grid shows. With no item it is empty.
struct Slot {
    std::string item;
    std::string title;
    int count = 0;
    float wear = 0;
    bool faded = false;
};

struct SlotPress {
    enum class Kind : uint8_t { primary, secondary, quick };
    size_t index;
    Kind kind;
};

std::optional<SlotPress> grid(Ui& ui, const std::vector<Slot>& slots, size_t columns,
                              std::optional<size_t> selected, const Style& style);
/// Shows a stack that is being moved, by the pointer or the focus.
void carried(Ui& ui, const Slot& slot);

/// The box that controls have, with its outline while it is lit.
void paint_control(Ui& ui, const Rect& rect, Colour colour, bool lit);
/// One line, in the middle of `rect` from top to bottom.
void paint_line(Ui& ui, const Rect& rect, std::string_view text, TextStyle style, Align align);

}  // namespace gloam::ui
