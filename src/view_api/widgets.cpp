#include "ui/widgets.h"

#include "view_api/types.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

using Body = std::function<void()>;
using GivenStyle = std::optional<ui::Style>;
constexpr const char* how = "How it looks and is placed.";

struct ThemeChanges {
    std::vector<std::function<void(ui::Theme&)>> changes;
};

/// A string, or a number as Lua would write it.
struct Text : std::string {};

ui::Style style_of(Presentation& shown, const GivenStyle& given) {
    ui::Style style = given.value_or(ui::Style());
    if (style.font) style.font = font_named(shown, *style.font);
    return style;
}

/// An item that a save has and the game no longer defines is kept, and shown as glass.
ui::Slot shown_as(Presentation& shown, ui::Slot slot) {
    if (!slot.item.empty() && !shown.content.models.has(slot.item)) slot.item = "base:glass";
    return slot;
}

}  // namespace

template <>
struct script::Lua<Text> {
    static std::string type(Reference&) { return "string|number"; }
    static Text read(const Value& value) {
        return {value.type_name() == "number" ? fmt::format("{:.14g}", value.number())
                                              : std::string(value.string())};
    }
};

template <>
struct script::Lua<ui::Anchor> : Choice<ui::Anchor> {
    static constexpr std::array names{"top_left", "top",         "top_right", "left",        "center",
                                      "right",    "bottom_left", "bottom",    "bottom_right"};
};

template <>
struct script::Lua<ui::SlotPress::Kind> : Choice<ui::SlotPress::Kind> {
    static constexpr std::array names{"primary", "secondary", "quick"};
};

template <>
struct script::Lua<ui::Style> : Record<ui::Style> {
    static Fields<ui::Style> fields() {
        using Style = ui::Style;
        return Fields<Style>("Style", "How a widget or a container looks and is placed. Lengths are in the "
                                      "units of `draw.size`.")
            .add("anchor", &Style::anchor,
                 "For one that is in no container: where in the view it goes. The middle by default.")
            .add("x", &Style::x, "Moves it right from there.")
            .add("y", &Style::y, "Moves it down from there.")
            .add("width", &Style::width, "By default it fits its contents, or fills its column.")
            .add("height", &Style::height, "By default it fits its contents.")
            .add("grow", &Style::grow, "It takes the room that is left in its row or column.")
            .add("gap", &Style::gap, "Between a container's children; 8 by default.")
            .add("padding", &Style::padding, "Round them.")
            .add("align", &Style::align,
                 "Of text, or of a container's children, which then keep their own widths.")
            .add("background", &Style::background, "A colour behind it.")
            .add("colour", &Style::colour, "Of text, a bar or an icon.")
            .add("size", &Style::size, "Of text, an icon or a grid's slots.")
            .add("font", &Style::font, "As in `TextStyle`.")
            .add("bold", &Style::bold, "Whether text is.")
            .add("dim", &Style::dim, "Text in the theme's quieter colour.")
            .add("primary", &Style::primary, "A button that stands out, and has the focus at first.")
            .add("disabled", &Style::disabled, "It cannot be used.")
            .add<Text>(
                "hint", [](Style& to, const Text& text) { to.hint = text; },
                "Quiet text: on a button's right, or in a field that is empty.")
            .add("id", &Style::id, "Keeps the focus on it when others of its kind come and go before it.");
    }
};

template <>
struct script::Lua<ThemeChanges> : Record<ThemeChanges> {
    static Fields<ThemeChanges> fields() {
        Fields<ThemeChanges> fields("Theme",
                                    "The look of every widget, those of the ready-made screens included.");
        const auto add = [&]<class T>(const char* name, T ui::Theme::* member, const char* doc) {
            fields.add<T>(
                name,
                [member](ThemeChanges& to, const T& value) {
                    to.changes.push_back([=](ui::Theme& theme) { theme.*member = value; });
                },
                doc);
        };
        add("text", &ui::Theme::text, "The colour of text.");
        add("dim", &ui::Theme::dim, "Of quieter text.");
        add("accent", &ui::Theme::accent, "Of the focus, bars and primary buttons.");
        add("on_accent", &ui::Theme::on_accent, "Of text on that.");
        add("panel", &ui::Theme::panel, "Of panels.");
        add("control", &ui::Theme::control, "Of buttons.");
        add("hollow", &ui::Theme::hollow, "Of slots, fields and tracks.");
        add("radius", &ui::Theme::radius, "Of corners; 8 by default.");
        add("size", &ui::Theme::size, "Of text; 17 by default.");
        add("font", &ui::Theme::font, "As in `TextStyle`.");
        return fields;
    }
};

