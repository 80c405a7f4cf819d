#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include "view_api/types.h"
#include "view_api/view_api.h"

namespace gloam {
namespace {

constexpr size_t max_message_bytes = size_t{1} << 16;
constexpr const char* an_action = "A name given to `input.define`.";

/// An action as one player has it.
struct BoundAction {
    std::string name;
    std::string title;
    std::vector<std::string> controls;
};

/// The control that a player would reach for.
std::string usual_control(Presentation& shown, const Action& action) {
    const Seat& seat = seat_of(shown);
    const std::vector<std::string> controls = shown.actions.controls_of(action, seat.number);
    const auto found = std::ranges::find(controls, seat.uses_pad, platform::is_on_pad);
    if (found != controls.end()) return *found;
    return controls.empty() ? "nothing" : controls[0];
}

}  // namespace

template <>
struct script::Lua<Action> : Record<Action> {
    static Fields<Action> fields() {
        return Fields<Action>("ActionOptions", "More about an action.")
            .add("title", &Action::title,
                 "What the controls screen calls it. By default it is made from the name.")
            .add("second", &Action::second, "Keys for a second player at the same keyboard.");
    }
};

template <>
struct script::Lua<BoundAction> : Record<BoundAction> {
    static Fields<BoundAction> fields() {
        return Fields<BoundAction>("Action", "An action, as one player has it.")
            .result("name", &BoundAction::name, "As it was defined.")
            .result("title", &BoundAction::title, "What players see.")
            .result("controls", &BoundAction::controls, "What they do it with.");
    }
};

namespace {

void bind_reading(script::Api& api, Presentation& shown) {
    api.function("input.pressed", script::Side::view)
        .doc("Tells whether the player whose view this is has pressed an action since the last frame. The "
             "rules ask `player:pressed`.")
        .param("action", an_action)
        .result("pressed", "False if a screen above, or a text field, has the keys.")
        .example(R"(if input.pressed("jump") then screens.open("settings") end)")
        .bind([&shown](std::string_view action) {
            const Seat& seat = seat_of(shown);
            return seat.actions_pressed.contains(shown.actions.named(action).name) && !seat.deaf;
        });

    api.function("input.down", script::Side::view)
        .doc("Tells whether they hold it.")
        .param("action", an_action)
        .result("down", "As for `input.pressed`.")
        .example(R"(if input.down("sprint") then camera.set({ fov = 80 }) end)")
        .bind([&shown](std::string_view action) {
            const Seat& seat = seat_of(shown);
            return seat.actions_down.contains(shown.actions.named(action).name) && !seat.deaf;
        });

    api.function("input.pointer", script::Side::view)
        .doc("Frees the mouse for this frame, so that it points and does not turn the view. Widgets that are "
             "drawn after this can be clicked, and such a click is not an action.")
        .result("x", "As `draw` counts. Nil for a player who has no mouse.")
        .result("y", "Likewise.")
        .example("local x, y = input.pointer()")
        .bind([&shown] {
            Seat& seat = seat_of(shown);
            seat.requests.frees_mouse = true;
            if (!seat.ui.live && !seat.deaf) seat.ui.live_for_pointer();
            const std::optional<vec2> at = seat.ui.pointer();
            return at ? std::tuple(std::optional(at->x), std::optional(at->y))
                      : std::tuple<std::optional<float>, std::optional<float>>();
        });

    api.function("input.any_pressed", script::Side::view)
        .doc("Tells which control the player has just pressed, as rebinding needs.")
        .result("control", "Nil if none.")
        .example("local control = input.any_pressed()")
        .bind([&shown] {
            const std::vector<std::string>& pressed = seat_of(shown).controls_pressed;
            return pressed.empty() ? std::nullopt : std::optional(pressed[0]);
        });
}

}  // namespace

void bind_input(script::Api& api, Presentation& shown) {
    api.topic("input", "Actions, which a game names and players rebind.");
    api.function("input.define", script::Side::load)
        .doc("Adds an action, or replaces one of that name.")
        .param("name", "What the game calls it.")
        .param("controls", "Any of them does it: see [Making games](games.md#input).")
        .param("options", "More about it.")
        .example(R"(input.define("dash", { "Left Alt", "Pad X" }, { title = "Dash forward" }))")
        .bind([&actions = shown.actions.all](const std::string& name,
                                             const std::vector<std::string>& controls,
                                             const std::optional<Action>& options) {
            Action action = options.value_or(Action());
            action.name = name;
            action.controls = controls;
            require_controls(controls);
            require_controls(action.second);
            if (action.title.empty() && !name.empty()) {
                action.title = absl::StrReplaceAll(name, {{"_", " "}});
                action.title[0] = absl::ascii_toupper(name[0]);
            }
            const auto same = std::ranges::find(actions, name, &Action::name);
            (same == actions.end() ? actions.emplace_back() : *same) = action;
        });
    bind_reading(api, shown);

    api.function("input.send", script::Side::view)
        .doc("Has an event happen in the next tick. This is how a menu changes the game, and it is recorded "
             "like any other input.")
        .param("event", "One of the game's own. Its handlers are given the player, and then `data`.")
        .param("data", "What `game.state` could hold, up to 64 KiB of it.")
        .example(R"(if ui.button("Buy") then input.send("shop:buy", { item = "base:torch" }) end)")
        .bind([&shown](const std::string& event, const script::Plain& data) {
            if (event.find(':') == event.npos)
                throw BadInput(fmt::format("'{}' is not a game's own event", event),
                               fmt::format("give it a colon, like 'game:{}'", event));
            if (!data.left_out.empty())
                throw BadInput("data: " + data.left_out, "send only what could be saved");
            if (data.json.size() > max_message_bytes)
                throw BadInput("the data is larger than 64 KiB", "send less");
            seat_of(shown).send({event, data.json});
        });

    api.function("input.actions", script::Side::view)
        .doc("Lists the actions, with the controls that this player has for them.")
        .result("actions", "In the order of their definition.")
        .example("local first = input.actions()[1].title")
        .bind([&shown] {
            std::vector<BoundAction> bound;
            bound.reserve(shown.actions.all.size());
            for (const Action& action : shown.actions.all)
                bound.push_back(
                    {action.name, action.title, shown.actions.controls_of(action, seat_of(shown).number)});
            return bound;
        });

    api.function("input.label", script::Side::view)
        .doc("Tells what is printed on a control in the player's keyboard layout, for hints.")
        .param("name", "A control; or an action, for its control on the device that they used last.")
        .result("label", "`Z` for the control `W` on a French keyboard.")
        .example(R"(ui.label(input.label("jump") .. " to jump", { anchor = "bottom" }))")
        .bind([&shown](const std::string& name) {
            const bool is_control = std::ranges::count(platform::control_names(), name) > 0 &&
                                    std::ranges::count(shown.actions.names(), name) == 0;
            return platform::label_of(is_control ? name : usual_control(shown, shown.actions.named(name)));
        });
}

}  // namespace gloam