template <>
struct script::Lua<ui::Slot> {
    static std::string type(Reference&) { return "table"; }
    /// A game may keep more in a stack, so other fields are passed over.
    static ui::Slot read(const Value& value) {
        ui::Slot slot;
        value.for_each_field([&](std::string_view name, const Value& field) {
            if (name == "item") slot.item = field.string();
            if (name == "title") slot.title = field.string();
            if (name == "count") slot.count = Lua<int>::read(field);
            if (name == "wear") slot.wear = std::clamp(Lua<float>::read(field), 0.0f, 1.0f);
            if (name == "faded") slot.faded = field.boolean();
        });
        return slot;
    }
};

namespace {

void bind_containers(script::Api& api, Presentation& shown) {
    const auto container = [&](const char* name, const char* doc, const char* example,
                               const std::function<void(ui::Ui&, ui::Style, const Body&)>& add) {
        api.function(name, script::Side::view)
            .doc(doc)
            .param("style", how)
            .param("body", "Adds the children.")
            .example(example)
            .bind([&shown, add](const ui::Style& style, const Body& body) {
                add(seat_of(shown).ui, style_of(shown, style), body);
            });
    };
    container(
        "ui.column", "Puts widgets one under another.",
        "ui.column({ anchor = \"top_left\" }, function()\n    ui.label(\"Round 1\")\n    ui.bar(0.4)\nend)",
        [](ui::Ui& ui, ui::Style style, const Body& body) { ui.add_container({std::move(style)}, body); });
    container(
        "ui.row", "Puts widgets side by side.",
        "ui.row({ anchor = \"top\" }, function()\n    ui.icon(\"base:gold_block\")\n    ui.label(12)\nend)",
        [](ui::Ui& ui, ui::Style style, const Body& body) { ui.add_container({std::move(style), 0}, body); });
    container("ui.panel", "A column with the theme's background, and padding.",
              R"lua(ui.panel({ width = 300 }, function() ui.label("You win!", { align = "center" }) end))lua",
              [](ui::Ui& ui, ui::Style style, const Body& body) {
                  style.background = style.background.value_or(ui.theme.panel);
                  style.padding = style.padding.value_or(20);
                  ui.add_container({std::move(style)}, body);
              });
    container("ui.list", "A column that scrolls within its `height`.",
              "ui.list({ height = 120 }, function()\n    for level = 1, 20 do\n        ui.button(\"Level \" "
              ".. level)\n    end\nend)",
              [](ui::Ui& ui, ui::Style style, const Body& body) { ui.add_list({std::move(style)}, body); });
}

void bind_controls(script::Api& api, Presentation& shown) {
    constexpr const char* its_name = "Shown on its left.";
    api.function("ui.button", script::Side::view)
        .doc("Adds a button.")
        .param("text", "On it.")
        .param("style", how)
        .result("pressed", "True for one frame.")
        .example(R"(if ui.button("Settings") then screens.open("settings") end)")
        .bind([&shown](const Text& text, const GivenStyle& style) {
            return ui::button(seat_of(shown).ui, text, style_of(shown, style));
        });

    api.function("ui.toggle", script::Side::view)
        .doc("Adds a switch.")
        .param("text", its_name)
        .param("on", "As it is.")
        .param("style", how)
        .result("on", "As it is to be.")
        .example(R"(local hints = ui.toggle("Hints", true))")
        .bind([&shown](const std::string& text, bool on, const GivenStyle& style) {
            return ui::toggle(seat_of(shown).ui, text, on, style_of(shown, style));
        });

    api.function("ui.slider", script::Side::view)
        .doc("Adds a slider.")
        .param("text", its_name)
        .param("value", "As it is.")
        .param("low", "The least.")
        .param("high", "The most.")
        .param("step", "A hundredth of the way by default.")
        .param("style", how)
        .result("value", "As it is to be.")
        .example(R"(local rounds = ui.slider("Rounds", 3, 1, 9, 1))")
        .bind([&shown](const std::string& text, double value, double low, double high,
                       std::optional<double> step, const GivenStyle& style) {
            if (!(low < high) || step.value_or(1) <= 0)
                throw BadInput("it has nowhere to slide", "give the least first, and a step above zero");
            return ui::slider(seat_of(shown).ui, text, value, low, high, step.value_or((high - low) / 100),
                              style_of(shown, style));
        });

    api.function("ui.choice", script::Side::view)
        .doc("Adds a choice of one of several.")
        .param("text", its_name)
        .param("chosen", "As it is.")
        .param("choices", "All that it can be.")
        .param("style", how)
        .result("chosen", "As it is to be.")
        .example(R"(local mode = ui.choice("Mode", "Easy", { "Easy", "Hard" }))")
        .bind([&shown](const std::string& text, const std::string& chosen,
                       const std::vector<std::string>& choices, const GivenStyle& style) {
            const size_t index = std::ranges::find(choices, chosen) - choices.begin();
            if (index == choices.size()) reject_name("choice", chosen, choices);
            return choices[ui::choice(seat_of(shown).ui, text, index, choices, style_of(shown, style))];
        });

    api.function("ui.field", script::Side::view)
        .doc("Adds a line of text to edit, with selection, the clipboard and input methods.")
        .param("text", "As it is.")
        .param("style", how)
        .result("text", "As it is to be.")
        .result("entered", "Whether Enter has been pressed in it.")
        .example(R"(local name, entered = ui.field("", { hint = "Your name" }))")
        .bind([&shown](std::string text, const GivenStyle& style) {
            const bool entered = ui::text_field(seat_of(shown).ui, text, style_of(shown, style));
            return std::tuple(text, entered);
        });
}

void bind_displays(script::Api& api, Presentation& shown) {
    api.function("ui.label", script::Side::view)
        .doc("Adds text, which wraps to fit.")
        .param("text", "UTF-8.")
        .param("style", how)
        .example(R"(ui.label("Level 1", { anchor = "top", size = 32, bold = true }))")
        .bind([&shown](const Text& text, const GivenStyle& style) {
            ui::label(seat_of(shown).ui, text, style_of(shown, style));
        });

    api.function("ui.bar", script::Side::view)
        .doc("Adds a bar that is partly full.")
        .param("share", "From 0 to 1.")
        .param("style", how)
        .example(R"(ui.bar(0.75, { anchor = "bottom", colour = 0xe04848 }))")
        .bind([&shown](float share, const GivenStyle& style) {
            ui::bar(seat_of(shown).ui, share, style_of(shown, style));
        });

    api.function("ui.icon", script::Side::view)
        .doc("Adds a picture.")
        .param("name", "An item, a block, a model or a texture.")
        .param("style", "Its `size` is its height.")
        .example(R"(ui.icon("base:pumpkin", { size = 64 }))")
        .bind([&shown](const std::string& name, const GivenStyle& style) {
            ui::icon(seat_of(shown).ui, name, style_of(shown, style));
        });

    api.function("ui.space", script::Side::view)
        .doc("Adds empty room.")
        .param("size", "Along its row or column. Without it, all that is left.")
        .example("ui.row({ width = 300 }, function()\n    ui.label(\"Left\")\n    ui.space()\n    "
                 "ui.label(\"Right\")\nend)")
        .bind([&shown](std::optional<float> size) { seat_of(shown).ui.add_space(size); });

    api.internal("grid").bind([&shown](std::vector<ui::Slot> slots, uint16_t columns,
                                       std::optional<size_t> selected, const GivenStyle& style) {
        for (ui::Slot& slot : slots) slot = shown_as(shown, slot);
        const auto press =
            ui::grid(seat_of(shown).ui, slots, std::max<size_t>(columns, 1),
                     selected ? std::optional(*selected - 1) : std::nullopt, style_of(shown, style));
        return std::tuple(press ? std::optional<uint32_t>(press->index + 1) : std::nullopt,
                          press ? std::optional(press->kind) : std::nullopt);
    });
    api.internal("carry").bind(
        [&shown](const ui::Slot& slot) { ui::carried(seat_of(shown).ui, shown_as(shown, slot)); });
}

}  // namespace

void bind_widgets(script::Api& api, Presentation& shown) {
    api.topic("ui", "Widgets, laid out in rows and columns. They are declared anew in each frame.");
    api.function("ui.theme", script::Side::load)
        .doc("Restyles every widget.")
        .param("theme", "What is left out stays as it is.")
        .example(R"(ui.theme({ accent = 0x7be0c0, panel = "#10241ee8", radius = 2 }))")
        .bind([&shown](const ThemeChanges& theme) {
            for (const auto& change : theme.changes) change(shown.theme);
            shown.theme.font = font_named(shown, shown.theme.font);
        });
    bind_containers(api, shown);
    bind_displays(api, shown);
    bind_controls(api, shown);
}

}  // namespace gloam
